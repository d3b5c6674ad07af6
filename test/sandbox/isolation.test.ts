import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cliPath, root, start } from '../support/cli.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';
import { botThat, entrantIn, factsIn, play, pythonBot, runnerWith, within } from './arena.ts';
import { patiently, straggler } from './processes.ts';

beforeEach(needsSandbox);

/** What a bot finds in the sandbox, and what it finds without one. */
async function insideAndOut(bot) {
  const inside = await play(runnerWith(within()), bot);
  expect(inside.forfeits, inside.output).toEqual([]);
  return [inside.facts, (await play(runnerWith(), bot)).facts];
}

const reads = (paths: string[]) =>
  `tell(read=[path for path in ${JSON.stringify(paths)} if tries(lambda: open(path, 'rb').read(1))])`;

test('a bot reaches no listener of this machine', async () => {
  const file = join(scratch(), 'socket');
  const servers = [{ host: '127.0.0.1', port: 0 }, { path: file }].map((at) =>
    createServer((socket) => socket.destroy()).listen(at),
  );
  onTestFinished(() => servers.forEach((server) => void server.close()));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const bot = botThat(`reach = lambda family, at: tries(lambda: socket.socket(family).connect(at))
tell(port=reach(socket.AF_INET, ('127.0.0.1', ${(servers[0].address() as AddressInfo).port})),
     file=reach(socket.AF_UNIX, '${file}'))`);
  const [inside, outside] = await insideAndOut(bot);
  expect(inside).toMatchObject({ port: false, file: false });
  expect(outside).toMatchObject({ port: true, file: true });
});

test('a one-file bot sees nothing of the folder that it lies in, nor of the checkout', async () => {
  const secrets = { 'matchyard.db': 'rows', 'contest.yaml': 'invite', 'rival.py': 'code' };
  const folder = scratch(secrets);
  const names = Object.keys(secrets);
  const paths = [...names, ...names.map((name) => join(folder, name)), join(root, 'README.md')];
  const bot = { ...botThat(reads([...paths, '/node_modules/matchyard/README.md'])), cwd: folder };
  symlinkSync(join(folder, 'rival.py'), join(bot.base, 'rival.py'));
  expect(await insideAndOut(bot)).toEqual([{ read: [] }, { read: paths }]);
});

test("a link in a bot's folder brings in nothing from outside it", async () => {
  const folder = scratch({
    'contest.yaml': 'invite',
    'team/bot.json': '{"command": ["bot.py"]}',
    'team/bot.py': pythonBot(reads(['link', 'bot.json'])),
  });
  symlinkSync('../contest.yaml', join(folder, 'team/link'));
  const bot = entrantIn(folder, 'team');
  const inside = await play(runnerWith(within()), bot);
  expect(inside.facts?.read ?? []).not.toContain('link');
  expect(inside.facts?.read[0] ?? inside.forfeits[0]).toMatch(/^bot.json$|did not build: .*link/);
  expect((await play(runnerWith(), bot)).facts.read).toContain('link');
});

test('the database and the other bot are covered even in a folder that sandboxes are shown', async () => {
  const shown = scratch({ 'tool.txt': 'public', 'teams/rival.py': pythonBot(), 'work/contest.yaml': 'invite' });
  const paths = ['tool.txt', 'results.sqlite', 'results.sqlite-wal', 'teams/rival.py', 'work/contest.yaml'].map(
    (path) => join(shown, path),
  );
  const bot = join(scratch({ 'bot.py': pythonBot(reads(paths)) }), 'bot.py');
  const env = { ...process.env, MATCHYARD_SANDBOX_PATHS: shown };
  async function read(...flags: string[]) {
    const args = [cliPath, 'match', 'volcanoes', bot, `rival=${paths[3]}`, `--db=${paths[1]}`, ...flags];
    return factsIn((await start(process.execPath, args, join(shown, 'work'), env).finished).stderr).read;
  }
  await start('chmod', ['-R', 'a+rX', shown], shown).finished;
  expect(await read('--sandbox')).toEqual([paths[0]]);
  expect(await read()).toEqual(paths);
});

