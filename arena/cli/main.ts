#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Refusal } from '../../protocol/refusal.ts';
import { printable } from '../../protocol/text.ts';
import { StoreFailure } from '../store/errors.ts';
import { exitCodes } from './exit.ts';
import { program } from './program.ts';

// A reader that has had enough, such as `head`, is no reason to drop a match half way.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

function report(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : exitCodes.badInput;
  else if (error instanceof Refusal) {
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = exitCodes.badInput;
  } else {
    // A full disk or a locked file is no bug, and its stack tells nothing.
    console.error(error instanceof StoreFailure ? `error: ${printable(error.message)}` : error);
    process.exitCode = exitCodes.failed;
  }
}

program().parseAsync().catch(report);
