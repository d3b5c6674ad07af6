import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { auction } from '../fixtures/auction.ts';
import { arena } from './arena.ts';
import { scratch } from './scratch.ts';

/** A server of the test game alone, whose folder has these files. A path may lead into the scratch folder around it. */
export async function withRuleBook(files: Record<string, string>) {
  const folder = join(scratch(), 'auction');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return { ...(await arena({ games: [{ ...auction, folder }] })), folder };
}
