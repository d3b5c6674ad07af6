import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { earlier, expectWhole, finishedIds, smallDisk, withEarlierMatch } from '../../test/support/databases.ts';
import { needs } from '../../test/support/programs.ts';
import { scratch } from '../../test/support/scratch.ts';
import { storedMatch } from '../../test/support/stored-matches.ts';
import { openStore } from '../store/store.ts';
import { archiveOf } from './archive.ts';

/** A database that this process has open, as a server does, and a temporary folder that nothing else uses. */
function live(temporary = scratch()) {
  const db = join(withEarlierMatch(), 'matchyard.db');
  const [store, out] = [openStore(db), scratch()];
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    store.close();
  });
  function held(): string[] {
    const paths = (existsSync('/proc/self/fd') ? readdirSync('/proc/self/fd') : []).flatMap((fd) => {
      try {
        return readlinkSync(`/proc/self/fd/${fd}`);
      } catch {
        return [];
      }
    });
    return [...readdirSync(temporary), ...paths.filter((path) => path.startsWith(temporary))];
  }
  return { db, store, out, held };
}

test("the system's tar unpacks the database as it was, and the extras under their names", async (context) => {
  needs('tar', context);
  const { db, store, out, held } = live();
  const [before, after] = [storedMatch(['a', 'b'], [1, 2]), storedMatch(['a', 'b'], [2, 1])];
  const extras = [
    { path: 'teams.csv', bytes: Buffer.from('name\n') },
    { path: 'empty', bytes: Buffer.alloc(0) },
    { path: `submissions/Équipe 龍/${'long'.repeat(40)}.zip`, bytes: randomBytes(1024) },
  ];
  store.writer.insert([before]);
  const archive = await archiveOf(db, extras);
  store.writer.insert([after]);
  await pipeline(archive, createWriteStream(join(out, 'all.tar.gz')));
  const tar = spawnSync('tar', ['-xzf', 'all.tar.gz'], { cwd: out, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  expect([tar.status, String(tar.stderr)]).toEqual([0, '']);
  for (const { path, bytes } of extras) expect(readFileSync(join(out, path))).toEqual(bytes);
  expect(finishedIds(out)).toEqual([earlier.id, before.id]);
  expectWhole(out);
  await expect.poll(held).toEqual([]);
});

test.for([0, 3])('a reader that hangs up after %i chunks leaves nothing, and few extras were made', async (chunks) => {
  const { db, held } = live();
  let made = 0;
  function* extras() {
    while (made < 1000) yield { path: `${made++}.zip`, bytes: randomBytes(2 ** 20) };
  }
  const archive = await archiveOf(db, extras());
  const reader = archive[Symbol.asyncIterator]();
  for (let chunk = 0; chunk < chunks; chunk++) await reader.next();
  await once(archive.destroy(), 'close').catch(() => {});
  await expect.poll(held, { timeout: 10_000 }).toEqual([]);
  expect(made).toBeLessThan(10);
});

test('an extra that fails breaks the stream, so that a part is not taken for the whole', async () => {
  const { db, held } = live();
  function* extras() {
    yield { path: 'one', bytes: Buffer.from('1') };
    throw new Error('no such bundle');
  }
  await expect(buffer(await archiveOf(db, extras()))).rejects.toThrow('no such bundle');
  await expect.poll(held, { timeout: 10_000 }).toEqual([]);
});

test('a temporary folder with no room is named', async (context) => {
  const { db, held } = live(smallDisk(context, '64k').folder);
  await expect(archiveOf(db, [])).rejects.toThrow(/temporary folder \(TMPDIR\): the disk is too full/);
  expect(held()).toEqual([]);
});
