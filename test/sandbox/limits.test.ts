import { beforeEach, describe, expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { sdkBot } from '../support/bots.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';
import { botThat, entrantIn, play, runnerWith, within } from './arena.ts';

beforeEach(needsSandbox);

/** Under the name "patient", a bot keeps what it took until it is caught. Otherwise it does for a few looks. */
const hold = "time.sleep(60 if os.environ['MATCHYARD_NAME'] == 'patient' else 0.8)";

const children = (count: number, each: string) => `for _ in range(${count}):
    if os.fork() == 0:
        ${each}; time.sleep(60); os._exit(0)`;

const fill = (file: string, MiB: number) => `with open('${file}', 'wb') as f: f.write(bytes(${MiB} << 20))`;

const memory = [{ memoryMiB: 64 }, { memoryMiB: 256 }, '64 MiB of memory'] as const;
const processes = [{ processes: 8 }, { processes: 64 }, '8 processes and threads'] as const;
const scratchSpace = [{ scratchMiB: 4 }, { scratchMiB: 16 }, '4 MiB of scratch space'] as const;

describe('a bot forfeits, and plays on under a higher limit, with', () => {
  test.for([
    ['memory of its own', "kept = b'x' * (100 << 20)", ...memory],
    ['memory that is spread over its children', children(4, "kept = b'x' * (25 << 20)"), ...memory],
    ['a shared map', "kept = mmap.mmap(-1, 100 << 20)\nfor _ in range(100): kept.write(b'x' * (1 << 20))", ...memory],
    [
      'a shared map whose pages it has let go of',
      "kept = mmap.mmap(-1, 100 << 20)\nfor _ in range(100): kept.write(b'x' * (1 << 20)); kept.madvise(mmap.MADV_DONTNEED)",
      ...memory,
    ],
    ['many small shared maps', 'kept = [mmap.mmap(-1, 4096) for _ in range(20)]', ...memory],
    ['sockets, for what they can hold', 'kept = [socket.socketpair() for _ in range(150)]', ...memory],
    ['children', children(12, 'pass'), ...processes],
    [
      'threads',
      'for _ in range(12): threading.Thread(target=time.sleep, args=[60], daemon=True).start()',
      ...processes,
    ],
    ['more children than the kernel grants', children(40, 'pass'), ...processes],
    ['a large file', fill('/tmp/a', 8), ...scratchSpace],
    ['files in /tmp and /dev/shm together', `${fill('/tmp/a', 3)}\n${fill('/dev/shm/b', 3)}`, ...scratchSpace],
  ] as const)('%s', async ([, deed, low, high, limit]) => {
    const bot = botThat(`${deed}\n${hold}`);
    const [caught, control] = await Promise.all([
      play(runnerWith(within(low)), { ...bot, name: 'patient' }),
      play(runnerWith(within(high)), bot),
    ]);
    expect(caught.forfeits).toEqual([`crash: patient used more than its ${limit}`]);
    expect(control.forfeits, control.output).toEqual([]);
    expect(control.summary.status).toBe('finished');
  });
});

test('memory that children share with their parent counts once', async () => {
  const bot = botThat(`kept = b'x' * (40 << 20)\n${children(4, 'pass')}\n${hold}`);
  expect((await play(runnerWith(within({ memoryMiB: 100 })), bot)).forfeits).toEqual([]);
});

test("Python's pools of processes work", async () => {
  const bot = botThat(
    'import multiprocessing\nwith multiprocessing.get_context("fork").Pool(2) as pool: tell(sizes=pool.map(abs, [-1, 2]))',
  );
  expect((await play(runnerWith(within()), bot)).facts).toEqual({ sizes: [1, 2] });
});

test('a bot may fill its scratch space to the brim', async () => {
  const bot = botThat(`${fill('/tmp/a', 4)}\n${hold}`);
  expect((await play(runnerWith(within({ scratchMiB: 4 })), bot)).forfeits).toEqual([]);
});

test('empty files have a limit too', async () => {
  const bot = botThat("for n in range(51_000): os.mknod(f'/tmp/{n}')\ntime.sleep(60)");
  expect((await play(runnerWith(within()), bot)).forfeits).toEqual([
    'crash: bot used more than its 50000 files of scratch space',
  ]);
});

test('the kernel refuses what is far past a limit, however seldom the arena looks', async () => {
  const bot = botThat(`import resource
tell(processes=resource.getrlimit(resource.RLIMIT_NPROC), room=os.statvfs('/tmp').f_blocks * os.statvfs('/tmp').f_bsize,
     reserves=tries(lambda: mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE)))`);
  const { facts } = await play(runnerWith(within({ memoryMiB: 64, processes: 8, scratchMiB: 4 })), bot);
  expect(facts).toEqual({ processes: [24, 24], room: 4 * 2 ** 20 + 65_536, reserves: false });
  expect((await play(runnerWith(), bot)).facts.reserves).toBe(true);
});

test('two bots do not share one allowance of processes', async () => {
  // Together they are past the 46 at which the kernel refuses either.
  const bot = botThat(undefined, children(27, 'pass'));
  const { forfeits, summary } = await play(runnerWith(within({ processes: 30 })), bot, undefined, bot);
  expect([forfeits, summary.status]).toEqual([[], 'finished']);
});

test('a bot that prints too much forfeits, and does not without the sandbox', async () => {
  const half = limits.sandboxOutputBytes / 2 ** 21 + 1;
  const bot = botThat(`for _ in range(${half}):
    for stream in sys.stdout, sys.stderr: print('x' * (1 << 20), file=stream, flush=True)`);
  expect((await play(runnerWith(within()), bot)).forfeits).toEqual([
    'crash: bot printed more than its 64 MiB of output',
  ]);
  expect((await play(runnerWith(), bot)).forfeits).toEqual([]);
});

describe('the limit is named where a refusal of memory', () => {
  test('ends a raw bot', async () => {
    const { forfeits, output } = await play(runnerWith(within({ memoryMiB: 64 })), botThat('bytes(3 << 30)'));
    expect(forfeits).toEqual(['crash: bot used more than its 64 MiB of memory']);
    expect(output).toContain('MemoryError');
  });

  test('is caught by the SDK', async () => {
    const bot = entrantIn(scratch({ 'bot.js': sdkBot({ turn: 'new ArrayBuffer(3 * 2 ** 30);' }) }), 'bot.js');
    const { forfeits, output } = await play(runnerWith(within({ memoryMiB: 256 })), bot);
    expect(forfeits).toEqual(['crash: bot used more than its 256 MiB of memory']);
    expect(output).toContain('bot.js:5');
  });
});

test.for([
  ['sys.exit(3)', 'exited with code 3'],
  ['os.abort()', 'was killed by SIGABRT'],
  // Were this blamed on the sandbox, a bot could have any match that it is losing played again.
  ['os.kill(0, 9)', 'was killed by SIGKILL'],
])('a bot that ends by %s is told as it is outside', async ([deed, what]) => {
  expect((await play(runnerWith(within()), botThat(deed))).forfeits).toEqual([`crash: bot ${what}`]);
});
