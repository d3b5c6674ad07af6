import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../arena/runner/fingerprint.ts';
import { limits } from '../protocol/limits.ts';
import { codeBlocks, isAlive, outputOf, rawBot, sdkBot } from './support/bots.ts';
import { cli, cliJson, exported, startCli } from './support/cli.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

/** Plays a bot against `random`, and gives the gamelog. */
async function played(folder, bot, ...flags) {
  return exported(folder, (await cliJson(folder, 'match', 'volcanoes', bot, 'random', '--quiet', ...flags)).id);
}

describe('output', () => {
  test('a flood of it neither blocks the bot nor fills the gamelog, and is marked where cut', async () => {
    const turn = `for (const stream of [process.stderr, process.stdout]) {
      await new Promise((done) => stream.write('spam\\n'.repeat(400_000), done));
    }`;
    const log = await played(scratch({ 'loud.mjs': rawBot({ turn }) }), 'loud.mjs', '--clock', 'off');
    expect(log.forfeits).toEqual([]);
    const output = outputOf(log, 0).filter(Boolean);
    expect(output[0]).toMatch(/^spam\n.*\[… \d+ characters of output cut\]\n$/s);
    for (const text of output) expect(text.length).toBeLessThan(limits.outputCharsPerTurn + 100);
  });

  test('with the SDK any print is safe, and is stored with its turn', async () => {
    const turn = `console.log('{"type":"resign"}'); writeSync(1, 'turn ' + turn);`;
    const log = await played(
      scratch({ 'bot.ts': sdkBot({ top: "import { writeSync } from 'node:fs';", turn }) }),
      'bot.ts',
    );
    expect(log.forfeits).toEqual([]);
    expect(outputOf(log, 0).slice(0, 5)).toEqual(
      [1, 0, 0, 4, 5].map((turn) => (turn ? `{"type":"resign"}\nturn ${turn}` : '')),
    );
  });

  test("a raw bot's stray lines are kept as its output, and so are the arena's complaints", async () => {
    const turn = `console.log('hello\\n{ not json, "type"\\n{"type":"debug"}\\n42'); send({ type: 'act', id: message.id });`;
    const log = await played(scratch({ 'raw.mjs': rawBot({ turn }) }), 'raw.mjs');
    expect(log.forfeits).toEqual([]);
    expect(outputOf(log, 0)[0]).toBe(
      'hello\n{ not json, "type"\n{"type":"debug"}\n42\n[matchyard] act.actions is missing\n',
    );
  });

  test('a bot that floods the arena with bad messages forfeits', async () => {
    const turn = `for (let sent = 0; sent < 5000; sent++) send({ type: 'act' });`;
    const log = await played(scratch({ 'raw.mjs': rawBot({ turn }) }), 'raw.mjs');
    expect(log.result.reason).toMatch(/^illegal: raw flooded the arena/);
  });

  test('it is shown in the terminal, as text', async () => {
    const folder = scratch({ 'bot.ts': sdkBot({ turn: "console.log('\\u001b[2Jhello');" }) });
    const { stdout, stderr } = await cli(folder, 'match', 'volcanoes', '\u001b[31mred=bot.ts', 'random');
    expect(stderr).toContain('[\\u001b[31mred] \\u001b[2Jhello');
    expect(stdout + stderr).not.toContain('\u001b');
  });
});

describe('why a bot lost', () => {
  test('a crash shows its reason, exit code and last output, even after a flood', async () => {
    const turn = `if (turn === 4) { console.log('x\\n'.repeat(50_000)); throw new RangeError('too hot'); }`;
    const folder = scratch({ 'bot.ts': sdkBot({ turn }) });
    const { code, stdout } = await cli(folder, 'match', 'volcanoes', 'bot.ts', 'random');
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /random \(Orange\) wins: crash: bot exited with code 1\n.*RangeError: too hot\n +at [^\n]*bot\.ts:5:\d+\)\n +> 5 \| if [^\n]*\n.*\^\nSeed/s,
    );
    const log = await exported(folder, /replay (\w+)/.exec(stdout)[1]);
    expect(log.frames.at(-1).reports[0].lastOutput).toContain('RangeError: too hot');
  });

  test.each([
    [
      'a syntax error',
      { 'bot.ts': 'const = 1' },
      'bot.ts',
      /^crash: bot exited with code 1 while starting/,
      /bot\.ts:1/,
    ],
    [
      'an error that later output buried',
      {
        'bot.mjs':
          "console.error('no lava'); setTimeout(() => { console.log('x'.repeat(9000)); process.exitCode = 2; }, 200);",
      },
      'bot.mjs',
      /^crash: bot exited with code 2/,
      /no lava\n$/,
    ],
    ['a file that never plays', { 'bot.ts': "console.log('hi')" }, 'bot.ts', /^crash: .*a bot must call play/, /hi/],
    [
      'a signal',
      { 'bot.mjs': rawBot({ turn: "console.error('bye'); process.kill(process.pid, 'SIGKILL')" }) },
      'bot.mjs',
      /^crash: bot was killed by SIGKILL/,
      /bye/,
    ],
    [
      'an endless loop',
      { 'bot.ts': sdkBot({ turn: "console.log('thinking'); for (;;);" }) },
      'bot.ts',
      /^timeout: bot ran out of time on turn 1/,
      /thinking/,
    ],
    [
      'illegal actions',
      { 'bot.ts': sdkBot({ turn: "return { tile: 'X' };" }) },
      'bot.ts',
      /^illegal: bot sent 100 illegal/,
      /was rejected/,
    ],
    [
      'another game',
      { 'bot.mjs': rawBot({ top: "process.env.MATCHYARD_GAME = 'chess';" }) },
      'bot.mjs',
      /^crash: bot could not join: it plays "chess"/,
      /chess/,
    ],
    [
      'a missing program',
      { 'bot/bot.json': '{"command": ["./absent"]}' },
      'bot',
      /^crash: bot could not be started: there is no program ".\/absent"/,
      /^$/,
    ],
  ])('%s is named', async (_, files, bot, reason, output) => {
    const log = await played(scratch(files), bot, '--clock', '3');
    expect(log.result).toMatchObject({ ranks: [2, 1], reason: expect.stringMatching(reason) });
    expect(log.frames.at(-1).reports.find(({ seat }) => seat === 0)?.lastOutput ?? '').toMatch(output);
  });
});

