import { readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, packBundle, unpackBundle } from '../../arena/bundles/bundle.ts';
import { readUpload } from '../../arena/bundles/upload.ts';
import { readTeams } from '../../arena/records/teams.ts';
import { entrantAt } from '../../arena/runner/entrants.ts';
import { members, tar, zip } from '../support/archives.ts';
import { scratch } from '../support/scratch.ts';
import { fuzz, outcomeOf, timeout } from './runs.ts';

const most = { unpackedBytes: 4096, files: 6 };
const bot = members({ 'v2/bot.json': '{"command": ["bot.py"]}', 'v2/bot.py': 'import lib.a', 'v2/lib/a.py': 'x = 1' });
const packers = fc.constantFrom(zip, tar, (entries) => gzipSync(tar(entries)));

/** What is taken is within the limits, lands as plain files in its own folder alone, and is a bot to the runner. */
function attempt(top, bytes) {
  return outcomeOf(async () => {
    const files = await readUpload(bytes, 'bot.zip', most).catch((error) => {
      expect(error.message).not.toContain(tmpdir());
      throw error;
    });
    expect(files.length).toBeLessThanOrEqual(most.files);
    expect(files.reduce((total, { bytes }) => total + bytes.length, 0)).toBeLessThanOrEqual(most.unpackedBytes);
    const folder = join(top, 'a/b/bot');
    const land = async () => {
      await unpackBundle(packBundle(files), folder);
      entrantAt(folder, undefined, 'volcanoes', top);
    };
    await expect(land()).resolves.toBeUndefined();
    const written = readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
    expect(written.filter((entry) => !entry.isFile())).toEqual([]);
    expect(written.map(({ parentPath, name }) => join(parentPath, name)).sort()).toEqual(
      files.map(({ path }) => join(folder, path)).sort(),
    );
    rmSync(folder, { recursive: true });
  });
}

const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 255), fc.nat(255))), {
  minLength: 1,
  maxLength: 3,
});

function edited(original, changes) {
  const bytes = Buffer.from(original);
  for (const [at, value] of changes) bytes[at % bytes.length] = value;
  return bytes;
}

test('an archive with odd entries is a bot in its own folder, or is refused', { timeout }, async () => {
  const plain = fc.constantFrom(
    'lib',
    'a.py',
    'bot.py',
    'x',
    'é',
    'e\u0301',
    '__proto__',
    'node_modules',
    'pyvenv.cfg',
  );
  const odd = fc.constantFrom('..', '.', '', 'C:', '.git', 'bot.json', 'v2', '\n', ' ', 'x'.repeat(300));
  const path = fc
    .tuple(fc.array(fc.oneof(plain, plain, odd), { minLength: 1, maxLength: 3 }), fc.constantFrom('/', '/', '\\'))
    .map(([names, slash]) => names.join(slash));
  const name = fc.oneof(
    path.map((it) => `v2/${it}`),
    path,
  );
  const entry = fc.oneof(
    fc.record({ name, data: fc.nat(3000).map((size) => 'x'.repeat(size)) }),
    fc.record({ name, type: fc.constantFrom('Directory', 'FIFO'), mode: fc.constantFrom(0o040755, 0o010644) }),
    fc
      .tuple(name, name, fc.constantFrom('SymbolicLink', 'Link'))
      .map(([name, link, type]) => ({ name, link, type, mode: 0o120777, target: link })),
  );
  const top = scratch();
  await fuzz(
    fc.tuple(packers, fc.array(entry, { minLength: 1, maxLength: 4 })),
    500,
    { accepted: 0.15, refused: 0.3 },
    ([pack, entries]) =>
      attempt(
        top,
        pack([...bot, ...entries.map((it) => (pack === zip && it.target ? { ...it, data: it.target } : it))]),
      ),
  );
});

test('an archive with damaged bytes is too', { timeout }, async () => {
  const top = scratch();
  const entries = [...bot, { name: `v2/${'long'.repeat(40)}`, data: 'x'.repeat(100) }];
  await fuzz(fc.tuple(packers, edits), 700, { accepted: 0.1, refused: 0.3 }, ([pack, changes]) =>
    attempt(top, edited(pack(entries), changes)),
  );
});

test('a damaged bundle gives its own files, or is refused', { timeout }, async () => {
  const files = await readUpload(zip(bot), undefined, most);
  const { hash, bytes } = packBundle(files);
  await fuzz(edits, 1000, { accepted: 0.05, refused: 0.3 }, (changes) =>
    outcomeOf(() => expect(filesIn({ hash, bytes: edited(bytes, changes) })).toEqual(files)),
  );
});

test('a list of teams is read, or refused', { timeout }, async () => {
  const word = fc.constantFrom(
    'Team',
    'name',
    'Email',
    'a@b.org',
    'Zoë',
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '\n',
    '\r\n',
    ' ',
    '=',
  );
  await fuzz(fc.array(word, { maxLength: 25, size: 'max' }), 1000, { accepted: 0.2, refused: 0.1 }, (words) =>
    outcomeOf(async () => {
      const rows = (await readTeams(Buffer.from(words.join('')))).map(({ row }) => row);
      expect(rows).toEqual([...new Set(rows)].sort((a, b) => a - b));
    }),
  );
});
