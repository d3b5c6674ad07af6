import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliJson } from '../../test/support/cli.ts';
import { withNewGame } from '../../test/support/new-game.ts';
import { needs } from '../../test/support/programs.ts';
import { scratch } from '../../test/support/scratch.ts';
import { packBundle, unpackBundle } from './bundle.ts';
import { collectBot } from './collect.ts';
import { readUpload } from './upload.ts';

const textsOf = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));
const pathsOf = (...args) => collectBot(...args).map(({ path }) => path);
const manifest = '{"command": ["bot.js"]}';

function link(top, path, to) {
  mkdirSync(dirname(join(top, path)), { recursive: true });
  symlinkSync(to, join(top, path));
}

/** What Node prints for these files, in a place of their own. */
async function outputOf(files) {
  const folder = join(scratch(), 'bot');
  await unpackBundle(packBundle(files), folder);
  return execFileSync(process.execPath, ['bot.js'], { cwd: folder, encoding: 'utf8' }).trim();
}

describe('a folder', () => {
  test('comes without secrets, databases, hidden files or a virtualenv, and says which it withheld', () => {
    const names = ['.env', '.git/config', 'a/book.db', 'my-token.txt', 'venv/pyvenv.cfg', 'venv/lib/python3.11/x.py'];
    const top = scratch({ 'bot.py': '', 'a/tokenizer.py': '', ...Object.fromEntries(names.map((name) => [name, ''])) });
    link(top, 'venv/bin/python', '/nowhere');
    const withheld = [];
    expect(pathsOf(top, 'anywhere', (path) => withheld.push(path))).toEqual(['a/tokenizer.py', 'bot.json', 'bot.py']);
    expect(withheld).toEqual(['a/book.db', 'my-token.txt']);
  });

  test('brings what it imports from within reach, and runs elsewhere', async () => {
    const top = scratch({
      'team/bot/bot.json': manifest,
      'team/bot/bot.js': `console.log(require('../common'), require("./lib/a.js"));`,
      'team/bot/lib/a.js': `module.exports = require('../../../it\\'s/b.js');`,
      'team/bot/own.js': 'module.exports = 1;',
      'team/common/index.js': `module.exports = require('./n.json') + require('../bot/own');`,
      'team/common/n.json': '40',
      'team/common/unused.js': '',
      "it's/b.js": 'module.exports = "b";',
    });
    const files = collectBot(join(top, 'team/bot'), [top]);
    expect(await outputOf(files)).toBe('41 b');
    expect(files.map(({ path }) => path).filter((path) => path.startsWith('_'))).toEqual([
      '_imported/1/common/index.js',
      '_imported/1/common/n.json',
      "_imported/2/it's/b.js",
    ]);
  });

  test('brings no import from out of reach, nor a secret from within it', () => {
    const imports = [
      '../rival/bot.js',
      '../game-2/x.js',
      '../game/out.js',
      '../game/.env',
      '../game/.git/x.js',
      '../game/m.db',
    ];
    const source = [...imports, '../game/notes.txt', '../game/rules.js'].map((path) => `import '${path}';`).join('\n');
    const hidden = ['rival/bot.js', 'game-2/x.js', 'game/.env', 'game/.git/x.js', 'game/m.db', 'game/notes.txt'];
    const top = scratch({
      ...Object.fromEntries(hidden.map((path) => [path, 'SECRET'])),
      'node_modules/private/index.js': 'SECRET',
      'bot/bot.js': `${source}\nimport 'private';`,
      'game/rules.js': "import '../rival/bot.js';",
    });
    link(top, 'game/out.js', '../rival/bot.js');
    expect(pathsOf(join(top, 'bot'), [join(top, 'game')])).toEqual(['_imported/1/game/rules.js', 'bot.js', 'bot.json']);
  });

  test.each([
    ['x', '../rival/bot.js'],
    ['x', '../rival'],
    ['x', '..'],
    ['x', '.env'],
    ['x', '../game/contest.db'],
    ['x', 'nothing'],
    ['bot.json', '../rival/bot.json'],
    ['node_modules', '../rival'],
    ['node_modules/x', '../../rival'],
  ])('is refused if %s is a link to %s', (name, to) => {
    const top = scratch({
      'bot/bot.js': '',
      'bot/.env': '',
      'rival/bot.js': '',
      'rival/bot.json': 'SECRET',
      'game/contest.db': '',
    });
    link(top, `bot/${name}`, to);
    expect(() => collectBot(join(top, 'bot'), [join(top, 'game')])).toThrow(
      `"${name}" is a link to nothing that can be`,
    );
  });

  test('has copies in place of links within reach, but no circle of them', () => {
    const top = scratch({ 'bot/bot.py': '', 'common/a.py': 'a' });
    link(top, 'bot/lib', '../common');
    expect(textsOf(collectBot(join(top, 'bot'), 'anywhere'))['lib/a.py']).toBe('a');
    link(top, 'common/back', '../bot');
    expect(() => collectBot(join(top, 'bot'), 'anywhere')).toThrow(/"lib\/back" leads round in a circle/);
  });

  test('is refused if links multiply it without end', () => {
    const top = scratch({ 'bot.py': '' });
    for (let level = 0; level < 25; level++)
      for (const name of 'ab') link(top, `d${level}/${name}`, `../d${level + 1}`);
    mkdirSync(join(top, 'd25'));
    expect(() => collectBot(top, [])).toThrow(/more than 20000 files/);
  });

  test('does not wait on a pipe', (context) => {
    needs('mkfifo', context);
    const top = scratch({ 'bot.js': "import './pipe.js'" });
    execFileSync('mkfifo', ['pipe.js', 'package.json'], { cwd: top });
    expect(pathsOf(top, [])).toEqual(['bot.js', 'bot.json']);
  });

  test('brings its packages from a folder above, each with the version that it needs', async () => {
    const pack = (folder, needs, value) => ({
      [`${folder}/package.json`]: JSON.stringify({
        dependencies: Object.fromEntries(needs.map((name) => [name, '*'])),
      }),
      [`${folder}/index.js`]: `module.exports = ${value};`,
    });
    const top = scratch({
      'bot/bot.js': "require('fs'); console.log(require('@s/a'), require('b/index.js'), require('p'));",
      'bot/bot.test.js': "require('unused');",
      ...pack('node_modules/@s/a', ['b'], "require('b')"),
      ...pack('node_modules/@s/a/node_modules/b', ['@s/a'], '"old"'),
      ...pack('node_modules/b', [], '"new"'),
      ...pack('node_modules/unused', [], 0),
      ...pack('bot/node_modules/.pnpm/p@1/node_modules/p', ['q'], "require('q')"),
      ...pack('bot/node_modules/.pnpm/q@1/node_modules/q', [], '"q"'),
    });
    link(top, 'bot/node_modules/p', '.pnpm/p@1/node_modules/p');
    link(top, 'bot/node_modules/.pnpm/p@1/node_modules/q', '../../q@1/node_modules/q');
    const files = collectBot(join(top, 'bot'), 'anywhere');
    expect(await outputOf(files)).toBe('old new q');
    expect(files.filter(({ path }) => /unused|\.pnpm/.test(path))).toEqual([]);
  });

  test('that only holds a bot says which folder to name', () => {
    expect(() => collectBot(scratch({ 'v2/bot.json': manifest, 'setup.py': '' }), [])).toThrow(/such as "v2" in it/);
  });
});

