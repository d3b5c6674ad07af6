import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { root, start } from '../../test/support/cli.ts';
import { scratch } from '../../test/support/scratch.ts';
import { packBundle } from './bundle.ts';
import { Shelf } from './shelf.ts';

const bundleOf = (text) =>
  packBundle(
    Object.entries({ 'bot.json': '{"command": ["bot.py"]}', 'bot.py': text }).map(([path, it]) => ({
      path,
      bytes: Buffer.from(it),
      executable: false,
    })),
  );

let temporary = '';
beforeEach(() => {
  temporary = scratch();
  vi.stubEnv('TMPDIR', temporary);
  return () => vi.unstubAllEnvs();
});

function open(limits?) {
  const shelf = new Shelf(limits);
  onTestFinished(() => shelf.close());
  return Object.assign(shelf, {
    get: ({ hash, bytes }, name = 'a') => shelf.entrant(name, 'volcanoes', hash, () => bytes),
  });
}

test('calls for one hash share one unpacking, and each gets its own name', async () => {
  const [shelf, { hash, bytes }] = [open(), bundleOf('x')];
  const fetch = vi.fn(async () => bytes);
  const ask = (name) => shelf.entrant(name, 'volcanoes', hash, fetch);
  const entrants = [...(await Promise.all([ask('a'), ask('random')])), await ask('c')];
  expect(fetch).toHaveBeenCalledTimes(1);
  expect(entrants.map(({ name }) => name)).toEqual(['a', 'random', 'c']);
  for (const entrant of entrants) expect(entrant).toMatchObject({ hash, cwd: entrants[0].cwd, language: 'python' });
  expect(readdirSync(entrants[0].cwd)).toEqual(['bot.json', 'bot.py']);
  expect(entrants[0].bundle.read()).toEqual(bytes);
});

test('its folder is closed to other users, and goes on closing', async () => {
  const shelf = open();
  await shelf.get(bundleOf('x'));
  expect(readdirSync(temporary).map((name) => statSync(join(temporary, name)).mode & 0o777)).toEqual([0o700]);
  const late = shelf.get(bundleOf('y'));
  await Promise.resolve();
  shelf.close();
  await expect(late).rejects.toThrow(/closed/);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a fetch that fails or gives another bot is not remembered', async () => {
  const [shelf, bundle] = [open(), bundleOf('x')];
  await expect(shelf.entrant('a', 'volcanoes', bundle.hash, () => Promise.reject(new Error('down')))).rejects.toThrow(
    'down',
  );
  await expect(shelf.get({ ...bundleOf('y'), hash: bundle.hash })).rejects.toThrow(/do not have that hash/);
  expect(readFileSync(join((await shelf.get(bundle)).cwd, 'bot.py'), 'utf8')).toBe('x');
});

test('past its size it removes what was asked for longest ago, but nothing recent', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const shelf = open({ bytes: 2.5 * 2 ** 20, keepMs: 1000 });
  const bundles = [...'abcd'].map((letter) => bundleOf(letter.repeat(2 ** 20)));
  const folders = [];
  for (const bundle of bundles) folders.push((await shelf.get(bundle)).cwd);
  expect(folders.map(existsSync)).toEqual([true, true, true, true]);
  now.mockReturnValue(1001);
  await shelf.get(bundles[0]);
  expect(folders.map(existsSync)).toEqual([true, false, false, true]);
  const { cwd } = await shelf.get(bundles[1]);
  expect([existsSync(cwd), folders.includes(cwd)]).toEqual([true, false]);
});

test('it unpacks again what the system has cleared away', async () => {
  const [shelf, bundle] = [open(), bundleOf('x')];
  await shelf.get(bundle);
  rmSync(join(temporary, readdirSync(temporary)[0]), { recursive: true });
  expect(existsSync((await shelf.get(bundle)).cwd)).toBe(true);
});

test("a process removes its own folder at exit, and a killed one's, but not a living one's", async () => {
  const { hash, bytes } = bundleOf('x');
  const script = `import { Shelf } from ${JSON.stringify(join(root, 'dist/arena/bundles/shelf.js'))};
    const { cwd } = await new Shelf().entrant('a', 'volcanoes', '${hash}', () => Buffer.from('${bytes.toString('hex')}', 'hex'));
    console.log(cwd);
    if (process.argv[1]) setInterval(() => {}, 1000);`;
  const run = (...args) => start(process.execPath, ['--input-type=module', '-e', script, ...args], temporary);
  const [killed, living] = [run('stay'), run('stay')];
  const folders = await Promise.all([killed, living].map(async (it) => (await it.printed(/(.*)\n/))[1]));
  killed.child.kill('SIGKILL');
  await killed.finished;
  const [recent, old] = ['recent', 'theold'].map((name) => join(temporary, `matchyard-bots-00000000-1-1-${name}`));
  for (const folder of [recent, old]) mkdirSync(folder);
  utimesSync(old, 0, 0);
  expect(folders.map(existsSync)).toEqual([true, true]);
  const { stdout, code } = await run().finished;
  expect([code, ...[stdout.trim(), ...folders, recent, old].map(existsSync)]).toEqual([
    0,
    false,
    false,
    true,
    true,
    false,
  ]);
});
