import {
  chmodSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { dial } from './support/arena.ts';
import { seededBot } from './support/bots.ts';
import { cli, cliJson, cliPath, serveCli, start, startCli } from './support/cli.ts';
import {
  addBareMatch,
  earlier,
  expectFailure,
  expectWhole,
  hashesIn,
  inDatabase,
  lock,
  smallDisk,
  startUnprivileged,
  withEarlierMatch,
  withOldestSchema,
} from './support/databases.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';
import { storyOf } from './support/story.ts';

/** Reads one value from a backup, and leaves it as it is. */
function valueIn(file: string, query: string) {
  const db = new Sqlite(file, { readonly: true });
  try {
    return db.prepare(query).pluck().get();
  } finally {
    db.close();
  }
}

function padded(folder: string, mebibytes: number): string {
  const fill = `CREATE TABLE padding AS WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ${mebibytes})
                SELECT zeroblob(1 << 20) FROM n`;
  inDatabase(folder, (db) => db.exec(fill));
  return folder;
}

test('a backup is one private file with all of the database, which is left as it was', async () => {
  const [folder, safe] = [withEarlierMatch(), scratch()];
  const before = hashesIn(folder);
  const file = join(safe, 'matchyard.db');
  const made = await cliJson(folder, 'backup', file);
  expect(made).toEqual({ file, bytes: statSync(file).size, matches: 1, takenAt: expect.stringMatching(/^\d{4}-.*Z$/) });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await cli(folder, 'backup', file)).stdout).toMatch(/^Copied matchyard.db to .*, and checked it: 1 match, /);
  expect(readdirSync(safe)).toEqual(['matchyard.db']);
  expect(hashesIn(folder)).toEqual(before);
  expectWhole(safe);
});

test('a folder, or a name that ends in a slash, takes a dated file', async () => {
  const folder = withEarlierMatch(scratch({ 'old é/keep.txt': '' }));
  for (const to of ['old é', 'new/nightly/']) {
    const { file } = await cliJson(folder, 'backup', to);
    expect(basename(file)).toMatch(/^matchyard-\d{4}-\d\d-\d\dT\d{6}Z\.db$/);
    expect(readdirSync(join(folder, to))).toContain(basename(file));
  }
});

test('a database of an earlier release is not migrated, and its copy is when it is opened', async () => {
  const folder = withOldestSchema();
  addBareMatch(folder, 'left', 'running', 'another-host 1');
  const before = hashesIn(folder);
  const { file } = await cliJson(folder, 'backup', scratch());
  expect(hashesIn(folder)).toEqual(before);
  expect(valueIn(file, 'PRAGMA user_version')).toBe(1);
  expect(JSON.parse((await cli(folder, 'export', 'left', '--db', file)).stdout).status).toBe('aborted');
});

test('one that is locked, or that may only be read, is copied all the same', async (context) => {
  const [locked, readOnly, safe] = [withEarlierMatch(), withEarlierMatch(), scratch()];
  lock(locked);
  expect((await cliJson(locked, 'backup', 'copy.db')).matches).toBe(1);
  chmodSync(join(readOnly, 'matchyard.db'), 0o400);
  const { stderr } = await startUnprivileged(context, readOnly, ['backup', join(safe, 'matchyard.db')]).finished;
  expect(stderr).toBe('');
  expect(readdirSync(readOnly)).toEqual(['matchyard.db']);
  expectWhole(safe);
});

test('it replaces nothing but a backup, and copies nothing but a database', async () => {
  const folder = withEarlierMatch(scratch({ 'teams.csv': 'name\nAda\n', 'crashed.db-wal': 'pages' }));
  withEarlierMatch(join(folder, 'other'));
  symlinkSync('matchyard.db', join(folder, 'link.db'));
  linkSync(join(folder, 'matchyard.db'), join(folder, 'twin.db'));
  new Sqlite(join(folder, 'foreign.db')).exec('CREATE TABLE recipes (name)').close();
  const before = [hashesIn(folder), hashesIn(join(folder, 'other'))];
  for (const [args, message] of [
    [['matchyard.db'], /is the database itself/],
    [['link.db'], /is the database itself/],
    [['twin.db'], /is a database that has been used/],
    [['other/matchyard.db'], /is a database that has been used/],
    [['matchyard.db-wal'], /is a name that SQLite needs/],
    [['crashed.db'], /has crashed.db-wal beside it/],
    [['teams.csv'], /exists, and is not a backup/],
    [['foreign.db'], /exists, and is not a backup/],
    [['teams.csv/copy.db'], /a folder in its path is a file/],
    [['copy.db', '--db', 'missing.db'], /there is no database at missing.db/],
    [['copy.db', '--db', 'foreign.db'], /it is not a Matchyard database/],
  ] as const) {
    expectFailure(await cli(folder, 'backup', ...args), 2, message);
  }
  expect([hashesIn(folder), hashesIn(join(folder, 'other'))]).toEqual(before);
});

