import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { members, tar, zip } from '../../test/support/archives.ts';
import { needs } from '../../test/support/programs.ts';
import { scratch } from '../../test/support/scratch.ts';
import { packBundle } from './bundle.ts';
import { collectBot } from './collect.ts';
import { readUpload } from './upload.ts';

const most = { unpackedBytes: 2 ** 20, files: 20 };
const manifest = '{ "command": ["bot.py"] }\n';
const bot = { 'bot.json': manifest, 'bot.py': 'import lib.eval', 'lib/eval.py': 'x = 1' };
const under = (folder, files = bot) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [folder + path, it]));
const textsOf = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));
const read = async (bytes, name?) => textsOf(await readUpload(bytes, name, most));

async function refusalOf(bytes, name?) {
  const error = await readUpload(bytes, name, most).catch((error) => error);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).not.toContain(tmpdir());
  return `${error.code}: ${error.message}`;
}

describe.each([
  ['zip', zip],
  ['tar', tar],
  ['tar.gz', (entries) => gzipSync(tar(entries))],
])('a %s', (_, pack) => {
  const many = (folder) => Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`${folder}/f${at}.py`, '']));

  test.each([
    ['as it is', bot],
    ['in a folder', under('my bot/')],
    ['in several', under('home/ada/contest/v2/')],
    ['after ./', under('./')],
    [
      'with backslashes',
      Object.fromEntries(Object.entries(bot).map(([path, it]) => [`v2\\${path.replace('/', '\\')}`, it])),
    ],
    [
      'from Finder',
      { ...under('v2/'), ...under('__MACOSX/v2/._'), '.DS_Store': '', 'v2/._bot.py': '', 'v2/Icon\r': '' },
    ],
    ['from Explorer', { ...bot, 'Thumbs.db': '', 'desktop.ini': '', 'bot.py:Zone.Identifier': '' }],
    [
      'in a repository, beside other things',
      { ...under('repo/bot/'), 'repo/README.md': '', 'repo/tools/old/bot.json': '' },
    ],
    ['with .git, caches and an old build', { ...bot, ...many('.git'), ...many('lib/__pycache__'), ...many('.build') }],
    [
      'with secrets',
      { ...bot, '.env': '', 'prod.env': '', 'token.txt': '', 'matchyard.db': '', 'matchyard.db-wal': '' },
    ],
    [
      'with a virtualenv',
      { ...bot, 'env/pyvenv.cfg': '', ...many('env/lib/python3.12/site-packages'), 'env/bin/pip': '' },
    ],
    ['that is a virtualenv', { ...bot, 'pyvenv.cfg': '', ...many('Lib/site-packages'), 'Scripts/pip.exe': '' }],
    ['with all of Matchyard', { ...bot, ...many('node_modules/matchyard'), 'node_modules/matchyard/t/bot.json': '' }],
    ['with no bot.json', under('v2/', { 'bot.py': bot['bot.py'], 'lib/eval.py': bot['lib/eval.py'] })],
  ])('gives the bot %s, whatever the file is called', async (_, files) => {
    expect(await read(pack(members(files)), 'misnamed.py')).toEqual(bot);
  });

  test('keeps the packages that the bot needs, and not those that only Matchyard does', async () => {
    const needing = (...names) =>
      JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) });
    const kept = {
      'package.json': needing('matchyard', 'heap'),
      'node_modules/heap/package.json': needing('@x/both'),
      'node_modules/heap/token.txt': '',
      'node_modules/@x/both/package.json': needing(),
      'node_modules/undeclared/index.js': '',
    };
    const ours = {
      'node_modules/matchyard/package.json': needing('fastify', '@x/both'),
      'node_modules/fastify/package.json': needing('pino'),
      'node_modules/pino/index.js': '',
      'node_modules/@types/node/index.d.ts': '',
    };
    expect(await read(pack(members({ ...bot, ...kept, ...ours })))).toEqual({ ...bot, ...kept });
  });

  test('leaves out what the build writes', async () => {
    const files = { 'bot.json': '{"build": ["make"], "outputs": ["./out/"], "command": ["out/bot"]}', 'outer.c': '' };
    expect(await read(pack(members({ ...files, ...many('out') })))).toEqual(files);
  });

  test('keeps modes, and makes executable what bot.json starts', async () => {
    const files = { 'bot.json': '{"build": ["./make.sh"], "command": ["./run"]}', 'make.sh': '', run: '', data: '' };
    const got = await readUpload(pack([...members(files), { name: 'tool', mode: 0o104755 }]), undefined, most);
    expect(got.filter((it) => it.executable).map((it) => it.path)).toEqual(['make.sh', 'run', 'tool']);
  });

  test.each([
    ['/etc/x', /"\/etc\/x" is an absolute path/],
    ['\\\\host\\share\\x', /is an absolute path/],
    ['C:\\x', /"C:\\x" is an absolute path/],
    ['./c:x', /is an absolute path/],
    ['../x', /"\.\.\/x" has "\.\." in its path/],
    ['lib/../../x', /has "\.\."/],
    ['lib\\..\\..\\x', /has "\.\."/],
    ['.git/../../x', /has "\.\."/],
    ['bot.py', /"bot.py" is there twice/],
    ['./lib//eval.py', /"lib\/eval.py" is there twice/],
    ['lib', /"lib" is both a file and a folder/],
    ['bot.py/x', /"bot.py" is both a file and a folder/],
    ['a\u001b[2Jb', /"a\\u001b\[2Jb" has a backslash or a control character/],
    [`${'a/'.repeat(limits.uploadDepth + 1)}x`, /^too-large: .* folders deep/],
    [`${'abcdefghijklmnopqrstuvwxyz/'.repeat(20)}x`, /^too-large: .* more than 512 characters/],
    ['é'.repeat(128), /^too-large: .* more than 255 bytes/],
  ])('with the entry %j is refused', async (name, words) => {
    expect(await refusalOf(pack([...members(bot), { name }]))).toMatch(words);
  });

  const link = (name, to) =>
    pack === zip ? { name, data: to, mode: 0o120777 } : { name, type: 'SymbolicLink', link: to };

  test.each(['/etc/hostname', '../outside.txt', '../../outside.txt', 'lib', '.env', 'data', 'nothing'])(
    'with a link to %s is refused',
    async (to) => {
      const files = members({ ...under('v2/'), 'v2/.env': 'secret', 'outside.txt': 'secret' });
      expect(await refusalOf(pack([...files, link('v2/data', to)]))).toMatch(
        /"data" is a symbolic link that leads to no/,
      );
    },
  );

  test('cannot write through a link', async () => {
    const entries = [...members(bot), link('out', '/'), { name: 'out/x' }];
    expect(await refusalOf(pack(entries))).toMatch(/"out" is both a file and a folder/);
  });

  test('gives a copy for a link to a file of the bot, and passes over the links of `new bot`', async () => {
    const links = [link('v2/lib/main.py', '../bot.py'), link('v2/node_modules/matchyard', '/opt/matchyard')];
    const more = ['tsx', '@types/node', '.bin/tsx'].map((name) => link(`v2/node_modules/${name}`, '/opt/x'));
    expect(await read(pack([...members(under('v2/')), ...links, ...more]))).toEqual({
      ...bot,
      'lib/main.py': bot['bot.py'],
    });
  });

  test('counts those copies', async () => {
    const entries = [...members({ ...bot, half: Buffer.alloc(600_000) }), link('again', 'half')];
    expect(await refusalOf(pack(entries))).toMatch(/^too-large: the bot unpacks to more than the 1 MiB/);
  });

  test('with a device is refused', async () => {
    const device = { name: 'disk', mode: 0o060644, type: 'BlockDevice' };
    expect(await refusalOf(pack([...members(bot), device]))).toMatch(/"disk" is a device or pipe/);
  });

  test('is taken up to each limit, and past it is told what takes the room', async () => {
    const room = most.unpackedBytes - Object.values(bot).join('').length;
    const sized = (size) => pack(members({ ...bot, 'data/book': Buffer.alloc(size) }));
    expect((await read(sized(room)))['data/book']).toHaveLength(room);
    expect(await refusalOf(sized(room + 1))).toMatch(/^too-large: .*"data" takes/);
    const counted = (count) => pack([...members(bot), ...members(many('data')).slice(0, count - 3)]);
    expect(Object.keys(await read(counted(20)))).toHaveLength(20);
    expect(await refusalOf(counted(21))).toMatch(
      /^too-large: the bot has 21 files, where 20 .* 18 of them are in "data"/,
    );
  });

  test('that is cut short anywhere is refused', async () => {
    const whole = pack(members(bot));
    for (const share of [0.2, 0.4, 0.5, 0.75, 0.99]) {
      expect(await refusalOf(whole.subarray(0, whole.length * share))).toMatch(/is damaged: /);
    }
  });

  test.each([
    [{ 'bot.json': '{"command": "python3 bot.py"}' }, /must be a list/],
    [{ 'bot.json': '{"comand": ["bot.py"]}' }, /did you mean "command"/],
    [{ 'bot.json': '{"command": ["bot.py"],}' }, /^bad-request: bot.json is not JSON/],
    [{ 'bot.json': manifest, 'Bot.py': '' }, /runs "bot.py", and the bot has no such file; capitals count/],
    [{ 'bot.json': '{"command": [".build/bot"]}', '.build/bot': '' }, /which is left out of a bot; add a "build"/],
    [{ 'bot.json': ' '.repeat(limits.manifestBytes + 1) }, /^too-large: bot.json is larger/],
    [{ 'bot.json.txt': manifest, 'bot.py': '' }, /rename "bot.json.txt"/],
    [{ 'bot.py': '', 'bot.ts': '' }, /no bot.json .* add one like \{"command": \["bot.ts"\]\}/],
    [{ 'bot.cpp': '', 'plot.py': '', 'tools/bot.py': '' }, /no bot.json .*"g\+\+"/],
    [{ ...under('new/'), ...under('old/') }, /a bot in "new\/" and another in "old\/"/],
    [{ 'bot.zip': '' }, /another archive, "bot.zip"/],
    [{ '.git/HEAD': '' }, /no files of a bot/],
    [
      { 'bot.ts': "import { rules as game } from '../Tile Grab/rules.ts';" },
      /imports "\.\.\/Tile Grab\/rules.ts", from outside/,
    ],
  ])('that the runner could not start is refused, case %#', async (files, words) => {
    expect(await refusalOf(pack(members(files)))).toMatch(words);
  });

  test('may have a bot.json as Notepad or PowerShell saves it', async () => {
    for (const encoding of ['utf8', 'utf16le']) {
      const saved = Buffer.from(`\ufeff${manifest.replace('\n', '\r\n')}`, encoding);
      expect(Object.keys(await read(pack(members({ ...bot, 'bot.json': saved }))))).toEqual(Object.keys(bot));
    }
  });
});

