import { statSync } from 'node:fs';
import { join } from 'node:path';
import { archiveOf } from '../../../arena/backup/archive.ts';
import { backUp } from '../../../arena/backup/backup.ts';
import { openStore } from '../../../arena/store/store.ts';
import { bundledGames } from '../../../games/catalog.ts';
import { defaultClock } from '../../../protocol/options.ts';
import { printTable, shown } from '../figures.ts';
import { matchyard, storedBytes } from './served.ts';

const matches = 40;

/** The turns that each seat acted in, added up. Each earns an increment. */
function seatTurns({ frames }): number {
  return frames.reduce((sum, { steps }) => sum + new Set(steps.map(({ seat }) => seat)).size, 0);
}

async function archivedBytes(file: string): Promise<number> {
  let bytes = 0;
  for await (const chunk of await archiveOf(file, [])) bytes += chunk.length;
  return bytes;
}

/** Matches between starters, in a database for each game. */
export async function measureStorage(folder: string): Promise<void> {
  const rows = [
    ['game', 'stored, KB a match', 'in the archive', 'turns, both seats together', 'seconds on the clocks'],
  ];
  let largest = { file: '', bytes: 0 };
  for (const { id } of bundledGames) {
    const file = join(folder, `${id}.db`);
    openStore(file).close();
    const [empty, emptyArchive] = [storedBytes(file), await archivedBytes(file)];
    const flags = ['--games', '2', '--rounds', `${matches / 2}`, '--seed', 'sizing', '--clock', 'off', '--db', file];
    matchyard(folder, 'tournament', id, 'a=starter', 'b=starter', ...flags);
    const store = openStore(file);
    const turns =
      store.matches.ids().reduce((sum, match) => sum + seatTurns(store.matches.gamelog(match)), 0) / matches;
    store.close();
    const sizes = [storedBytes(file) - empty, (await archivedBytes(file)) - emptyArchive];
    const seconds = (2 * defaultClock.bankMs + turns * defaultClock.incrementMs) / 1000;
    rows.push([`\`${id}\``, ...[...sizes.map((bytes) => bytes / matches / 1000), turns, seconds].map(shown)]);
    if (statSync(file).size > largest.bytes) largest = { file, bytes: statSync(file).size };
  }
  printTable(rows);

  const [store, before] = [openStore(largest.file), process.cpuUsage()];
  await backUp(largest.file, join(folder, 'backup.db'));
  const { user, system } = process.cpuUsage(before);
  store.close();
  console.log(`A backup, with its check: ${shown((1000 * (user + system)) / largest.bytes)} s of CPU time a GB.\n`);
}
