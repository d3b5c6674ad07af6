import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';
import { builtBy, entrantIn, play, runnerWith, within } from './arena.ts';
import { patiently, straggler } from './processes.ts';

const python = (code: string) => [['python3', '-c', `import mmap, os, time\n${code}`]];

describe.for([
  ['in the sandbox', within()],
  ['without one', {}],
] as const)('a build %s', ([, options]) => {
  if ('sandbox' in options) beforeEach(needsSandbox);

  test('runs once for matches that ask at once, and gives its log each time', async () => {
    const told: string[] = [];
    const runner = runnerWith({ ...options, tell: (line) => told.push(line) });
    const steps = [
      ['echo', '$HOME; "a b"'],
      ['sh', '-c', 'echo 42 > .build/made'],
    ];
    const bot = builtBy(steps, "tell(made=open('.build/made').read())");
    const played = await Promise.all([1, 2, 3].map(() => play(runner, { ...bot })));
    expect(played.map(({ facts }) => facts)).toEqual(Array(3).fill({ made: '42\n' }));
    for (const _ of [1, 2]) expect(await runner.build({ ...bot })).toEqual({ log: '$HOME; "a b"\n' });
    expect(told).toHaveLength(1);
  });

  test('that fails names its step, and has its log cut with a mark', async () => {
    const bot = builtBy([['true'], ['sh', '-c', 'echo first error; seq 100000; exit 3'], ['true']]);
    const runner = runnerWith(options);
    const { failure, log } = await runner.build(bot);
    expect(failure).toBe('did not build: sh exited with code 3');
    expect(log).toHaveLength(limits.buildLogChars);
    expect(log).toMatch(/^first error\n1\n2\n.*the rest of the log is cut\n$/s);
    expect((await runner.tryOut(bot))?.output).toBe(log.slice(0, limits.buildOutputChars));
  });

  test('names a program that is not there', async () => {
    const { failure } = await runnerWith(options).build(builtBy([['true'], ['no-such-compiler']]));
    expect(failure).toMatch(/^did not build: there is no program "no-such-compiler"/);
  });

  test('is ended at its time limit', async () => {
    const { failure } = await runnerWith({ ...options, limitMs: 300 }).build(builtBy('sleep 100'));
    expect(failure).toBe('did not build: it took more than 0.3 s');
  });

  test('that is stopped by the signal rejects, and leaves no process', async () => {
    const [stop, child] = [new AbortController(), straggler()];
    const runner = runnerWith({ ...options, signal: stop.signal });
    const bot = builtBy(python(`${child.python}\ntime.sleep(100)`));
    const [built, played] = [runner.build(bot), play(runner, bot)].map((work) => work.catch((error) => error));
    await expect.poll(child.pids, patiently).toHaveLength(1);
    stop.abort();
    expect([await built, await played]).toEqual([stop.signal.reason, stop.signal.reason]);
    expect(child.pids()).toEqual([]);
  });
});

describe('a build in the sandbox', () => {
  beforeEach(needsSandbox);

  test("reads and writes nothing outside, not even the bot's own folder", async () => {
    const outside = scratch({ secret: 'invite' });
    const bot = builtBy(`cat ${outside}/secret; echo x > ${outside}/planted; echo x > .build/made`);
    expect((await runnerWith(within()).build(bot)).log).not.toContain('invite');
    expect([readdirSync(outside), existsSync(join(bot.base, '.build'))]).toEqual([['secret'], false]);
    expect((await runnerWith().build(bot)).log).toBe('invite');
    expect(readdirSync(outside)).toContain('planted');
  });

  test.for([
    ['memory', 'kept = mmap.mmap(-1, 2100 << 20); time.sleep(60)', 'used more than its 2048 MiB of memory'],
    [
      'processes',
      'for _ in range(135): os.posix_spawnp("sleep", ["sleep", "60"], {})\ntime.sleep(60)',
      'used more than its 128 processes and threads',
    ],
    [
      'disk',
      "for name in 'a', '/tmp/b': os.posix_fallocate(os.open(name, os.O_CREAT | os.O_RDWR), 0, 130 << 20)",
      'used more than its 256 MiB of scratch space',
    ],
    ['disk, by a file with a hole', "open('a', 'w').truncate(1 << 40)", 'left more than 256 MiB of files'],
    ['depth', "for _ in range(100): os.mkdir('d' * 100); os.chdir('d' * 100)", 'left a path of more than 1024 bytes'],
  ])('fails past its limit on %s', async ([, code, what]) => {
    expect((await runnerWith(within()).build(builtBy(python(code)))).failure).toBe(`did not build: it ${what}`);
  });

  test('has more room than the bot itself', async () => {
    const bot = builtBy(
      python("kept = b'x' * (80 << 20); open('/tmp/a', 'wb').write(bytes(8 << 20)); time.sleep(0.2)"),
    );
    expect(await runnerWith(within({ memoryMiB: 32, scratchMiB: 1, processes: 1 })).build(bot)).toEqual({ log: '' });
  });

  test('may leave links, pipes, odd modes and a daemon, and none of them touches the arena', async () => {
    const [outside, child] = [scratch({ secret: 'invite' }), straggler()];
    const { mode } = statSync(join(outside, 'secret'));
    const leave = `${child.python}
os.symlink('${outside}/secret', 'file'); os.symlink('${outside}', 'folder'); os.symlink('loop', 'loop')
os.remove('bot.json'); os.mkfifo('bot.json'); open(b'\\xff', 'w')
os.mkdir('shut'); open('shut/in', 'w').write('42'); os.symlink('shut/in', 'own'); os.chmod('shut/in', 0o4000); os.chmod('shut', 0)`;
    const look = `tell(names=sorted(map(ascii, os.listdir('.'))), own=open('own').read(), mode=oct(os.stat('own').st_mode),
     outside=[tries(lambda: open(path)) for path in ('file', 'folder/secret')])`;
    const runner = runnerWith(within());
    const { facts, output } = await play(runner, builtBy(python(leave), look));
    expect(facts, output).toEqual({
      names: ['.build', '\\udcff', 'bot.py', 'file', 'folder', 'loop', 'own', 'shut'].map((name) => `'${name}'`),
      own: '42',
      mode: '0o100644',
      outside: [false, false],
    });
    expect(child.pids()).toEqual([]);
    await runner.close();
    expect([readFileSync(join(outside, 'secret'), 'utf8'), statSync(join(outside, 'secret')).mode]).toEqual([
      'invite',
      mode,
    ]);
  });

  test("a command that cannot be started is the bot's own fault", async () => {
    const runner = runnerWith(within());
    const withCommand = (command) => entrantIn(scratch({ 'bot.json': JSON.stringify({ command }) }), '.');
    expect((await runner.tryOut(withCommand(['no-such-program'])))?.what).toBe(
      'could not be started: there is no program "no-such-program" in the sandbox',
    );
    expect((await runner.tryOut(withCommand(['true', 'x'.repeat(200_000)])))?.what).toMatch(/more than .* 64 KiB/);
  });
});
