import { existsSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { dial } from '../support/arena.ts';
import { seededBot } from '../support/bots.ts';
import { cli, cliJson, root, serveCli, start, startCli } from '../support/cli.ts';
import {
  addBareMatch,
  earlier,
  expectFailure,
  expectWhole,
  finishedIds,
  inDatabase,
  lock,
  withEarlierMatch,
  withOldestSchema,
} from '../support/databases.ts';
import { scratch } from '../support/scratch.ts';
import { storyOf } from '../support/story.ts';

const locked = /^error: .*matchyard\.db.*: another program has it locked; close that program, or let it finish$/;

/** Plays `matches` matches, then makes the file `waiting`, and stands still until there is one named `go`. */
function waitingBot(matches: number): string {
  return seededBot({
    top: "import { existsSync, writeFileSync } from 'node:fs'; const seen = new Set();",
    turn: `if (message.id === 1) seen.add(state);
      if (seen.size > ${matches}) writeFileSync('waiting', '');
      while (seen.size > ${matches} && !existsSync('go')) await new Promise((done) => setTimeout(done, 20))`,
  });
}

const untilWaiting = (folder: string): Promise<void> =>
  expect.poll(() => existsSync(join(folder, 'waiting')), { timeout: 40_000 }).toBe(true);

test('under a lock no match or server starts, and reading works, even of what a dead process left', async () => {
  const folder = withEarlierMatch();
  addBareMatch(folder, 'orphan', 'running', `${hostname()} 99999999@1`);
  const unlock = lock(folder);
  const [match, serve, orphan] = await Promise.all(
    ['match volcanoes random random', 'serve --port 0', 'export orphan'].map((line) => cli(folder, ...line.split(' '))),
  );
  for (const writer of [match, serve]) expectFailure(writer, 1, locked);
  expect(JSON.parse(orphan.stdout)).toMatchObject({ id: 'orphan', status: 'aborted' });
  unlock();
  expect(finishedIds(folder)).toEqual([earlier.id]);
  expectWhole(folder);
});

test('a tournament that is locked out stops, and is resumed whole', { timeout: 180_000 }, async () => {
  const folder = withEarlierMatch(scratch({ 'bot.mjs': waitingBot(2) }));
  const args = 'tournament volcanoes bot.mjs random --games 6 --seed 1 --id cup --jobs 1 --clock off'.split(' ');
  const { finished } = startCli(folder, ...args);
  await untilWaiting(folder);
  const unlock = lock(folder);
  writeFileSync(join(folder, 'go'), '');
  const stopped = await finished;
  expectFailure(stopped, 1, locked);
  expect(stopped.stderr).toContain('matchyard tournament --resume cup');
  unlock();
  expect(finishedIds(folder)).toHaveLength(1 + 2);
  const resumed = await cliJson(folder, 'tournament', '--resume', 'cup');
  expect(storyOf(resumed)).toEqual(storyOf(await cliJson(folder, ...args, '--db', 'alone.db')));
  expectWhole(folder);
});

test('a tournament warns of a lock, and plays on if it is let go in time', async () => {
  const folder = scratch({ 'bot.mjs': waitingBot(0) });
  const { finished, printed } = startCli(
    folder,
    ...'tournament volcanoes bot.mjs random --jobs 1 --clock off --json'.split(' '),
  );
  await untilWaiting(folder);
  const unlock = lock(folder);
  writeFileSync(join(folder, 'go'), '');
  await printed(/warning: a match could not be stored in matchyard\.db: another program has it locked/);
  unlock();
  const { status, matches } = JSON.parse((await finished).stdout);
  expect([status, matches.map(({ id }) => id)]).toEqual(['finished', finishedIds(folder)]);
});

test('serve and tournament make one database together, and both store every result', async () => {
  const folder = scratch({ 'bot.mjs': waitingBot(0) });
  const args = 'tournament volcanoes bot.mjs random --games 30 --id cup --jobs 1 --clock off --json'.split(' ');
  const tournament = startCli(folder, ...args);
  const { url } = await serveCli(folder, '--clock', 'off');
  const bots = [await dial(url), await dial(url)];
  await untilWaiting(folder);
  writeFileSync(join(folder, 'go'), '');
  const announced = new Map<string, unknown>();
  while (tournament.child.exitCode === null && announced.size < 500) {
    for (const bot of bots) bot.join();
    const [end] = await Promise.all(bots.map((bot) => bot.playOut()));
    announced.set(end.match, end.result);
  }

  const { code, stdout, stderr } = await tournament.finished;
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('aborted')]);
  const cup = JSON.parse(stdout);
  expect(await (await fetch(`${url}/api/tournaments/cup`)).json()).toEqual(cup);
  for (const { id, result } of cup.matches) announced.set(id, result);
  const rows = inDatabase(folder, (db) => db.prepare('SELECT id, result, tournament FROM matches ORDER BY seq').all());
  expect(new Map(rows.map(({ id, result }) => [id, JSON.parse(result)]))).toEqual(announced);
  // The two really wrote by turns.
  expect(rows.map(({ tournament }) => (tournament ? 't' : 's')).join('')).toMatch(/t+s+t/);
  expect((await cli(folder, 'verify')).stdout).toBe(`${announced.size} matches verified.\n`);
});

test('processes that make or migrate a database in the same millisecond all get it', async () => {
  const [folder, files] = [scratch(), 24];
  const racer = `
    import { openStore } from '${root}dist/arena/store/store.js';
    import { createInterface } from 'node:readline';
    console.log('ready');
    for await (const line of createInterface({ input: process.stdin })) {
      const { file, at } = JSON.parse(line);
      while (Date.now() < at);
      const store = openStore(file);
      store.gameFolders.remember({ id: 'game', version: process.pid, folder: '/' });
      store.close();
      console.log('opened', file);
    }`;
  const racers = [0, 1, 2].map(() =>
    start(process.execPath, ['--input-type=module', '-e', racer], folder, process.env, { stdio: 'pipe' }),
  );
  const lines = racers.map(({ child }) => createInterface({ input: child.stdout })[Symbol.asyncIterator]());
  const heard = () => Promise.all(lines.map(async (line) => (await line.next()).value));
  await heard();
  for (let round = 0; round < files; round++) {
    const file = `${round}/matchyard.db`;
    if (round % 3 === 2) withOldestSchema(join(folder, `${round}`));
    const order = `${JSON.stringify({ file, at: Date.now() + 15 })}\n`;
    for (const { child } of racers) child.stdin.write(order);
    expect(await heard()).toEqual(racers.map(() => `opened ${file}`));
    const count = (db) => db.prepare('SELECT count(*) FROM game_folders').pluck().get();
    expect(inDatabase(join(folder, `${round}`), count)).toBe(racers.length);
  }
});
