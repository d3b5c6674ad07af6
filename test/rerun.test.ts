import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rawBot, sdkBot, seededBot } from './support/bots.ts';
import { cli, cliJson, cliPath, exported, start, startCli } from './support/cli.ts';
import { played, randomBot } from './support/played.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

/** Writes down each message. It plays by its seed, and now and then sends an illegal action, or a list. */
const diarist = `import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
send({ type: 'join', protocol: 1, game: process.env.MATCHYARD_GAME, name: 'x', legal: true, patches: process.env.UPDATES !== '', updates: process.env.UPDATES === 'yes' });
let state = 1;
const next = (bound) => (state = (state * 48271) % 2147483647) % bound;
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(process.env.DIARY, line + '\\n');
  const { type, id, legal, botSeed } = JSON.parse(line);
  if (type === 'start') state = Number.parseInt(botSeed.slice(0, 7), 16) + 1;
  if (type === 'end') break;
  if (type === 'turn') send({ type: 'act', id, actions: Array.from({ length: 1 + next(3) }, () => (next(9) ? legal[next(legal.length)] : { no: id })) });
}`;

async function diaryOf(folder: string, updates: string, ...args: string[]) {
  const DIARY = join(scratch(), 'diary');
  const env = { ...process.env, DIARY, UPDATES: updates };
  const { code, stdout, stderr } = await start(process.execPath, [cliPath, ...args, '--json'], folder, env).finished;
  expect(code, stdout + stderr).toBe(0);
  const lines = readFileSync(DIARY, 'utf8').trimEnd().split('\n');
  return { printed: JSON.parse(stdout), messages: lines.map((line) => JSON.parse(line)) };
}

// In a simultaneous turn, whether an update comes between two turns is a race, so King of the Hill goes without.
test.each([
  ['volcanoes', 'yes', ['starter', 'diarist.mjs']],
  ['king-of-the-hill', '', ['diarist.mjs', 'starter']],
  ['king-of-the-hill', 'no', ['starter', 'diarist.mjs']],
  ['snow-fight', 'no', ['starter', 'diarist.mjs', 'resigns.mjs']],
  ['snow-fight', 'yes', ['diarist.mjs', 'starter', 'stillborn.mjs']],
  ['winter', 'yes', ['diarist.mjs', 'starter', '--set', 'fogOfWar=true']],
  ['ascension', 'yes', ['starter', 'random', 'diarist.mjs']],
])('in %s a rerun gives a bot the very messages that it got (updates: %s)', async (game, updates, bots) => {
  const resigns = rawBot({ turn: "if (message.turn > 8) { send({ type: 'resign' }); continue; }" });
  const folder = scratch({ 'diarist.mjs': diarist, 'resigns.mjs': resigns, 'stillborn.mjs': 'process.exit(1)' });
  const first = await diaryOf(folder, updates, 'match', game, ...bots, '--seed', 'rerun', '--clock', '60+1');
  const again = await diaryOf(folder, updates, 'rerun', first.printed.id, 'diarist.mjs');

  const timeless = ({ ticket: _a, timeMs: _b, chargedMs: _c, ...message }) => message;
  expect(first.messages.filter(({ rejected }) => rejected).length).toBeGreaterThan(0);
  expect(again.messages.map(timeless)).toEqual(first.messages.map(timeless));
  expect(again.printed).toMatchObject({ differences: [], failure: null });
  // The clock is as it was whenever a turn begins.
  const openings = ({ messages }) =>
    messages.filter(({ type }) => type === 'turn').filter(({ turn }, index, all) => turn !== all[index - 1]?.turn);
  const drift = openings(first).map(({ timeMs }, index) => Math.abs(timeMs - openings(again)[index].timeMs));
  expect(Math.max(...drift)).toBeLessThanOrEqual(1);
});

