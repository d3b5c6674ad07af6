import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { snowFight } from '../games/snow-fight/index.ts';
import { volcanoes } from '../games/volcanoes/index.ts';
import { PositionFile } from '../protocol/position.ts';
import { misfit } from '../protocol/validator.ts';
import { ask, loadPosition } from '../sdk/index.ts';
import { rawBot, sdkBot, seededBot } from './support/bots.ts';
import { cli, cliJson, cliPath, exported, root, start, startCli } from './support/cli.ts';
import { freePort } from './support/ports.ts';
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

const randomBot = (turn = '') => sdkBot({ turn: `const pick = random.pick(legal); ${turn}; return pick;` });

async function played(files: Record<string, string>, ...flags: string[]) {
  const folder = scratch(files);
  const { id } = await cliJson(folder, 'match', 'volcanoes', Object.keys(files)[0], 'random', '--seed', 'r', ...flags);
  return { folder, id, log: await exported(folder, id) };
}

describe('rerun', () => {
  test('says where a changed bot first differs, and goes on feeding it the match as it went', async () => {
    const changed = randomBot('if (turn === 5 || turn === 12) return legal.find((other) => other !== pick)');
    const { folder, id, log } = await played({ 'old.ts': randomBot(), 'new.ts': changed });
    const { code, stdout, stderr } = await cli(folder, 'rerun', id, 'new.ts', '--seat', 'blue');
    expect(stdout).toContain(
      `new first differs in turn 5.\n  in the match: ${JSON.stringify(log.frames[4].steps[0].action)}`,
    );
    expect(stdout).toMatch(/differs in 1 more of its \d+ turns: 12\n$/);
    expect([code, stderr]).toEqual([3, expect.stringContaining('which was played by other files')]);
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

  test('names the turn in which a bot hangs, and Ctrl-C ends it', async () => {
    const { folder, id } = await played({ 'bot.ts': randomBot(), 'hangs.ts': randomBot('while (turn === 4);') });
    const { child, printed, finished } = startCli(folder, 'rerun', id, 'hangs.ts', '--seat', '0');
    await printed(/Still waiting for its answer in turn 4/);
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

describe('rerun --debug', () => {
  test("stops Node's debugger in the chosen turn, one step from the bot's own code", async () => {
    const { folder, id } = await played({ 'bot.ts': randomBot() });
    const port = String(await freePort());
    const running = startCli(folder, 'rerun', id, 'bot.ts', '--turn', '5', '--debug', '--debug-port', port);
    const socket = new WebSocket((await running.printed(/ws:\/\/127\.0\.0\.1:\S+/))[0]);
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    const hear = (wanted) =>
      new Promise((resolve) => socket.on('message', (data) => wanted(JSON.parse(data)) && resolve(JSON.parse(data))));
    let calls = 0;
    const call = (method, params = {}) => socket.send(JSON.stringify({ id: ++calls, method, params }));
    async function frameAfter(method) {
      const paused = hear((message) => message.method === 'Debugger.paused');
      call(method);
      return (await paused).params.callFrames[0];
    }

    call('Debugger.enable');
    const { callFrameId } = await frameAfter('Runtime.runIfWaitingForDebugger');
    call('Debugger.evaluateOnCallFrame', { callFrameId, expression: 'now.turn' });
    expect((await hear(({ id }) => id === calls)).result.result.value).toBe(5);
    await frameAfter('Debugger.stepInto');
    expect((await frameAfter('Debugger.stepInto')).functionName).toBe('turn');
    call('Debugger.resume');
    expect(await running.finished).toMatchObject({ code: 0, stdout: expect.stringContaining('up to turn 5') });
  });

  test("opens pdb in a Python bot's own function, and takes commands from the terminal", async (context) => {
    needs('python3', context);
    const folder = scratch();
    await cliJson(folder, 'new', 'bot', 'py', '--game', 'volcanoes', '--language', 'python');
    await cliJson(folder, 'match', 'volcanoes', 'py', 'random');
    await cliJson(folder, 'match', 'volcanoes', 'starter', 'random');
    const args = [cliPath, 'rerun', 'last', 'py', '--turn', '5', '--debug'];
    const running = start(process.execPath, args, folder, process.env, { stdio: 'pipe' });
    await running.printed(/bot\.py\(\d+\)bot\(\)\n-> best = max.*\n\(Pdb\) /);
    running.child.stdin.write('p turn.turn * 1001\nc\n');
    expect(await running.finished).toMatchObject({ code: 0, stderr: expect.stringContaining('(Pdb) 5005') });
  });

  test('starts any other bot by its debug command, and holds it before the turn until Enter', async () => {
    const manifest = { command: [process.execPath, 'bot.mjs'], debug: [process.execPath, 'bot.mjs', 'debugged'] };
    const bot = seededBot({ turn: 'console.error(process.argv[2], message.turn)' });
    const folder = scratch({ 'team/bot.mjs': bot, 'team/bot.json': JSON.stringify(manifest) });
    const { id } = await cliJson(folder, 'match', 'volcanoes', 'team', 'random');
    const args = [cliPath, 'rerun', id, 'team', '--turn', '4', '--debug'];
    const running = start(process.execPath, args, folder, process.env, { stdio: 'pipe' });
    await running.printed(/press Enter/);
    running.child.stdin.write('\n');
    expect((await running.finished).stderr).toMatch(/debugged 1\nTurn 4 is next.*\ndebugged 4\n$/);
  });
});

describe('a saved position', () => {
  async function saved() {
    const folder = scratch();
    const { id } = await cliJson(folder, 'match', 'snow-fight', 'starter', 'random', '--seed', 'position');
    const log = await exported(folder, id);
    const frame = log.frames.filter(({ steps }) => steps[0].seat === 0 && steps.length > 2)[3];
    await cliJson(folder, 'rerun', id, '--seat', 'starter', '--turn', String(frame.turn), '--save', 'p.json');
    return { file: join(folder, 'p.json'), frame };
  }

  test('holds what the seat saw and played, and a bot can be asked about it', async () => {
    const { file, frame } = await saved();
    expect(misfit(PositionFile, JSON.parse(readFileSync(file, 'utf8')), 'position')).toBeUndefined();
    const position = loadPosition(snowFight, file);
    expect(position).toMatchObject({ seat: 0, turn: frame.turn, played: frame.steps.map(({ action }) => action) });
    expect(snowFight.legal(snowFight.imagine(position.view, 0, position.random), 0)).toEqual(position.legal);
    expect(position.events.length).toBeGreaterThan(0);

    let started = 0;
    const bot = {
      start: () => started++,
      async turn({ act, note, legal, view }) {
        view.pieces.length = 0;
        note('thinking');
        if ((await act(legal[0])).over) return legal[1];
      },
    };
    expect(await ask(bot, position)).toEqual({ actions: position.legal.slice(0, 2), notes: { text: 'thinking' } });
    expect([started, position.view.pieces.length > 0]).toEqual([1, true]);
  });

  test('is read by the Python SDK too', async (context) => {
    needs('python3', context);
    const { file, frame } = await saved();
    const code = `import json, sys, matchyard as m; from matchyard.games.snow_fight import game
p = m.load_position(game, sys.argv[1]); print(json.dumps([p.turn, p.played[0] in p.legal, m.to_json(p.played)]))`;
    const { stdout, stderr } = await start('python3', ['-B', '-c', code, file], join(root, 'sdk/python')).finished;
    expect(JSON.parse(stdout || '0'), stderr).toEqual([frame.turn, true, frame.steps.map(({ action }) => action)]);
  });

  test('reads the same when Windows has saved it again, and a wrong file is named', async () => {
    const { file } = await saved();
    const text = readFileSync(file, 'utf8');
    for (const encoding of ['utf8', 'utf16le']) {
      writeFileSync(file, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`, encoding);
      expect(loadPosition(snowFight, file).view).toEqual(JSON.parse(text).turn.view);
    }
    expect(() => loadPosition(volcanoes, file)).toThrow('it is a position of "snow-fight", not of volcanoes');
    writeFileSync(file, text.replace('"formatVersion":1', '"formatVersion":2'));
    expect(() => loadPosition(snowFight, file)).toThrow('it has format 2');
    writeFileSync(file, '{"format": "matchyard-gamelog"}');
    expect(() => loadPosition(snowFight, file)).toThrow(/p\.json: this is not a position/);
  });
});
