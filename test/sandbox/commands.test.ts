import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { statOf } from '../../arena/process-stat.ts';
import { sdkBot } from '../support/bots.ts';
import { cli, cliJson, cliPath, root, start } from '../support/cli.ts';
import { needs } from '../support/programs.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';
import { botThat, builtBy, factsIn, play, pythonBot, runnerWith, within } from './arena.ts';
import { patiently, straggler } from './processes.ts';

beforeEach(needsSandbox);

const lenient = ['--clock', 'off'];

/** A folder for the PATH, whose bwrap fails with these words. */
function brokenBwrap(words: string): string {
  const folder = scratch({ bwrap: `#!/bin/sh\necho '${words}' >&2; exit 1` });
  chmodSync(join(folder, 'bwrap'), 0o755);
  return folder;
}

describe('match --sandbox', () => {
  test.for([
    ['typescript', 'python', 'python3'],
    ['cpp', 'java', 'javac'],
  ])('plays the %s and %s templates', async ([one, other, program], context) => {
    needs(program, context);
    const folder = scratch();
    for (const language of [one, other])
      await cliJson(folder, 'new', 'bot', language, '--game', 'volcanoes', '--language', language);
    const summary = await cliJson(folder, 'match', 'volcanoes', one, other, '--sandbox', ...lenient);
    expect([summary.status, summary.forfeits]).toEqual(['finished', []]);
  });

  test('plays the bots of an added game', async () => {
    const folder = scratch();
    await cliJson(folder, 'new', 'game', 'mine');
    await cliJson(folder, 'new', 'bot', 'ts', '--game', './mine');
    await cliJson(folder, 'new', 'bot', 'py', '--game', './mine', '--language', 'python');
    const summary = await cliJson(folder, 'match', './mine', 'ts', 'py', '--sandbox', ...lenient);
    expect([summary.status, summary.forfeits]).toEqual(['finished', []]);
  });

  test("shows a TypeScript bot's own lines when it throws", async () => {
    const folder = scratch({
      'bot.ts': sdkBot({ top: "import { think } from './brain';", turn: 'think(turn);' }),
      'brain.ts': 'type Depth = number;\n\nexport function think(depth: Depth) {\n  throw new Error("lost");\n}',
    });
    const { stdout, stderr } = await cli(folder, 'match', 'volcanoes', 'bot.ts', 'random', '--sandbox', ...lenient);
    expect(stdout + stderr).toMatch(/brain\.ts:4:9.*> 4 \| throw new Error\("lost"\);.*bot\.ts:5:1/s);
  });

  test.for([
    ['--sandbox-memory=32', "kept = b'x' * (50 << 20)", '32 MiB of memory'],
    ['--sandbox-processes=2', 'os.fork(); os.fork()', '2 processes and threads'],
    ['--sandbox-scratch=1', "open('/tmp/a', 'wb').write(bytes(2 << 20))", '1 MiB of scratch space'],
  ])('is implied by %s', async ([flag, deed, limit]) => {
    const folder = scratch({ 'bot.py': pythonBot(`${deed}\ntime.sleep(60)`) });
    const { stdout } = await cli(folder, 'match', 'volcanoes', 'bot.py', 'random', flag, ...lenient);
    expect(stdout).toContain(`bot used more than its ${limit}`);
  });

  test.for([
    [undefined, /no bwrap on the PATH; install bubblewrap/],
    ['bwrap: Unknown option --size', /too old; install 0.8 or later/],
    ['bwrap: Cannot mount proc on /proc: Operation not permitted', /a part of \/proc is covered/],
    ['bwrap: No permissions to create new namespace', /user namespaces are off|root may not make namespaces/],
  ] as const)('is refused where bwrap says %s', async ([words, advice]) => {
    const folder = scratch({ 'bot.py': pythonBot() });
    const env = { ...process.env, PATH: words ? brokenBwrap(words) : scratch() };
    const args = [cliPath, 'match', 'volcanoes', 'bot.py', 'random', '--sandbox'];
    const { code, stderr } = await start(process.execPath, args, folder, env).finished;
    expect([code, readdirSync(folder)]).toEqual([2, ['bot.py']]);
    expect(stderr).toMatch(/^error: there is no sandbox here: /);
    expect(stderr).toMatch(advice);
  });

  test.for(['SIGINT', 'SIGKILL'] as const)('leaves no process and no copy after %s', async (signal) => {
    const [child, temporary] = [straggler(), scratch()];
    const folder = scratch({ 'bot.py': pythonBot(`${child.python}\ntime.sleep(100)`) });
    const args = [cliPath, 'match', 'volcanoes', 'bot.py', 'random', '--sandbox', ...lenient];
    const arena = start(process.execPath, args, folder, { ...process.env, TMPDIR: temporary });
    await expect.poll(child.pids, patiently).toHaveLength(1);
    expect(readdirSync(temporary)).toHaveLength(1);
    arena.child.kill(signal);
    await expect.poll(() => [child.pids(), readdirSync(temporary)], patiently).toEqual([[], []]);
  });

  test('works for an ordinary user, installed in a project, with Node outside /usr', async ({ skip }) => {
    if (process.getuid?.() !== 0) skip('the other tests are already those of an ordinary user');
    const deed = `tell(user=os.getuid(), database=tries(lambda: open('/mnt/project/matchyard.db')))
for _ in range(70): threading.Thread(target=time.sleep, args=[60]).start()`;
    const folder = scratch({ 'bot.py': pythonBot(deed), 'rival/bot.ts': sdkBot() });
    mkdirSync(join(folder, 'node_modules/matchyard'), { recursive: true });
    await start('chmod', ['-R', 'a+rwX', folder], folder).finished;
    // These mounts are this command's alone. They put all where that user can reach it, wherever the tests are run from.
    const mounts = [
      ...['--dev-bind', '/', '/', '--tmpfs', '/mnt', '--dir', '/mnt/node', '--dir', '/mnt/node/bin'],
      ...['--ro-bind', process.execPath, '/mnt/node/bin/node'],
      ...['lib', 'conda-meta'].flatMap((part) => [
        '--ro-bind-try',
        join(process.execPath, '../..', part),
        `/mnt/node/${part}`,
      ]),
      ...['--bind', folder, '/mnt/project', '--ro-bind', root, '/mnt/project/node_modules/matchyard'],
    ];
    const asNobody = ['--chdir', '/mnt/project', 'setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'];
    const match = ['match', 'volcanoes', 'bot.py', 'rival/bot.ts', '--sandbox-processes=60', ...lenient];
    const command = ['/mnt/node/bin/node', 'node_modules/matchyard/dist/arena/cli/main.js', ...match];
    const env = { PATH: '/usr/bin:/bin', HOME: '/nonexistent' };
    const { stdout, stderr } = await start('bwrap', [...mounts, ...asNobody, ...command], folder, env).finished;
    expect(factsIn(stderr), stderr).toEqual({ user: 65534, database: false });
    expect(stdout).toMatch(/wins: crash: bot used more than its 60 processes and threads/);
    expect(stdout).not.toContain('Forfeit:');
  });
});

