import { copyFileSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStore } from '../../arena/store/store.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { cli, root } from '../support/cli.ts';
import { earlier, expectFailure, hashesIn, inDatabase, withEarlierMatch } from '../support/databases.ts';
import { scratch } from '../support/scratch.ts';

const recipes = 'CREATE TABLE recipes (text); INSERT INTO recipes VALUES (zeroblob(100000));';

/** The files of another program's database, as they are if it dies after these statements. */
const crashed = (statements: string, suffixes: string[]) => (file: string) => {
  const source = join(scratch(), 'source.db');
  const db = new Sqlite(source).exec(statements);
  for (const suffix of ['', ...suffixes]) copyFileSync(source + suffix, file + suffix);
  db.close();
};

const ours = (change: (file: string) => void) => (file: string) => {
  withEarlierMatch(join(file, '..'));
  change(file);
};

function noise(file: string): void {
  const chance = fastChance('noise');
  writeFileSync(
    file,
    Uint8Array.from({ length: 8192 }, () => chance.int(256)),
  );
}

const [notOne, foreign] = ['the file is not a database', 'it belongs to another program'].map(
  (cause) => `${cause}; name another file with --db`,
);
const damaged = 'it is damaged; restore it from a backup';

const files: [what: string, make: (file: string) => void, why: string][] = [
  ['random bytes', noise, notOne],
  ['text', (file) => writeFileSync(file, 'my notes\n'), notOne],
  ['one byte', (file) => writeFileSync(file, '\n'), notOne],
  ['a folder', (file) => mkdirSync(file), 'it is a folder; name another file with --db'],
  ["another program's", (file) => new Sqlite(file).exec(recipes).close(), foreign],
  ["another program's, with no tables", (file) => new Sqlite(file).exec('PRAGMA application_id = 7').close(), foreign],
  [
    "another program's in WAL mode",
    (file) => new Sqlite(file).exec(`PRAGMA journal_mode = WAL; ${recipes}`).close(),
    foreign,
  ],
  ["another program's, all in its log", crashed(`PRAGMA journal_mode = WAL; ${recipes}`, ['-wal']), foreign],
  [
    "another program's, partly in its log",
    crashed(`${recipes} PRAGMA journal_mode = WAL; DELETE FROM recipes`, ['-wal', '-shm']),
    foreign,
  ],
  [
    "another program's, with a hot journal",
    crashed(`${recipes} PRAGMA cache_size = 1; BEGIN; UPDATE recipes SET text = randomblob(200000)`, ['-journal']),
    foreign,
  ],
  [
    'from a newer version',
    ours((file) => new Sqlite(file).exec('PRAGMA user_version = 999').close()),
    'it was written by a newer Matchyard; upgrade to open it',
  ],
  ['cut inside its header', ours((file) => truncateSync(file, 50)), damaged],
  ['cut after a page', ours((file) => truncateSync(file, 8 * 4096)), damaged],
  ['cut by a few bytes', ours((file) => truncateSync(file, statSync(file).size - 10)), damaged],
  ['overwritten after its header', ours((file) => writeFileSync(file, readFileSync(file).fill(7, 100))), damaged],
];

const commands = [
  'match volcanoes random random',
  'tournament volcanoes random starter',
  'tournament --resume cup',
  'compare volcanoes random starter',
  'import',
  'export abc',
  'verify',
  'rerun last random',
  'replay --no-open --port 0',
  'serve --port 0',
];

// Every command opens its database the same way, so each gets one of the files.
test.each(files.map(([what, make, why], index) => ({ what, make, why, command: commands[index] })))(
  'a file that is $what is refused, and nothing in its folder changes',
  async ({ make, why, command }) => {
    const folder = scratch();
    const file = join(folder, 'matchyard.db');
    make(file);
    const before = hashesIn(folder);
    if (command) {
      const args =
        command === 'import' ? [command, `${root}test/fixtures/recorded/volcanoes.json`] : command.split(' ');
      const message = `error: cannot use matchyard.db as the database: ${why}`;
      expectFailure(await cli(folder, ...args), why === damaged ? 1 : 2, message);
    }
    for (const reading of [true, false]) expect(() => openStore(file, { create: true, reading })).toThrow(why);
    expect(hashesIn(folder)).toEqual(before);
  },
);

test('a path through a file, and an empty name, are refused', () => {
  const file = join(scratch({ notes: 'text' }), 'notes/a.db');
  expect(() => openStore(file)).toThrow(`cannot use ${file} as the database: a folder in its path is a file`);
  expect(() => openStore('')).toThrow('--db needs the name of a file');
});

test('damage that opening does not meet is reported by the command that does', async () => {
  const folder = withEarlierMatch();
  const file = join(folder, 'matchyard.db');
  const query = "SELECT rootpage FROM sqlite_schema WHERE name = 'frames'";
  const page = inDatabase(folder, (db) => Number(db.prepare(query).pluck().get()));
  writeFileSync(file, readFileSync(file).fill(7, (page - 1) * 4096, page * 4096));
  const before = hashesIn(folder);
  expectFailure(await cli(folder, 'export', earlier.id), 1, `error: the database matchyard.db failed: ${damaged}`);
  expect(await cli(folder, 'verify')).toMatchObject({ code: 1, stdout: expect.stringContaining(damaged) });
  expect(hashesIn(folder)).toEqual(before);
  expectFailure(await cli(folder, 'match', 'volcanoes', 'random', 'random'), 1, damaged);
});

test('damage inside a frame, which SQLite cannot see, is reported as damage', async () => {
  const folder = withEarlierMatch();
  const file = join(folder, 'matchyard.db');
  const bytes = readFileSync(file);
  const frame = bytes.lastIndexOf('{"turn":');
  writeFileSync(file, bytes.fill(7, frame, frame + 5));
  expectFailure(await cli(folder, 'export', earlier.id), 1, `error: the database matchyard.db failed: ${damaged}`);
});
