import { printableLine } from '../../protocol/text.ts';
import { backUp } from '../backup/backup.ts';
import { exitCodes, stopSignal } from './exit.ts';
import type { OutputFlags } from './flags.ts';
import { say, sayJson, tell } from './terminal.ts';

export async function backup(to: string, { db, json }: OutputFlags): Promise<void> {
  const signal = stopSignal();
  try {
    const made = await backUp(db, to, signal);
    const matches = `${made.matches.toLocaleString('en')} ${made.matches === 1 ? 'match' : 'matches'}`;
    const size = `${(made.bytes / 2 ** 20).toFixed(1)} MiB`;
    if (json) sayJson(made);
    else say(printableLine(`Copied ${db} to ${made.file}, and checked it: ${matches}, ${size}.`));
  } catch (error) {
    if (!signal.aborted) throw error;
    tell('Stopped. No backup was written.');
    process.exitCode = exitCodes.interrupted;
  }
}