describe('the whole tree of processes ends', () => {
  // One child stays in the bot's process group and ignores SIGTERM. The other starts a session of its own.
  const top = `import { spawn } from 'node:child_process';
    import { writeFileSync } from 'node:fs';
    const linger = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60000); console.log('up')";
    const children = [false, true].map((detached) => spawn(process.execPath, ['-e', linger], { detached }));
    await Promise.all(children.map((child) => new Promise((up) => child.stdout.once('data', up))));
    process.on('SIGTERM', () => writeFileSync('flushed', ''));
    writeFileSync('pids', JSON.stringify([process.pid, ...children.map(({ pid }) => pid)]));`;
  const survivors = (folder) => JSON.parse(readFileSync(join(folder, 'pids'), 'utf8')).filter(isAlive);

  test('after the match, first asked and then killed', async () => {
    const folder = scratch({ 'bot.ts': sdkBot({ top }) });
    await played(folder, 'bot.ts');
    expect(survivors(folder)).toEqual([]);
    expect(existsSync(join(folder, 'flushed'))).toBe(true);
  });

  test('after the bot itself has died', async () => {
    const folder = scratch({ 'bot.ts': sdkBot({ top, turn: 'process.exit(3);' }) });
    expect((await played(folder, 'bot.ts')).result.reason).toBe('crash: bot exited with code 3');
    expect(survivors(folder)).toEqual([]);
  });

  test.each([
    ['SIGINT', 130, 'the arena was stopped'],
    ['SIGKILL', null, 'the arena stopped before the match ended'],
  ])('after the arena gets %s, and the match is aborted with its turns so far', async (signal, code, fault) => {
    const turn = `if (turn > 4) { await new Promise((done) => setTimeout(done, 500)); console.log('stuck'); await new Promise(() => {}); }`;
    const folder = scratch({ 'bot.ts': sdkBot({ top, turn }) });
    const running = startCli(folder, 'match', 'volcanoes', 'bot.ts', 'random', '--clock', 'off');
    await running.printed(/stuck/);
    expect(survivors(folder)).toHaveLength(3);
    running.child.kill(signal);
    expect((await running.finished).code).toBe(code);
    await expect.poll(() => survivors(folder), { timeout: 20_000 }).toEqual([]);
    expect(existsSync(join(folder, 'flushed'))).toBe(true);

    const [{ id, status }] = await cliJson(folder, 'verify');
    const log = await exported(folder, id);
    expect([status, log.status, log.fault]).toEqual(['verified', 'aborted', fault]);
    expect(log.frames.flatMap(({ steps }) => steps)).toHaveLength(4);
  });
});