test("the database and the other bot are left out of a bot's folder that holds them", async () => {
  const paths = ['results.sqlite', 'old/bot.py', 'bot.json'];
  const files = { 'bot.json': '{"command": ["bot.py"]}', 'bot.py': pythonBot(reads(paths)) };
  const folder = scratch({ ...files, 'old/bot.py': pythonBot(), 'results.sqlite': 'rows' });
  const [bot, rival] = [entrantIn(folder, '.'), entrantIn(folder, 'old/bot.py')];
  const runner = runnerWith({ ...within(), hidden: [join(folder, 'results.sqlite')] });
  expect((await play(runner, bot, undefined, rival)).facts.read).toEqual(['bot.json']);
  expect((await play(runnerWith(), bot, undefined, rival)).facts.read).toEqual(paths);
});

test('a bot can write to its scratch space and nowhere else, and finds that empty in its next match', async () => {
  const bot =
    botThat(`folders = {'.', '/', '/dev', '/dev/shm', '/tmp'} | {line.split()[1] for line in open('/proc/mounts')}
left = os.path.exists('/tmp/mark')
tell(left=left, writable=sorted(f for f in folders if tries(lambda: open(f + '/mark', 'w'))),
     edits=tries(lambda: open(__file__, 'a')), unlocks=tries(lambda: os.chmod(__file__, 0o777)))`);
  const runner = runnerWith(within());
  for (const _ of [1, 2]) {
    const { facts } = await play(runner, bot);
    expect(facts).toEqual({ left: false, writable: ['/dev/shm', '/tmp'], edits: false, unlocks: false });
  }
  const writer = botThat("open('mark', 'w')");
  expect((await play(runner, writer)).output).toContain('Read-only file system');
  expect(existsSync(join(writer.base, 'mark'))).toBe(false);
  await play(runnerWith(), writer);
  expect(existsSync(join(writer.base, 'mark'))).toBe(true);
});

test("a bot has nothing of the arena's environment, and sees none of its processes", async () => {
  vi.stubEnv('MATCHYARD_TOKEN', 'made-up-secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  const bot = botThat(`tell(token='made-up-secret' in str(os.environ), arena=os.path.exists('/proc/${process.pid}/fd'),
     first=tries(lambda: open('/proc/1/environ')) and 'made-up-secret' in open('/proc/1/environ').read(),
     processes=sum(name.isdigit() for name in os.listdir('/proc')))`);
  const [inside, outside] = await insideAndOut(bot);
  expect(inside).toEqual({ token: false, arena: false, first: false, processes: 2 });
  expect(outside).toMatchObject({ token: true, arena: true });
});

test('a bot can make no user namespace, and no memory that is outside its count', async () => {
  const bot = botThat(`import subprocess
tell(namespace=subprocess.run(['unshare', '--user', 'true']).returncode == 0, memfd=tries(lambda: os.memfd_create('x')))`);
  const [inside, outside] = await insideAndOut(bot);
  expect(inside).toEqual({ namespace: false, memfd: false });
  expect(outside.memfd).toBe(true);
});

test('seen from this machine, a bot is not root and has no capabilities, and its children end with its match', async () => {
  const child = straggler();
  const runner = runnerWith(within());
  const played = play(runner, botThat(`${child.python}\nos.wait()\n${child.python}`));
  await expect.poll(child.pids, patiently).toHaveLength(1);
  const [pid] = child.pids();
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  // The bot waits for this, and then leaves another child behind.
  process.kill(pid, 'SIGKILL');
  expect((await played).forfeits).toEqual([]);
  await expect.poll(child.pids, patiently).toEqual([]);

  expect(status).toMatch(/^Uid:(\t[1-9]\d*){4}$/m);
  expect(status).toMatch(/^Gid:(\t[1-9]\d*){4}$/m);
  expect(status.match(/^Cap\w+:\t0+$/gm)).toHaveLength(5);
  expect(status).toMatch(/^NoNewPrivs:\t1$/m);
});