describe('a backup that fails leaves the one before it', () => {
  async function expectKept(folder: string, safe: string, fail: (file: string) => Promise<void>) {
    const file = join(safe, 'copy.db');
    await cliJson(folder, 'backup', file);
    const before = hashesIn(safe);
    await fail(file);
    expect(hashesIn(safe)).toEqual(before);
  }

  test('when the database is damaged', async () => {
    const folder = withEarlierMatch();
    await expectKept(folder, scratch(), async (file) => {
      const page = inDatabase(folder, (db) =>
        db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'frames'").pluck().get(),
      );
      const db = join(folder, 'matchyard.db');
      writeFileSync(db, readFileSync(db).fill(0x55, (Number(page) - 1) * 4096, Number(page) * 4096));
      expectFailure(await cli(folder, 'backup', file), 1, /the database is damaged, so no backup was written/);
    });
  });

  test('when it would fill the disk', async (context) => {
    const folder = withEarlierMatch();
    await expectKept(folder, smallDisk(context, '4m').folder, async (file) => {
      padded(folder, 2);
      expectFailure(await cli(folder, 'backup', file), 1, /the disk is too full: it has 4 MiB free, and 5 MiB are/);
    });
  });

  test('when a write fails half way', async (context) => {
    needs('prlimit', context);
    const folder = withEarlierMatch();
    await expectKept(folder, scratch(), async (file) => {
      lock(folder);
      const capped = start('prlimit', ['--fsize=50000', process.execPath, cliPath, 'backup', file], folder);
      expectFailure(await capped.finished, 1, /^error: cannot back up .*: the disk is full/);
    });
  });
});

test('under constant writes it ends, and holds one moment', async () => {
  const folder = padded(withEarlierMatch(), 40);
  // The two rows lie at either end of the file.
  inDatabase(folder, (db) => db.exec('CREATE TABLE late AS SELECT matches FROM played_games'));
  const script = `const db = new (require(${JSON.stringify(createRequire(import.meta.url).resolve('better-sqlite3'))}))('matchyard.db');
    db.pragma('synchronous = OFF');
    const write = () => db.exec('BEGIN; UPDATE played_games SET matches = matches + 1; UPDATE late SET matches = matches + 1; COMMIT');
    write();
    console.log('writing');
    setInterval(write);`;
  const writer = start(process.execPath, ['--eval', script], folder);
  await writer.printed(/writing/);
  const { file } = await cliJson(folder, 'backup', 'copy.db');
  const count = valueIn(file, 'SELECT matches FROM late');
  expect(count).toBeGreaterThan(1);
  expect(valueIn(file, 'SELECT matches FROM played_games')).toBe(count);
  expect(writer.child.exitCode).toBeNull();
});

test('a server on the copy lets a bot finish the match that the first server is still playing', async () => {
  const [folder, safe] = [withEarlierMatch(), scratch()];
  const bot = await dial((await serveCli(folder)).url);
  bot.join({ opponents: ['random'], clock: { bankMs: null } });
  const { ticket, match } = await bot.next('start');
  const first = await bot.next('turn');
  bot.act(first, first.legal[0]);
  const second = await bot.next('turn');
  await cliJson(folder, 'backup', join(safe, 'matchyard.db'));

  const again = await dial((await serveCli(safe)).url);
  again.send({ type: 'rejoin', protocol: 1, ticket, legal: true });
  const resumed = await again.next('turn');
  expect(resumed.view).toEqual(second.view);
  again.act(resumed, resumed.legal[0]);
  bot.act(second, second.legal[0]);
  for (const player of [again, bot]) expect((await player.playOut()).match).toBe(match);
  expect((await cli(safe, 'verify')).code).toBe(0);
  expect(JSON.parse((await cli(safe, 'export', earlier.id)).stdout)).toEqual(earlier);
});

test('a tournament goes on from the copy while the first still runs, and both end alike', async () => {
  // The first process to start a third match stands still in it, until it is let go.
  const top = "import { existsSync, writeFileSync } from 'node:fs'; let matches = 0, last;";
  const turn = `if (message.turn < (last ?? Infinity)) matches++;
    last = message.turn;
    if (matches === 3 && !existsSync(gate + 'held')) {
      writeFileSync(gate + 'held', '');
      while (!existsSync(gate + 'go')) await new Promise((resolve) => setTimeout(resolve, 20));
    }`;
  const gate = `${scratch()}/`;
  const folder = scratch({ 'bot.mjs': seededBot({ top: `${top} const gate = ${JSON.stringify(gate)};`, turn }) });
  const args = 'tournament volcanoes bot.mjs random --games 6 --seed 1 --id cup --jobs 1 --clock off --json';
  const first = startCli(folder, ...args.split(' '));
  await expect.poll(() => existsSync(`${gate}held`), { timeout: 60_000 }).toBe(true);
  const { file } = await cliJson(folder, 'backup', 'copy.db');
  expect(valueIn(file, "SELECT count(*) FROM matches WHERE status = 'finished'")).toBe(2);
  const resumed = await cliJson(folder, 'tournament', '--resume', 'cup', '--db', file);
  writeFileSync(`${gate}go`, '');
  expect(storyOf(resumed)).toEqual(storyOf(JSON.parse((await first.finished).stdout)));
});
