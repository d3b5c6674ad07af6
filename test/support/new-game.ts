import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cliJson } from './cli.ts';
import { scratch } from './scratch.ts';

/** A folder that holds `Tile Grab`, as `new game` writes it. */
export async function withNewGame(): Promise<string> {
  const folder = scratch();
  await cliJson(folder, 'new', 'game', 'Tile Grab');
  return folder;
}

/** Changes some text in a file of that game. */
export function edit(folder: string, file: string, from: string, to: string): void {
  const path = join(folder, 'Tile Grab', file);
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
}
