import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { GameFolderTable } from '../../arena/store/game-folders.ts';
import { openStore } from '../../arena/store/store.ts';
import { cli, cliJson } from '../support/cli.ts';
import {
  addBareMatch,
  earlier,
  expectFailure,
  expectWhole,
  hashesIn,
  smallDisk,
  startUnprivileged,
  withEarlierMatch,
  withOldestSchema,
} from '../support/databases.ts';
import { scratch } from '../support/scratch.ts';
import { startStored, storedMatch } from '../support/stored-matches.ts';

const refusal =
  'error: cannot use matchyard.db as the database: it is read-only; allow writing to it and to its folder';
const match = ['match', 'volcanoes', 'random', 'random'];

function protect(folder: string, what: string): void {
  if (what !== 'folder') for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
  if (what !== 'file') chmodSync(folder, 0o555);
  onTestFinished(() => chmodSync(folder, 0o755));
}

test.for(['file', 'folder'])(
  'with a read-only %s, no match is played, export works, and nothing changes',
  async (what, context) => {
    const [folder, TMPDIR] = [withEarlierMatch(), scratch()];
    protect(folder, what);
    const before = hashesIn(folder);
    const run = (...args: string[]) => startUnprivileged(context, folder, args, { ...process.env, TMPDIR }).finished;
    expectFailure(await run(...match), 1, refusal);
    expect(JSON.parse((await run('export', earlier.id)).stdout)).toEqual(earlier);
    expect([hashesIn(folder), hashesIn(TMPDIR)]).toEqual([before, {}]);
  },
);

test('a read-only tournament is reported, verified and replayed, and nothing is added to it', async (context) => {
  const folder = scratch();
  const played = await cliJson(folder, 'tournament', 'volcanoes', 'random', 'starter', '--id', 'cup');
  protect(folder, 'both');
  const before = hashesIn(folder);
  const begin = (...args: string[]) => startUnprivileged(context, folder, args);
  expect(JSON.parse((await begin('tournament', '--resume', 'cup', '--json').finished).stdout)).toEqual(played);
  expect(await begin('verify').finished).toMatchObject({ code: 0, stdout: '2 matches verified.\n' });
  const [url] = await begin('replay', 'cup', '--no-open', '--port', '0').printed(/http:\/\/[\d.:]+/);
  expect(await (await fetch(`${url}/api/tournaments/cup`)).json()).toEqual(played);
  expectFailure(await begin('serve', '--port', '0').finished, 1, refusal);
  expectFailure(
    await begin(...match, '--db', 'new.db').finished,
    1,
    'cannot use new.db as the database: it is read-only',
  );
  expect(hashesIn(folder)).toEqual(before);
});

test('a read-only database with the oldest schema is read, and not migrated', async (context) => {
  const folder = withOldestSchema();
  addBareMatch(folder, 'old', 'aborted');
  protect(folder, 'both');
  const before = hashesIn(folder);
  const { stdout } = await startUnprivileged(context, folder, ['export', 'old']).finished;
  expect(JSON.parse(stdout)).toMatchObject({ id: 'old', players: [{ name: 'ann' }] });
  expect(hashesIn(folder)).toEqual(before);
});

test("someone who may only read another's open database sees what is still in its log", async (context) => {
  const folder = withEarlierMatch();
  const store = openStore(join(folder, 'matchyard.db'));
  const recent = storedMatch(['ann', 'bob'], [1, 2]);
  startStored(store, recent)();
  protect(folder, 'both');
  const { stdout } = await startUnprivileged(context, folder, ['export', recent.id]).finished;
  store.close();
  expect(JSON.parse(stdout)).toMatchObject({ id: recent.id, status: 'finished' });
});

test('the folder of a game to replay is known without being stored', () => {
  const db = new Sqlite(join(withEarlierMatch(), 'matchyard.db'), { readonly: true });
  onTestFinished(() => void db.close());
  const [folders, game] = [new GameFolderTable(db), { id: 'mine', version: 1, folder: '/games/mine' }];
  expect(() => folders.remember(game)).toThrow('readonly');
  folders.rememberIfAble(game);
  expect([folders.list('mine'), folders.list('other')]).toEqual([[game], []]);
});

test('a database that may not be read says so', async (context) => {
  const folder = withEarlierMatch();
  chmodSync(join(folder, 'matchyard.db'), 0);
  expectFailure(await startUnprivileged(context, folder, ['verify']).finished, 1, 'you may not read it');
});

test('a disk that is mounted read-only is read, and not written', async (context) => {
  const { folder, remount } = smallDisk(context, '2m');
  withEarlierMatch(folder);
  remount('ro');
  expectFailure(await cli(folder, ...match), 1, refusal);
  expect(JSON.parse((await cli(folder, 'export', earlier.id)).stdout)).toEqual(earlier);
  remount('rw');
  expectWhole(folder);
});
