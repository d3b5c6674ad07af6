import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fastChance } from '../games/kit/chance.ts';
import { rawBot, seededBot } from './support/bots.ts';
import { cli, cliJson, cliPath, exported, serveCli, start, startCli } from './support/cli.ts';
import { finishedIds, inDatabase } from './support/databases.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';
import { storyOf } from './support/story.ts';
import { watch } from './support/watching.ts';

const field = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].map((name) => `${name}=bot.mjs`).join(' ');

test.each([
  `tournament volcanoes ${field}`,
  `tournament volcanoes ${field} --format swiss --rounds 6`,
  `tournament volcanoes ${field} --format elimination --lives 2`,
  `tournament ascension ${field} --format elimination --lives 2 --seats 3 --set roundLimit=1`,
  'compare volcanoes starter bot.mjs --elo1 40',
])('killed at random moments, "%s" ends exactly as if it had been left alone', { timeout: 180_000 }, async (words) => {
  const args = [...words.split(' '), '--seed', 'kill', '--id', 'cup', '--clock', 'off'];
  const files = { 'bot.mjs': seededBot({ turn: 'await new Promise((done) => setTimeout(done, 1))' }) };
  const [folder, chance] = [scratch(files), fastChance(words)];
  const whole = await cliJson(scratch(files), ...args, '--jobs', '2');

  const seen = new Set<string>();
  let kills = 0;
  for (let run = 0; run < 10; run++) {
    const { child, finished, printed } = startCli(
      folder,
      ...(run === 0 ? args : [args[0], '--resume', 'cup']),
      '--jobs',
      `${1 + chance.int(3)}`,
    );
    // The first dies as soon as it is stored. Every third dies while it starts, and the others somewhere in play.
    if (run === 0) await printed(/^\w+ cup:/m);
    else if (run % 3 === 0) await sleep(chance.int(900));
    else {
      const target = Math.floor((whole.played * (run + chance.float())) / 11);
      while (child.exitCode === null && finishedIds(folder).length < target) await sleep(5);
      await sleep(chance.int(20));
    }
    child.kill('SIGKILL');
    if ((await finished).code === null) kills++;
    for (const id of finishedIds(folder)) seen.add(id);
  }

  const resumed = await cliJson(folder, args[0], '--resume', 'cup');
  expect(kills).toBeGreaterThanOrEqual(3);
  expect(storyOf(resumed)).toEqual(storyOf(whole));
  // A comparison may have played a little past its verdict. In a tournament every result counts, and counts once.
  const counted = resumed.matches.map(({ id }) => id);
  expect(new Set(counted).size).toBe(whole.played);
  if (!whole.comparison) expect(finishedIds(folder).sort()).toEqual(counted.toSorted());
  expect(finishedIds(folder)).toEqual(expect.arrayContaining([...seen]));
  const statuses = inDatabase(folder, (db) =>
    db.prepare('SELECT DISTINCT status FROM matches ORDER BY 1').pluck().all(),
  );
  expect(statuses).not.toContain('running');
});

/** In its third match, on the third turn, it sends the arena a signal and waits, unless the file `go` exists. */
function interrupter(signal) {
  const top = "import { existsSync } from 'node:fs'; let matches = 0;";
  const stop = `console.error('waiting'); ${signal ? `process.kill(process.ppid, '${signal}');` : ''} continue;`;
  const turn = `if (message.turn <= 2) matches++; if (matches >= 3 && message.turn > 4 && !existsSync('go')) { ${stop} }`;
  return seededBot({ top, turn });
}

const cup = [
  'tournament',
  'volcanoes',
  'my bot.mjs',
  'random',
  '--rounds',
  '4',
  '--jobs',
  '1',
  '--id',
  'cup',
  '--seed',
  '1',
];

async function stoppedCup(...flags) {
  const folder = scratch({ 'my bot.mjs': interrupter('SIGINT') });
  const stopped = await cli(folder, ...cup, ...flags);
  writeFileSync(join(folder, 'go'), '');
  return { folder, ...stopped };
}