describe('a zip', () => {
  const withEntry = (entry) => zip([...members(bot), { name: 'book', ...entry }]);

  test.each([
    ['holds more than it says', { data: Buffer.alloc(2 ** 24), size: 100 }, /"book" does not unpack to the size/],
    ['holds less than it says', { data: 'x', size: 100 }, /"book" does not unpack to the size/],
    ['says that it is huge', { data: 'x', size: 2 ** 32 - 2 }, /^too-large: .*"book" takes 4096 MiB/],
    ['has a wrong checksum', { data: 'x', crc: 1 }, /"book" fails its checksum/],
    ["shares another's data", { data: bot['bot.py'], sharing: 1 }, /"book" overlaps another entry/],
    ['is encrypted', { data: 'x', flags: 1 }, /"book" .* encrypted; make one with no password/],
    ['is encrypted with AES', { data: 'x', flags: 1, method: 99 }, /encrypted; make one with no password/],
    ['is compressed with LZMA', { data: 'x', method: 14 }, /"book" is compressed in a way/],
  ])('is refused if an entry %s', async (_, entry, words) => {
    expect(await refusalOf(withEntry(entry))).toMatch(words);
  });

  test('never unpacks what it leaves out', async () => {
    expect(await read(withEntry({ name: '.git/pack', data: 'x', size: 2 ** 31, crc: 1 }))).toEqual(bot);
  });

  test.each([
    ['marked as UTF-8', { name: 'café', flags: 0x800 }],
    ['in UTF-8 with a separate accent, as on a Mac', { name: 'cafe\u0301' }],
    ['in the code page of Explorer', { name: Buffer.from([0x63, 0x61, 0x66, 0x82]) }],
  ])('may have a name %s', async (_, entry) => {
    expect(await read(withEntry(entry))).toEqual({ ...bot, café: '' });
  });

  test('may have names that mean something to JavaScript', async () => {
    const files = await readUpload(withEntry({ name: '__proto__' }), undefined, most);
    expect(files.map(({ path }) => path)).toContain('__proto__');
  });
});

