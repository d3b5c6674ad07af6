import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { codeBlocks, projectErrors, typeErrors } from '../support/bots.ts';
import { root, start } from '../support/cli.ts';
import { needs } from '../support/programs.ts';
import { scratch } from '../support/scratch.ts';

const [readmeBot] = codeBlocks(readFileSync(join(root, 'README.md'), 'utf8'), 'ts');

// A user's shell has none of what npm sets for its scripts. Where SQLite must be compiled, -O0 saves minutes.
const fromNpm =
  /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|allow_scripts))|INIT_CWD|NODE_ENV|VITEST)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !fromNpm.test(name))),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};

async function run(folder, command, ...args) {
  const { code, stdout, stderr } = await start(command, args, folder, env).finished;
  expect(code, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A git repository with the source as it is now, committed or not, and nothing installed or built. */
async function freshClone() {
  const clone = scratch();
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(clone, file));
  }
  await run(clone, 'git', 'init', '-q');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-qm', 'test');
  return clone;
}

/** Starts a server, and gives its address. npm passes no signal on through its shell, so the group gets it. */
async function serving(folder, command, ...args) {
  const running = start(command, args, folder, env, { detached: true });
  onTestFinished(() => void process.kill(-running.child.pid, 'SIGKILL'));
  const [url] = await running.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { ...running, url };
}

async function expectReplay(url, id) {
  const page = await (await fetch(`${url}/matches/${id}`)).text();
  const script = await fetch(url + /<script[^>]* src="([^"]+)"/.exec(page)[1]);
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  expect(await (await fetch(`${url}/api/matches/${id}/gamelog`)).json()).toMatchObject({
    id,
    status: 'finished',
    forfeits: [],
  });
}

test.for(['npm pack', 'a git URL'])(
  "installed from %s into an empty folder, it plays a user's bot and serves the replay",
  async (from, context) => {
    needs('git', context);
    needs('python3', context);
    const folder = scratch();
    const source =
      from === 'npm pack'
        ? join(folder, (await run(root, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim())
        : `git+${pathToFileURL(await freshClone())}`;
    await run(folder, 'npm', 'init', '-y');
    await run(folder, 'npm', 'install', source);
    writeFileSync(join(folder, 'bot.ts'), readmeBot);
    expect(await typeErrors(folder, ['bot.ts'])).toBe('');

    const { id } = JSON.parse(
      await run(folder, 'npx', '--no', 'matchyard', 'match', 'volcanoes', 'bot.ts', 'starter', '--json'),
    );
    const { url } = await serving(folder, 'npx', '--no', 'matchyard', 'serve', '--port', '0');
    await expectReplay(url, id);

    await run(folder, 'npx', '--no', 'tsx', 'bot.ts', url, '--opponent', 'random');
    const { items } = await (await fetch(`${url}/api/matches`)).json();
    expect(items.map(({ players }) => players.map(({ name }) => name).join())).toEqual(['bot,random', 'bot,starter']);
    const exports =
      "for (const name of ['sdk', 'protocol', 'kit', 'games/volcanoes']) await import('matchyard/' + name)";
    await run(folder, 'node', '--input-type=module', '-e', exports);

    const matchyard = (...args) => run(folder, 'npx', '--no', 'matchyard', ...args);
    await matchyard('new', 'game', 'ours');
    await matchyard('new', 'bot', 'ts', '--game', './ours');
    await matchyard('new', 'bot', 'py', '--game', 'volcanoes', '--language', 'python');
    // An author's own `npm install` must keep the link to Matchyard, and fetch none.
    await run(join(folder, 'ts'), 'npm', 'install');
    expect(realpathSync(join(folder, 'ts/node_modules/matchyard'))).toBe(
      realpathSync(join(folder, 'node_modules/matchyard')),
    );
    for (const project of ['ours', 'ts']) expect(await projectErrors(join(folder, project))).toBe('');
    for (const [game, bot] of [
      ['./ours', 'ts'],
      ['volcanoes', 'py'],
    ]) {
      expect(JSON.parse(await matchyard('match', game, bot, 'mcts:ms=5', '--json')).forfeits).toEqual([]);
    }
    expect(await (await fetch(`${url}/api/games/ours/page.js`)).text()).toMatch(/as drawing\b/);
  },
);

test("on a fresh clone npm start is all it takes, and the README's bot then plays a round robin", async (context) => {
  needs('git', context);
  const clone = await freshClone();
  const server = await serving(clone, 'npm', 'start', '--', '--port', '0');
  await server.printed(/A demo tournament/);

  writeFileSync(join(clone, 'bot.ts'), readmeBot);
  const printed = await run(
    clone,
    'npx',
    'matchyard',
    'tournament',
    'volcanoes',
    'bot.ts',
    'starter',
    'random',
    '--json',
  );
  const { matches } = JSON.parse(printed);
  expect(matches).toHaveLength(6);
  for (const { id } of matches) await expectReplay(server.url, id);
  await run(clone, 'npx', 'matchyard', 'new', 'bot', 'mybot', '--game', 'volcanoes');
  expect(await run(clone, 'npx', 'matchyard', 'match', 'volcanoes', './mybot', 'starter')).not.toContain('crash');
  expect(await run(clone, 'git', 'status', '--porcelain')).toBe('?? bot.ts\n?? mybot/\n');
});