describe('in a tournament', () => {
  const pidsOf = async (folder, matches, name) => {
    const logs = await Promise.all(matches.map(({ id }) => exported(folder, id)));
    return logs.map(
      (log) =>
        /pid (\d+)/.exec(
          outputOf(
            log,
            log.players.findIndex((player) => player.name === name),
          ).join(''),
        )[1],
    );
  };

  test('a bot is kept warm, and one that exits or falls silent after a match is started again', async () => {
    const turn = "console.log('pid', process.pid);";
    const folder = scratch({
      'warm.ts': sdkBot({ turn }),
      'once.mjs': rawBot({ turn, end: 'process.exit(0)' }),
      'mute.mjs': rawBot({ turn, end: '' }),
    });
    const { matches } = await cliJson(
      folder,
      'tournament',
      'volcanoes',
      'warm.ts',
      'once.mjs',
      'mute.mjs',
      '--games',
      '1',
      '--jobs',
      '1',
    );
    expect(matches.flatMap(({ forfeits }) => forfeits)).toEqual([]);
    for (const [name, processes] of [
      ['warm', 1],
      ['once', 2],
      ['mute', 2],
    ]) {
      const own = matches.filter(({ players }) => players.some((player) => player.name === name));
      expect(new Set(await pidsOf(folder, own, name)).size, name).toBe(processes);
    }
  });

  test('no single bot can stall it', async () => {
    const deaf = "process.on('SIGTERM', () => {});";
    const folder = scratch({
      'spins.mjs': rawBot({ top: deaf, turn: 'for (;;);' }),
      'hangs.mjs': `${deaf} setInterval(() => {}, 1000);`,
      'stops.mjs': rawBot({ turn: "process.kill(process.pid, 'SIGSTOP');" }),
    });
    const bots = ['random', 'spins.mjs', 'hangs.mjs', 'stops.mjs'];
    const { status, standings, matches } = await cliJson(
      folder,
      'tournament',
      'volcanoes',
      ...bots,
      '--clock',
      '0.5',
      '--startup',
      '4',
      '--allow-broken',
    );
    expect([status, matches.length]).toEqual(['finished', 12]);
    expect(standings[0]).toMatchObject({ name: 'random', score: 6 });
    expect(standings.at(-1)).toMatchObject({ name: 'hangs', score: 0, forfeits: 6 });
    expect(matches.filter(({ result }) => result.reason.includes('hung at start-up'))).toHaveLength(5);
  });
});

describe('starting a bot', () => {
  test('a path with spaces, accents and shell syntax starts that file and nothing else', async () => {
    const name = 'mes bots/é $(touch hacked); #1%20.ts';
    const folder = scratch({ [name]: sdkBot(), 'package.json': '{"type": "commonjs"}' });
    const log = await played(folder, name);
    expect([log.players[0].name, log.forfeits]).toEqual(['é $(touch hacked); #1%20', []]);
    expect(existsSync(join(folder, 'hacked'))).toBe(false);
  });

  test('each match records a hash of the bot, which follows its imports', async () => {
    const bot = sdkBot({ top: "import './plan.js';" });
    const folder = scratch({ 'a/bot.ts': bot, 'a/plan.ts': '', 'b/copy.ts': bot, 'b/plan.ts': '' });
    const hashOf = async (path) => (await played(folder, path)).players[0].hash;
    const original = await hashOf('a/bot.ts');
    expect(original).toMatch(/^[0-9a-f]{64}$/);
    expect(await hashOf('b/copy.ts')).toBe(original);
    writeFileSync(join(folder, 'a/plan.ts'), '// a new plan');
    expect(await hashOf('a/bot.ts')).not.toBe(original);
  });

  test("a Python bot's hash follows its own modules, and no others", () => {
    const modules = ['plan.py', 'kit/__init__.py', 'kit/moves.py', 'kit/deep.py', 'star.py', 'tried.py', 'wrapped.py'];
    const folder = scratch({
      ...Object.fromEntries([...modules, 'unused.py'].map((name) => [name, ''])),
      'bot.py': 'import sys, plan as p\nfrom kit import (\n  moves,\n)\n',
      'kit/moves.py': 'from .deep import value\n',
      'plan.py': 'from star import *\ntry: import tried\nexcept: pass\nimport os, \\\n  wrapped\n',
    });
    const changes = [...modules, 'unused.py'].filter((name) => {
      const before = fingerprint(join(folder, 'bot.py'));
      appendFileSync(join(folder, name), '# edited\n');
      return fingerprint(join(folder, 'bot.py')) !== before;
    });
    expect(changes).toEqual(modules);
  });

  test("a folder's bot.json gives its command, which runs in that folder", async () => {
    const manifest = `\ufeff${JSON.stringify({ command: [process.execPath, 'main.mjs', 'two words'] })}\r\n`;
    const folder = scratch({
      'team/bot.json': manifest,
      'team/main.mjs': rawBot({ top: 'console.log(process.argv[2]);' }),
    });
    const log = await played(folder, 'team');
    expect([log.forfeits, outputOf(log, 0)[0]]).toEqual([[], 'two words\n']);
  });

  test('the Python bot of docs/protocol.md plays', async (context) => {
    needs('python3', context);
    const [source] = codeBlocks(readFileSync(new URL('../docs/protocol.md', import.meta.url), 'utf8'), 'python');
    const { matches } = await cliJson(scratch({ 'bot.py': source }), 'tournament', 'volcanoes', 'bot.py', 'random');
    expect(matches.map(({ forfeits }) => forfeits)).toEqual([[], []]);
  });
});