describe('a tar', () => {
  test('is refused at a header that claims too much, and at a hard link that leads out', async () => {
    const huge = tar([...members(bot), { name: '.git/pack', size: 2 ** 31 }]);
    expect(await refusalOf(huge)).toMatch(/^too-large: the archive unpacks to more than 1024 MiB, with ".git\/pack"/);
    for (const link of ['/etc/hostname', '../x']) {
      expect(await refusalOf(tar([...members(bot), { name: 'x', type: 'Link', link }]))).toMatch(/"x" is a hard link/);
    }
  });

  test('is unpacked only so far, while timers go on', async () => {
    const zeros = gzipSync(Buffer.alloc(2 ** 24));
    const bomb = Buffer.concat([gzipSync(tar(members(bot))), ...Array(1000).fill(zeros)]);
    let ticks = 0;
    const timer = setInterval(() => ticks++, 1);
    expect(await refusalOf(bomb).finally(() => clearInterval(timer))).toMatch(
      /^too-large: the archive unpacks to more/,
    );
    expect(ticks).toBeGreaterThan(20);
  });

  test('is not looked for under a second layer of gzip', async () => {
    expect(await refusalOf(gzipSync(gzipSync(tar(members(bot)))))).toMatch(/holds no tar archive/);
  });
});

describe('one file', () => {
  test.each(['bot.py', 'My Bot.ts', 'a.mjs'])('%s is given a bot.json', async (name) => {
    const files = await read(Buffer.from('1'), `C:\\fakepath\\${name}`);
    expect(files).toEqual({ [name]: '1', 'bot.json': `{ "command": ["${name}"] }\n` });
  });

  test.each([
    ['Rar!\x1a\x07\x01\0', 'bot.rar', /RAR archives cannot be read here; send a zip/],
    ["7z\xbc\xaf'\x1c\0\x04", 'bot.zip', /7z archives cannot be read here/],
    ['', 'bot.py', /the upload is empty/],
    ['int main() {}', 'bot.cpp', /"bot.cpp" is neither .* with a bot.json/],
    ['<html>', 'bot.zip', /"bot.zip" is neither an archive nor a script/],
    ['x = 1', undefined, /no file name/],
    ['\xff\xfex\0', 'bot.py', /save it as UTF-8/],
    ['x'.repeat(2 ** 20 + 1), 'bot.py', /^too-large/],
  ])('is refused in plain words, case %#', async (text, name, words) => {
    expect(await refusalOf(Buffer.from(text, 'latin1'), name)).toMatch(words);
  });
});