describe('one file', () => {
  test('brings the scripts that it imports, and nothing else of its folder', () => {
    const top = scratch({
      'a.ts':
        "import { b } from './lib/b.js';\nimport './contest.json';\nimport './matchyard.db';\nimport './.hidden.ts';",
      'lib/b.ts': "export * from '../c';",
      'c/index.ts': '',
      ...Object.fromEntries(
        ['rival.ts', 'contest.json', 'matchyard.db', '.hidden.ts', 'bot.json'].map((name) => [name, '']),
      ),
    });
    expect(pathsOf(join(top, 'a.ts'), [])).toEqual(['a.ts', 'bot.json', 'c/index.ts', 'lib/b.ts']);
    expect(textsOf(collectBot(join(top, 'a.ts'), []))['bot.json']).toBe('{ "command": ["a.ts"] }\n');
    expect(pathsOf(join(top, 'a.ts'), 'anywhere')).toContain('contest.json');
  });

  test('in Python does too', () => {
    const modules = ['b.py', 'p/__init__.py', 'p/c.py', 'p/d.py', 'p/e.py'];
    const top = scratch({
      ...Object.fromEntries(
        [...modules, 'rival.py', 'p/unused.py', '../outside.py'].map((name) => [`bot/${name}`, '']),
      ),
      'bot/a.py':
        'import os, b as rival\r\nfrom p import (\r\n  c,  # why\r\n  d,\r\n)\nfrom .. import outside\nimport linked',
      'bot/p/c.py': 'if True: from . import e',
    });
    link(top, 'bot/linked.py', '../outside.py');
    expect(pathsOf(join(top, 'bot/a.py'), []).filter((path) => path !== 'bot.json')).toEqual(['a.py', ...modules]);
  });

  test('may be a link out of its folder only if it is trusted', () => {
    const top = scratch({ 'rival/bot.py': '' });
    link(top, 'team/bot.py', '../rival/bot.py');
    expect(() => collectBot(join(top, 'team/bot.py'), [])).toThrow(/is a link that leads out of its folder/);
    expect(pathsOf(join(top, 'team/bot.py'), 'anywhere')).toEqual(['bot.json', 'bot.py']);
  });
});

test.for([
  ['typescript', 'bot', process.execPath],
  ['python', 'bot', 'python3'],
  ['python', 'bot/bot.py', 'python3'],
])(
  'what `new bot` writes in %s for an added game plays elsewhere, sent as %s',
  async ([language, path, program], context) => {
    needs(program, context);
    const [home, away] = [await withNewGame(), scratch()];
    await cliJson(home, 'new', 'bot', 'bot', '--game', './Tile Grab', '--language', language);
    const sent = packBundle(collectBot(join(home, path), [join(home, 'Tile Grab')]));
    const arrived = packBundle(await readUpload(sent.bytes, undefined, { unpackedBytes: 2 ** 20, files: 50 }));
    expect(arrived.hash).toBe(sent.hash);
    await unpackBundle(arrived, join(away, 'entry'));
    renameSync(join(home, 'Tile Grab'), join(away, 'game'));
    const { status, forfeits } = await cliJson(away, 'match', './game', './entry', 'random', '--clock', 'off');
    expect([status, forfeits]).toEqual(['finished', []]);
  },
);

test.each(['cpp', 'java'])('what `new bot` writes in %s is sent as it is, without its build', async (language) => {
  const home = scratch();
  await cliJson(home, 'new', 'bot', '.', '--game', 'volcanoes', '--language', language);
  const written = readdirSync(home).filter((name) => name !== '.gitignore');
  link(home, '.build/bot', '/nowhere');
  expect(textsOf(collectBot(home, []))).toEqual(
    Object.fromEntries(written.map((name) => [name, readFileSync(join(home, name), 'utf8')])),
  );
});