describe('rerun', () => {
  test('says where a changed bot first differs, and goes on feeding it the match as it went', async () => {
    const changed = randomBot('if (turn === 5 || turn === 12) return legal.find((other) => other !== pick)');
    const { folder, id, log } = await played({ 'old.ts': randomBot(), 'new.ts': changed });
    const { code, stdout, stderr } = await cli(folder, 'rerun', id, 'new.ts', '--seat', 'blue');
    expect(stdout).toContain(
      `new first differs in turn 5.\n  in the match: ${JSON.stringify(log.frames[4].steps[0].action)}`,
    );
    expect(stdout).toMatch(/differs in 1 more of its \d+ turns: 12\n$/);
    expect([code, stderr]).toEqual([3, expect.stringContaining('its files were different')]);
    expect(await cli(folder, 'rerun', id, 'new.ts', '--seat', 'old', '--turn', '4')).toMatchObject({
      code: 0,
      stdout: 'new played as in the match in all 2 turns, up to turn 4.\n',
    });
  });

  test('takes a bot to its crash, and says when the crash is gone', async () => {
    const crashing = randomBot("console.log('at', turn); if (turn === 8) throw new Error('boom')");
    const { folder, id } = await played({ 'bot.ts': crashing, 'fixed.ts': randomBot() });
    const again = await cli(folder, 'rerun', id, 'bot.ts', '--quiet');
    expect(again.stderr).toMatch(/\.\n\[turn 8\] at 8\n\[turn 8\] Error: boom/);
    expect([again.code, again.stdout]).toEqual([
      3,
      expect.stringContaining('In turn 8 it exited with code 1, as it did'),
    ]);
    expect((await cli(folder, 'rerun', id, 'fixed.ts', '--seat', '0')).stdout).toContain(
      'It no longer forfeits in turn 8.',
    );
  });

  test('sees a crash between turns, whether or not it comes again', async () => {
    const waits = seededBot({ turn: 'await new Promise((done) => setTimeout(done, message.turn === 6 ? 20_000 : 0))' });
    const late = (code) =>
      sdkBot({ turn: `const { over } = await arguments[0].act(legal[0]); ${code}; if (over) return;` });
    const folder = scratch({
      'late.ts': late("if (turn === 5) throw new Error('late')"),
      'fixed.ts': late(''),
      'waits.mjs': waits,
    });
    const { id } = await cliJson(folder, 'match', 'volcanoes', 'late.ts', 'waits.mjs', '--clock', 'off');
    expect(await cli(folder, 'rerun', id, 'late.ts')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('In turn 6 it exited with code 1, as it did in the match'),
    });
    expect((await cli(folder, 'rerun', id, 'fixed.ts', '--seat', '0')).stdout).toContain(
      'It no longer forfeits in turn 6',
    );
  });

  test('asks before the forfeit of a seat that fell while this one was thinking, and reaches a second forfeit', async () => {
    const fs =
      "import { existsSync, writeFileSync } from 'node:fs'; import { setTimeout as sleep } from 'node:timers/promises';";
    const wait = "if (!existsSync('asked')) { writeFileSync('asked', ''); await sleep(3000); }";
    const thinks = seededBot({ top: fs, turn: `${wait} state += message.events.length;` });
    const falls = rawBot({ top: `${fs} setInterval(() => existsSync('asked') && process.exit(1), 20);` });
    const throws = rawBot({ turn: "throw new Error('asked');" });
    const folder = scratch({ 'thinks.mjs': thinks, 'falls.mjs': falls, 'throws.mjs': throws });
    const first = await cliJson(folder, 'match', 'snow-fight', 'thinks.mjs', 'random', 'falls.mjs', '--seed', 'a');
    expect((await exported(folder, first.id)).frames[0].steps[0]).toMatchObject({ seat: 2, cause: 'crash' });
    expect(await cliJson(folder, 'rerun', first.id, 'thinks.mjs')).toMatchObject({ differences: [] });

    await cliJson(folder, 'new', 'game', 'ours');
    const { id } = await cliJson(folder, 'match', 'ours', 'throws.mjs', 'throws.mjs', 'random');
    expect((await cli(folder, 'rerun', id, 'throws.mjs', '--seat', '1')).stdout).toContain('as it did in the match');
  });

  test('reaches the turn in which a match was stopped', async () => {
    const folder = scratch({
      'bot.ts': randomBot("if (turn === 8) { console.log('stuck'); await new Promise(() => {}); }"),
      'fixed.ts': randomBot(),
    });
    const running = startCli(folder, 'match', 'volcanoes', 'bot.ts', 'random', '--clock', 'off');
    await running.printed(/stuck/);
    running.child.kill('SIGINT');
    await running.finished;
    expect(await cliJson(folder, 'rerun', 'last', 'fixed.ts', '--seat', '0')).toMatchObject({
      lastTurn: 8,
      differences: [],
    });
  });

  test('in a simultaneous turn, tells a fixed bot of the forfeit that followed its first order', async () => {
    const end =
      "send({ type: 'act', id: message.id, actions: [message.legal.find(({ type }) => type === 'move'), { type: 'end' }] }); continue;";
    const half =
      "if (message.id > 1) process.exit(1); message.legal = message.legal.filter(({ type }) => type === 'move');";
    const folder = scratch({ 'half.mjs': rawBot({ turn: half }), 'whole.mjs': rawBot({ turn: end }) });
    const { id } = await cliJson(folder, 'match', 'king-of-the-hill', 'half.mjs', 'starter', '--seed', 'a');
    const { differences } = JSON.parse((await cli(folder, 'rerun', id, 'whole.mjs', '--seat', '0', '--json')).stdout);
    expect(differences).toMatchObject([{ turn: 1, step: 2, played: { cause: 'crash' }, action: { type: 'end' } }]);
  });

  test('has no clock: a bot that lost on time gets to answer', async () => {
    const slow = seededBot({ turn: 'if (message.turn === 4) await new Promise((done) => setTimeout(done, 3000))' });
    const { folder, id, log } = await played({ 'slow.mjs': slow }, '--clock', '2');
    expect(log.result.reason).toBe('timeout: slow ran out of time on turn 4');
    const { differences } = JSON.parse((await cli(folder, 'rerun', id, 'slow.mjs', '--json')).stdout);
    expect(differences).toMatchObject([
      { turn: 4, played: { cause: 'timeout' }, action: { tile: expect.any(String) } },
    ]);
  });

  test('ends for a bot that only sends illegal actions, and names a new one', async () => {
    const stuck = rawBot({ turn: "message.legal = [{ tile: 'nowhere' }];" });
    const { folder, id } = await played({ 'stuck.mjs': stuck });
    expect((await cli(folder, 'rerun', id, 'stuck.mjs')).stdout).toMatch(
      /sent 100 illegal actions.*as it did in the match/,
    );
    const other = await cliJson(folder, 'match', 'volcanoes', 'starter', 'random');
    expect((await cli(folder, 'rerun', other.id, 'stuck.mjs', '--seat', '0')).stdout).toMatch(
      /now: .*nowhere.*which is illegal/,
    );
  });

  const loops = `from matchyard import play
from matchyard.games.volcanoes import game
def turn(now):
    while now.turn == 4: pass
    return now.legal[0]
play(game, turn)`;

  test.for([
    ['hangs.ts', randomBot('while (turn === 4);'), /is now\n.* at .*hangs.ts:\d+:\d+\)\n.*> \d+ \| /],
    ['hangs.py', loops, /is now in\n(.*\n)*.*hangs.py", line 4, in turn\n.*while now.turn == 4/],
  ])('says in which turn and where %s hangs, and Ctrl-C ends it', async ([name, source, place], context) => {
    if (name.endsWith('.py')) needs('python3', context);
    const { folder, id } = await played({ 'bot.mjs': seededBot(), [name]: source });
    const { child, printed, finished } = startCli(folder, 'rerun', id, name, '--seat', '0');
    await Promise.all([printed(/Still waiting for its answer in turn 4/), printed(place)]);
    child.kill('SIGINT');
    expect((await finished).code).toBe(130);
  });

  test('reads an exported gamelog, and refuses what it cannot feed', async () => {
    const { folder, id, log } = await played({ 'bot.mjs': seededBot() });
    writeFileSync(join(folder, 'log.json'), JSON.stringify(log));
    expect((await cli(folder, 'rerun', 'log.json', 'bot.mjs')).code).toBe(0);
    writeFileSync(join(folder, 'old.json'), JSON.stringify({ ...log, gameVersion: 0 }));
    writeFileSync(
      join(folder, 'edited.json'),
      JSON.stringify({ ...log, settings: { eruptionsSeedEmptyTiles: false } }),
    );
    for (const [args, complaint] of [
      [[id], 'give the bot to rerun, or --save FILE'],
      [[id, 'starter'], 'give --seat as one of 0 (bot), 1 (random)'],
      [[id, 'bot.mjs', '--seat', '2'], '"2" is not one seat'],
      [[id, 'bot.mjs', '--turn', '3'], 'seat 0 did not act in turn 3; try --turn 1 or 4'],
      [[id, '--seat', '0', '--save', 'bot.mjs'], 'looks like a bot'],
      [['old.json', 'bot.mjs'], 'it needs version 0 of volcanoes'],
      [['edited.json', 'bot.mjs'], 'does not follow the rules as they are now'],
    ]) {
      expect(await cli(folder, 'rerun', ...args)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(complaint),
      });
    }
  });
});