test.for([
  ['tar', 'czf', '-', 'bot'],
  ['tar', 'cf', '-', '--format=pax', '-C', 'bot', '.'],
  ['git', '-C', 'bot', 'archive', '--prefix=bot-main/', '--format=tar.gz', 'HEAD'],
  ['git', '-C', 'bot', 'archive', '--prefix=bot-main/', '--format=zip', 'HEAD'],
  [
    'python3',
    '-c',
    'import shutil, sys; sys.stdout.buffer.write(open(shutil.make_archive("a", "zip", ".", "bot"), "rb").read())',
  ],
])('what %s %s makes of a folder has the hash of that folder, case %#', async ([program, ...args], context) => {
  for (const it of ['git', program]) needs(it, context);
  const long = `données/${'long name '.repeat(15)}.txt`;
  const top = scratch(under('bot/', { ...bot, [long]: 'x', 'run.sh': '', '.env': 'secret', '.gitignore': 'venv' }));
  const run = (command, ...words) => execFileSync(command, words, { cwd: top });
  chmodSync(join(top, 'bot/run.sh'), 0o755);
  linkSync(join(top, 'bot/bot.py'), join(top, 'bot/hard.py'));
  symlinkSync('lib/eval.py', join(top, 'bot/soft.py'));
  mkdirSync(join(top, 'bot/empty'));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [
    ['init', '-q'],
    ['add', '.'],
    [...author, 'commit', '-qm', 'Start'],
  ])
    run('git', '-C', 'bot', ...words);
  const uploaded = await readUpload(run(program, ...args), undefined, most);
  expect(uploaded.map(({ path }) => path)).toEqual([
    'bot.json',
    'bot.py',
    long,
    'hard.py',
    'lib/eval.py',
    'run.sh',
    'soft.py',
  ]);
  expect(packBundle(uploaded).hash).toBe(packBundle(collectBot(join(top, 'bot'), [])).hash);
});