describe("a sandbox that fails is nobody's loss", () => {
  test('if it cannot be made, and a later match tries again', async () => {
    const [runner, built] = [runnerWith(within()), builtBy('true')];
    vi.stubEnv('PATH', brokenBwrap('bwrap: out of namespaces'));
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(runner.build(built)).rejects.toThrow('out of namespaces');
    for (const bot of [botThat(), built]) {
      expect(await runner.tryOut(bot)).toBeUndefined();
      const { summary } = await play(runner, bot);
      expect(summary).toMatchObject({
        status: 'aborted',
        forfeits: [],
        fault: expect.stringMatching('out of namespaces'),
      });
    }
    vi.unstubAllEnvs();
    expect((await play(runner, built)).summary).toMatchObject({ status: 'finished', forfeits: [] });
  });

  test('if it is killed from outside during a match', async () => {
    const child = straggler();
    const played = play(runnerWith(within()), botThat(`${child.python}\ntime.sleep(100)`));
    await expect.poll(child.pids, patiently).toHaveLength(1);
    let bwrap = statOf(`${child.pids()[0]}`);
    for (let up = 0; up < 3; up++) bwrap = statOf(`${bwrap.parent}`);
    expect(bwrap.parent).toBe(process.pid);
    process.kill(bwrap.pid, 'SIGKILL');
    expect((await played).summary).toMatchObject({
      status: 'aborted',
      fault: 'the sandbox failed: bot had its sandbox killed by SIGKILL',
    });
    await expect.poll(child.pids, patiently).toEqual([]);
  });
});