test('Ctrl-C keeps the results so far, and gives the command that finishes it', async () => {
  const { folder, code, stdout, stderr } = await stoppedCup('--json', '--db', 'my cup.db', '--csv', 'r.csv');
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'interrupted', seed: null, matches: [{}, {}] });
  expect(stderr).toMatch(
    /Only 2 of 8 matches have a result: it was stopped\. To go on:\n {2}(npx )?matchyard tournament --resume cup --jobs 1 --db 'my cup\.db'\n$/,
  );

  mkdirSync(join(folder, 'elsewhere'));
  const resumed = await cliJson(join(folder, 'elsewhere'), 'tournament', '--resume', 'cup', '--db', '../my cup.db');
  expect(storyOf(resumed)).toEqual(storyOf(await cliJson(folder, ...cup)));
  const table = readFileSync(join(folder, 'r.csv'), 'utf8');
  expect(table.trim().split('\n')).toHaveLength(1 + 8);
  writeFileSync(join(folder, 'r.csv'), '');
  const again = await cli(folder, 'tournament', '--resume', 'cup', '--db', 'my cup.db', '--standings', 's.csv');
  expect([again.code, again.stderr, existsSync(join(folder, 's.csv'))]).toEqual([
    0,
    'cup is already finished.\n',
    true,
  ]);
  expect(readFileSync(join(folder, 'r.csv'), 'utf8')).toBe(table);
});

test('a bot whose files have changed is refused by name, unless told to go on', async () => {
  const { folder } = await stoppedCup();
  appendFileSync(join(folder, 'my bot.mjs'), '\n// better now');
  const refused = await cli(folder, 'tournament', '--resume', 'cup');
  expect([refused.code, refused.stderr]).toEqual([
    2,
    expect.stringMatching(/files of "my bot" have changed.*--allow-changed/),
  ]);
  expect(finishedIds(folder)).toHaveLength(2);

  const { matches, bots, warnings } = await cliJson(folder, 'tournament', '--resume', 'cup', '--allow-changed');
  const isNew = matches.map(({ players }) => players.some(({ hash }) => hash === bots[0].hash));
  expect(warnings).toEqual([expect.stringMatching(/^my bot was changed along the way/)]);
  expect(isNew).toEqual([false, false, true, true, true, true, true, true]);
});

test('a bot that is gone or no longer starts stops a resume and loses nothing, and a moved contest is found', async () => {
  const { folder } = await stoppedCup();
  const moved = scratch({ go: '' });
  renameSync(join(folder, 'my bot.mjs'), join(moved, 'my bot.mjs'));
  expect((await cli(folder, 'tournament', '--resume', 'cup')).stderr).toContain(
    'bot "my bot": there is no bot at my bot.mjs',
  );
  writeFileSync(join(folder, 'my bot.mjs'), 'throw 1;');
  expect((await cli(folder, 'tournament', '--resume', 'cup', '--allow-changed')).stderr).toContain(
    '"my bot" cannot start',
  );

  renameSync(join(folder, 'my bot.mjs'), join(folder, 'broken.mjs'));
  const resumed = await cliJson(moved, 'tournament', '--resume', 'cup', '--db', join(folder, 'matchyard.db'));
  expect(resumed).toMatchObject({ status: 'finished', played: 8 });
});

test('a mistyped id, a taken id and another version of the game are each named', async () => {
  const { folder } = await stoppedCup();
  expect((await cli(folder, 'tournament', '--resume', 'cub')).stderr).toContain('did you mean "cup"?');
  expect((await cli(folder, ...cup)).stderr).toContain('choose another --id, or finish that one with --resume');
  inDatabase(folder, (db) => db.exec("UPDATE tournaments SET launch = json_set(launch, '$.gameVersion', 99)"));
  expect((await cli(folder, 'tournament', '--resume', 'cup')).stderr).toContain('began under version 99 of Volcanoes');
});

test('one that is still running cannot be resumed, but one whose pid has gone to another process can', async () => {
  const folder = scratch({ 'my bot.mjs': interrupter(undefined) });
  const first = startCli(folder, ...cup, '--clock', 'off');
  await first.printed(/Tournament cup/);
  const refused = await cli(folder, 'tournament', '--resume', 'cup');
  expect([refused.code, refused.stderr]).toEqual([
    2,
    `error: tournament cup is still running, in process ${first.child.pid}\n`,
  ]);

  first.child.kill('SIGKILL');
  await first.finished;
  const reuse = 'UPDATE tournaments SET owner = replace(owner, ?, ?)';
  expect(inDatabase(folder, (db) => db.prepare(reuse).run(` ${first.child.pid}@`, ` ${process.pid}@`)).changes).toBe(1);
  writeFileSync(join(folder, 'go'), '');
  if (process.platform === 'linux')
    expect(await cliJson(folder, 'tournament', '--resume', 'cup')).toMatchObject({ played: 8 });
});

