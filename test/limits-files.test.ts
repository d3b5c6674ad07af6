// Real commands, under a cap on their memory, given files past each limit and just within it.
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { limits } from '../protocol/limits.ts';
import { type Cap, startCapped } from './support/capped.ts';
import { root } from './support/cli.ts';
import { recordedMatch } from './support/recorded.ts';
import { scratch } from './support/scratch.ts';
import { workbook } from './support/workbook.ts';

const log = recordedMatch('volcanoes.json');
const published = readFileSync(join(root, 'games/volcanoes/fixtures/published.tsv'), 'utf8');
const transcript = published.split('\n')[1].split('\t')[7];

const filled = (unit: string, bytes: number) => unit.repeat(Math.floor(bytes / unit.length));
const keys = (count: number) => `{${Array.from({ length: count }, (_, key) => `"k${key}":0`)}}`;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const padded = (json: string) => `{"padding":${json},${JSON.stringify(log).slice(1)}`;
const cell = (address: string, text: string) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

async function run(content: string | Uint8Array, args: string[], cap?: Cap) {
  const folder = scratch({ file: content, 'bot.py': '' });
  const { code, stderr } = await startCapped(folder, args, cap).finished();
  return { code, stderr, hasDatabase: existsSync(join(folder, 'arena.db')) };
}

const importing = (content, cap?: Cap) => run(content, ['import', 'file', '--db', 'arena.db'], cap);
const refusal = (cause: string) => ({ code: 2, stderr: expect.stringContaining(cause), hasDatabase: false });
const imported = (count: number) => ({
  code: 0,
  stderr: expect.stringContaining(`Imported ${count} `),
  hasDatabase: true,
});

describe('import refuses', () => {
  test('a sparse file of 100 GiB', async () => {
    const folder = scratch({ file: '' });
    truncateSync(join(folder, 'file'), 100 * 2 ** 30);
    const ending = await startCapped(folder, ['import', 'file']).finished();
    expect(ending).toMatchObject({ code: 2, stderr: expect.stringContaining('larger than 64 MiB') });
  });

  const whole = limits.fileBytes - 20_000;
  const sharing = (rows: number) =>
    Array.from({ length: rows }, (_, row) => `<row><c r="A${row + 1}" t="s"><v>0</v></c></row>`).join('');
  const shared = (text: string) => ({ 'xl/sharedStrings.xml': strToU8(`<sst><si><t>${text}</t></si></sst>`) });
  const patched = (path: string) => ({
    ...log,
    turns: 1,
    frames: [{ ...log.frames[0], patch: [{ op: 'add', path }] }],
  });

  test.each([
    [
      '4 GiB in gzip',
      () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20)))),
      'unpacks to more than 64',
    ],
    ['64 MiB of empty objects', () => padded(`[${filled('{},', whole)}0]`), 'more than 3000000 objects and lists'],
    ['64 MiB of zeros', () => padded(`[${filled('0,', whole)}0]`), 'more than 10000000 values'],
    ['one key too many', () => padded(keys(limits.objectKeys + 1)), 'more than 100000 keys'],
    ['one level too many', () => padded(nested(limits.fileNesting)), 'nested more than 64'],
    ['a path of 60 MB', () => JSON.stringify(patched('/'.repeat(6e7))), 'has a path of over 4096'],
    ['a line of 64 MiB of spaces', () => filled(' ', whole), 'line 1 is longer than 1 MiB'],
    ['64 MiB of commas', () => filled(',', whole), 'more than 1000000 cells'],
    ['one row too many', () => `Transcript${'\nN01'.repeat(limits.importedMatches + 1)}`, 'more than 20000 rows'],
    [
      'an illegal move in the last of 20,000 rows',
      () => `Transcript${'\nN01 S01 G N02'.repeat(limits.importedMatches - 1)}\nN01 N01`,
      'row 20001 (Player One vs Player Two): move 2',
    ],
    [
      'a workbook that unpacks to too much',
      () => workbook(filled(' ', limits.unpackedBytes)),
      'unpacks to more than 64',
    ],
    ['a workbook of empty elements', () => workbook('<a/>'.repeat(limits.workbookElements)), '3000000 XML elements'],
    ['a cell in row 3e7', () => workbook('<row r="3e7"><c r="A3e7"><v>1</v></c></row>'), 'not the address of a cell'],
    [
      '2 GB in cells that share a text',
      () => workbook(sharing(2000), shared('x'.repeat(1e6))),
      'hold more than 64 MiB',
    ],
  ])('%s', async (_, content, cause) => {
    expect(await importing(content())).toEqual(refusal(cause));
  });
});