test('a match that was stopped keeps its dice from onlookers until it has been played again', async () => {
  const { folder } = await stoppedCup();
  const { url } = await serveCli(folder);
  const get = async (path) => (await fetch(`${url}/api/${path}`)).json();
  const [{ id }] = (await get('matches?status=aborted')).items;
  const { seeds } = await exported(folder, id);
  const hidden = await get(`matches/${id}/gamelog`);
  expect([hidden.seeds, hidden.frames.length > 0, hidden.frames.flatMap(({ steps }) => steps)]).toEqual([
    null,
    true,
    [],
  ]);
  expect(JSON.stringify([await get('tournaments'), await get('tournaments/cup')])).not.toContain(folder);
  expect((await get(`matches/${id}/replay.html`)).message).toContain('is not over');
  const watcher = await watch(url, `match=${id}`);
  await watcher.closed;
  expect(watcher.frames()).toEqual(hidden.frames);
  expect(hidden.frames, 'the last turn may be half of one').toHaveLength((await get(`matches/${id}`)).turns - 1);

  const { matches } = await cliJson(folder, 'tournament', '--resume', 'cup');
  expect([(await get(`matches/${id}/gamelog`)).seeds, (await exported(folder, matches[2].id)).seeds]).toEqual([
    seeds,
    seeds,
  ]);
});

test('when the database cannot grow it stops at once, says how to go on, and then ends as it would have', async (context) => {
  needs('prlimit', context);
  const folder = scratch({ 'bot.mjs': seededBot() });
  const args = `tournament volcanoes ${field} --seed 1 --id cup --jobs 1`.split(' ');
  const full = await start('prlimit', ['--fsize=400000', process.execPath, cliPath, ...args], folder).finished;
  expect([full.code, full.stderr]).toEqual([1, expect.stringMatching(/matchyard tournament --resume cup/)]);
  expect(full.stderr).not.toMatch(/\n +at /);
  const resumed = await cliJson(folder, 'tournament', '--resume', 'cup');
  expect(storyOf(resumed)).toEqual(storyOf(await cliJson(folder, ...args, '--db', 'roomy.db')));
});

test("a tournament is not resumed as a comparison, nor its results written into a bot's folder", async () => {
  const { folder } = await stoppedCup();
  expect((await cli(folder, 'compare', '--resume', 'cup')).stderr).toContain('cup is no comparison');
  const team = scratch({ 'bot.json': '{"command": ["node", "bot.mjs"]}' });
  const { stderr } = await cli(team, 'compare', 'volcanoes', '.', 'random', '--csv', 'r.csv');
  expect([stderr, existsSync(join(team, 'r.csv'))]).toEqual([
    expect.stringContaining('--csv is in the folder of the bot .'),
    false,
  ]);
});

test.each(['tournament', 'compare'])(
  'a bot that is edited during a %s does not play under its old hash',
  async (command) => {
    const top = "import { appendFileSync } from 'node:fs';";
    const folder = scratch({ 'bot.mjs': rawBot({ top, end: "appendFileSync('bot.mjs', '\\n'); process.exit(0);" }) });
    const { code, stdout, stderr } = await cli(
      folder,
      command,
      'volcanoes',
      'bot.mjs',
      'random',
      '--jobs',
      '1',
      '--id',
      'cup',
      '--json',
    );
    expect([code, JSON.parse(stdout).played]).toEqual([1, 1]);
    expect(stderr).toContain('A match was aborted: the files of bot changed during play');
    const resumed = await cli(folder, 'tournament', '--resume', 'cup', '--allow-changed');
    expect([resumed.code, resumed.stderr.includes('a verdict is on one version')]).toEqual(
      command === 'compare' ? [2, true] : [0, false],
    );
  },
);