describe('import reads', () => {
  test('a gzipped gamelog at the limits on size, nesting, keys, values and lists, all at once', async () => {
    const lists = limits.fileCollections - 1000;
    const zeros = limits.fileValues - 2 * lists - limits.objectKeys - 5000;
    const parts = [
      nested(limits.fileNesting - 2),
      keys(limits.objectKeys),
      `${'[],'.repeat(lists)}${'0,'.repeat(zeros)}0`,
    ];
    const file = gzipSync(padded(`[${parts}]`).padEnd(limits.unpackedBytes), { level: 1 });
    expect(await importing(file, { heap: 512, peak: 900 })).toEqual(imported(1));
  });

  test('a gamelog whose every frame patches one huge object', async () => {
    const patch = [{ op: 'replace', path: '/k0', value: 1 }];
    const frames = Array.from({ length: 5000 }, (_, turn) => ({ turn, steps: [], events: [], reports: [], patch }));
    const file = JSON.stringify({ ...log, firstView: JSON.parse(keys(limits.objectKeys)), turns: 5000, frames });
    expect(await importing(file)).toEqual(imported(1));
  });

  test('a table of 1,000 matches, in a heap that cannot hold their frames', async () => {
    const rows = Array.from({ length: 1000 }, (_, row) => `\n${transcript},${row}`);
    expect(await importing(`Transcript,Total Milliseconds${rows.join('')}`, { heap: 64, peak: 400 })).toEqual(
      imported(1000),
    );
  });

  test('a table at the limits on cells, on a row, and on how far down its header is', async () => {
    const long = `N01,${'x'.repeat(limits.rowBytes - 10)}`;
    const header = `Transcript${',a'.repeat(limits.rowBytes / 2 - 10)}`;
    const file = `${'\n'.repeat(limits.headerRows - 1)}${header}\n${long}\nN02${','.repeat(475_000)}`;
    expect(await importing(file)).toEqual(imported(2));
  });

  test('a workbook at the limits on cells and parts', async () => {
    const rows = `<row r="1">${cell('A1', 'Transcript')}</row><row r="1000">${cell('A1000', 'N01')}${cell('ALL1000', 'x')}</row>`;
    const parts = Array.from({ length: limits.workbookParts - 3 }, (_, part) => [`${part}.xml`, strToU8('<a/>')]);
    expect(await importing(workbook(rows, Object.fromEntries(parts)))).toEqual(imported(1));
  });
});

describe('a tournament file', () => {
  const head = 'game: volcanoes\nbots: [random, starter]\n';
  const whole = limits.tournamentFileBytes - 100;
  const laughs = Array.from({ length: 30 }, (_, at) => `  k${at + 1}: &k${at + 1} [${Array(9).fill(`*k${at}`)}]`);
  const bots = Array.from({ length: limits.tournamentBots }, (_, bot) => ({ name: `team ${bot}`, bot: 'bot.py' }));

  test.each([
    ['of 1 MiB of aliases', `${head}a: &a 1\nb: [${filled('*a,', whole)}]`, 'more than 20000 values'],
    ['with aliases that multiply', `${head}settings:\n  k0: &k0 ha\n${laughs.join('\n')}`, 'Excessive alias count'],
    [
      'with as many keys as fit',
      `${head}${Array.from({ length: 2800 }, (_, key) => `k${key}: 1\n`).join('')}`,
      '2800 mistakes',
    ],
    [
      'of the most bots and bytes is read to its last key, and',
      JSON.stringify({ game: 'volcanoes', bots, clock: 'soon' }, null, 2).padEnd(limits.tournamentFileBytes),
      '"soon" is not a clock',
    ],
  ])('%s is refused', async (_, content, cause) => {
    expect(await run(content, ['tournament', '--config', 'file', '--db', 'arena.db'])).toEqual(refusal(cause));
  });
});

test.each([
  [0, 'the folder has no such file'],
  [1, 'larger than 1 MiB'],
])('a bot.json of empty objects that is %i bytes past the limit: %s', async (past, cause) => {
  const json = `{"command":["gone.py"],"mine":[${filled('{},', limits.manifestBytes - 100)}0]}`;
  const folder = scratch({ 'bot/bot.json': json.padEnd(limits.manifestBytes + past) });
  const ending = await startCapped(folder, ['match', 'volcanoes', './bot', 'random']).finished();
  expect(ending).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
