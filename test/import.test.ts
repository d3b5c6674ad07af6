import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readMatches } from '../arena/records/import.ts';
import { resultRow } from '../arena/records/results.ts';
import { bundledGames } from '../games/catalog.ts';
import { verifyGamelog } from '../games/kit/playback.ts';
import { game as volcanoes } from '../games/volcanoes/game.ts';
import { limits } from '../protocol/limits.ts';
import { cli, cliJson, cliPath, exported, root, start } from './support/cli.ts';
import { recordedMatch } from './support/recorded.ts';
import { scratch } from './support/scratch.ts';
import { sheetOf, workbook } from './support/workbook.ts';

const publishedFile = join(root, 'games/volcanoes/fixtures/published.tsv');
const published = readFileSync(publishedFile, 'utf8');
const rows = published
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const [header, ...games] = rows;
const transcripts = games.map((cells) => cells[7]);
const table = (cells, delimiter = '\t', lineEnd = '\n') => cells.map((row) => row.join(delimiter)).join(lineEnd);

/** Reads a file, and gives each match as the cells that we would write for it. */
async function read(content, options = {}) {
  const warnings = [];
  const file = join(scratch({ file: content }), 'file');
  const logs = await readMatches(file, { games: bundledGames, warn: (line) => warnings.push(line), ...options });
  return { logs, warnings, cells: logs.map((log) => Object.values(resultRow(log, volcanoes)).map(String)) };
}

test('the published games import to their published winner, move count and winning path', async () => {
  const folder = scratch();
  const summaries = await cliJson(folder, 'import', publishedFile);
  expect(summaries).toHaveLength(3);
  for (const [index, { id, players, result }] of summaries.entries()) {
    const [one, two, winner, , moves, , , transcript, path] = games[index];
    expect([players, result.ranks]).toEqual([[{ name: one }, { name: two }], winner === 'One' ? [1, 2] : [2, 1]]);
    expect((await exported(folder, id)).frames.at(-1).events.at(-1).event).toMatchObject({
      type: 'connection',
      path: path.split(' '),
    });
    const { stdout } = await cli(folder, 'export', id, '--format', 'transcript');
    expect([stdout, stdout.split(' ').length]).toEqual([`${transcript}\n`, Number(moves)]);
  }
  expect(await cliJson(folder, 'import', publishedFile)).toEqual(summaries);
  expect(await cliJson(folder, 'verify')).toEqual(summaries.map(({ id }) => ({ id, status: 'verified' })));
});

test('an illegal move is refused, naming the row and the move, and nothing is stored', async () => {
  const folder = scratch({
    'bad.tsv': published.replace('N09 N07 G N11 N10', 'N09 N07 G N11 N07'),
    'good.txt': transcripts[1],
  });
  await cliJson(folder, 'import', 'good.txt');
  expect(await cli(folder, 'import', 'bad.tsv')).toEqual({
    code: 2,
    stdout: '',
    stderr: `error: bad.tsv: row 4 (Monte Carlo Tree Search vs Parallel MCTS): move 5 ("N07") is illegal: Blue is to move, and N07 is Orange's volcano\n`,
  });
  expect(await cliJson(folder, 'verify')).toHaveLength(1);
});

describe('a table', () => {
  const quoted = rows.map((row) => row.map((cell) => `"${cell}"`));
  test.each([
    ['as published', published],
    ['with commas, quotes, CRLF and a byte-order mark', `\ufeff${table(quoted, ',', '\r\n')}\r\n`],
    ['with semicolons and a sep line', `sep=;\n${table(rows, ';')}`],
    ['as UTF-16', Buffer.from(`\ufeff${published}`, 'utf16le')],
    ['with old Mac line ends', table(rows, '\t', '\r')],
    [
      'with a title, blank rows and empty columns',
      table(
        [
          ['Transcript'],
          [],
          ...rows.flatMap((row) => [
            ['', ...row, ''],
            ['', ''],
          ]),
        ],
        ',',
      ),
    ],
    [
      'with its columns reordered and renamed',
      table(
        [header.map((name) => ` ${name.toUpperCase().replaceAll(' ', '_')} `), ...games].map((row) => row.toReversed()),
      ),
    ],
    ['with its header repeated', table([header, games[0], header, games[1], games[2]])],
    [
      'with formatted numbers',
      published
        .replace('152276', '152,276')
        .replace('109903', '109.903')
        .replace('87456', '87\u00a0456,00')
        .replace('\t39\t', '\t39.0\t'),
    ],
    ['as .xlsx', workbook(sheetOf(rows))],
    ['gzipped', gzipSync(published)],
  ])('%s reads the same', async (_, content) => {
    expect(await read(content)).toMatchObject({ cells: games, warnings: [] });
  });

  test('saved in the Windows code page keeps its accents', async () => {
    const { cells } = await read(Buffer.from(published.replace('Parallel MCTS', 'Z\xe9ro\x92s'), 'latin1'));
    expect(cells[0][1]).toBe('Zéro’s');
  });

  test('needs only its Transcript column', async () => {
    expect((await read(['Transcript', ...transcripts].join('\n'))).cells.map((row) => row[2])).toEqual([
      'Two',
      'One',
      'Two',
    ]);
  });

  test('warns of a row that is no match, and of a cell that the moves contradict', async () => {
    const { cells, warnings } = await read(`${published.trimEnd().replace('\t39\t', '\t40\t')}\nTotal\t\t\t\t86`);
    expect(cells).toEqual(games);
    expect(warnings).toEqual([
      expect.stringMatching(/^row 2 .*Total Moves is "40", and was stored as 39/),
      'row 5 has no transcript, and was left out',
    ]);
  });

  test('that lists one match twice stores it twice', async () => {
    const folder = scratch({ 'twice.tsv': table([header, games[0], games[0]]) });
    const [first, second] = await cliJson(folder, 'import', 'twice.tsv');
    expect(first.id).not.toBe(second.id);
    expect(await cliJson(folder, 'import', 'twice.tsv')).toEqual([first, second]);
  });
});

describe('transcripts alone', () => {
  test.each([
    ['one a line', transcripts.join('\r\n')],
    ['wrapped', transcripts.map((text) => text.replaceAll(' G ', '\nG ')).join('\n')],
    ['with commas', transcripts.join('\n\n').replaceAll(' ', ', ')],
    ['quoted by a spreadsheet', transcripts.map((text) => `"${text}",,`).join('\n')],
  ])('%s', async (_, content) => {
    expect((await read(content)).cells.map((row) => row[7])).toEqual(transcripts);
  });

  test('one that stops short is kept, with no result', async () => {
    expect((await read('N01 N19 G N03')).logs).toMatchObject([{ status: 'aborted', result: null, turns: 3 }]);
  });

  test('are read under the settings given', async () => {
    await expect(read(transcripts[0], { settings: { eruptionsSeedEmptyTiles: false } })).rejects.toThrow(
      /line 1: move 34 .* is illegal/,
    );
  });
});

describe('a gamelog', () => {
  const recorded = () => JSON.parse(readFileSync(join(root, 'test/fixtures/recorded/volcanoes.json'), 'utf8'));

  test('goes from one database to another whole, and never replaces another match', async () => {
    const renamed = { ...recorded(), players: [{ name: 'x' }, { name: 'y' }] };
    const folder = scratch({
      'log.json': `\ufeff${JSON.stringify(recorded(), null, 2)}`,
      'clash.json': JSON.stringify(renamed),
    });
    const [[{ id }], [other]] = [
      await cliJson(folder, 'import', 'log.json'),
      await cliJson(folder, 'import', 'clash.json'),
    ];
    expect(await exported(folder, id)).toEqual(recorded());
    expect(await exported(folder, other.id)).toEqual({ ...renamed, id: other.id });
  });

  test('with a patch that does not fit names its frame', async () => {
    for (const at of [1, 6, 7, 13]) {
      const log = recorded();
      log.frames[at].patch.push({ op: 'remove', path: '/nothing' });
      await expect(read(JSON.stringify(log))).rejects.toThrow(`gamelog.frames[${at}]: the patch cannot remove`);
    }
  });

  test('that fails to verify says why in a line, whatever it holds', () => {
    const [keyed, doubled] = [recorded(), recorded()];
    keyed.frames[0].events[0]['x\n'.repeat(5000)] = 1;
    expect(() => verifyGamelog(volcanoes, keyed)).toThrow(/^turn 1: the list of events differs at .{0,1000}$/);
    doubled.frames[0].steps = Array(200_000).fill({ seat: 0, cause: 'resign', detail: '' });
    expect(() => verifyGamelog(volcanoes, doubled)).toThrow('seat 0 forfeits twice');
  });

  test('with absurd settings is refused by verify before its game is set up', async () => {
    const log = recordedMatch('winter.json.gz');
    const folder = scratch({ 'log.json': JSON.stringify({ ...log, settings: { ...log.settings, junkPerSide: 1e9 } }) });
    expect((await cli(folder, 'verify', 'log.json')).stdout).toContain('settings.junkPerSide must be <= 200');
  });

  test('of another version of its game imports, and verify says that it cannot judge', async () => {
    const folder = scratch({ 'log.json': JSON.stringify({ ...recorded(), gameVersion: 0 }) });
    await cliJson(folder, 'import', 'log.json');
    expect(await cliJson(folder, 'verify')).toMatchObject([
      { status: 'skipped', reason: expect.stringContaining('version 0') },
    ]);
  });

  test.each([
    [{ formatVersion: 2 }, 'from a newer Matchyard'],
    [{ format: 'other' }, 'not a gamelog'],
    [{ id: '../x' }, 'gamelog.id must match'],
    [{ result: null }, 'has no result'],
    [{ turns: 1 }, 'gamelog.turns is 1'],
    [{ firstView: {} }, 'gamelog.frames[0]: the patch cannot replace'],
    [{ status: 'running', result: null }, 'while its match was running'],
  ])('with %j is refused', async (change, complaint) => {
    await expect(read(JSON.stringify({ ...recorded(), ...change }))).rejects.toThrow(complaint);
  });
});

test.each([
  ['an empty file', '', 'holds no match'],
  ['a header alone', table([header]), 'holds no match'],
  ['rows with no header', table(games), 'a table with a "Transcript" column'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'not text'],
  ['cut-off JSON', '{"format": "matchyard-gam', 'is not JSON'],
  ['deep JSON', `{"a":${'['.repeat(1e6)}`, 'nested more than 64'],
  ['a file of delimiters', ',\n'.repeat(limits.sheetCells), 'more than 1000000 cells'],
  ['an endless line', 'N01 '.repeat(limits.rowBytes), 'line 1 is longer than 1 MiB'],
  ['an unclosed quote', `${published}\n"x`, 'not a well-formed table'],
  ['the wrong winner', published.replace('\tTwo\t', '\tOne\t'), /row 2 .*Winner is One, but the transcript gives Two/],
  ['a cut-off transcript', published.replace(' N07 G S02\t', '\t'), /row 3 .*stops before the game is decided/],
  ['JSON with a slip between lines', '{\n"a":\n}\n', /^[^\n]*is not JSON[^\n]*$/],
  ['JSON with a comma too many', '{\n"a": 1,\n}\n', '(line 3'],
  ['a cut-off gzip', gzipSync(published).subarray(0, 100), 'it is a damaged gzip file'],
  ['a workbook whose cell has no address', workbook('<row><c><v>1</v></c></row>'), 'it is damaged'],
  ['a workbook of deep XML', workbook('<a>'.repeat(100)), 'nested more than 64'],
  [
    'a workbook of too many parts',
    workbook('', Object.fromEntries(Array.from({ length: 1000 }, (_, part) => [`${part}.xml`, strToU8('')]))),
    'more than 1000 parts',
  ],
  [
    'a workbook that lists one large sheet again and again',
    workbook('<row r="900"><c r="ALL900"><v>1</v></c></row>', {
      'xl/workbook.xml': strToU8(
        `<workbook><sheets>${['a', 'b'].map((name) => `<sheet name="${name}" r:id="r1"/>`).join('')}</sheets></workbook>`,
      ),
    }),
    'span more than',
  ],
  ['a zip of something else', zipSync({ 'a.xml': strToU8('a') }), 'not an .xlsx workbook'],
  ['a workbook that unpacks to too much', workbook(' '.repeat(limits.fileBytes)), 'unpacks to more than 64 MiB'],
  [
    'a workbook with one far-off cell',
    workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    'span more than',
  ],
])('%s is refused', async (_, content, complaint) => {
  await expect(read(content)).rejects.toThrow(complaint);
});

test('a pipe is read to its end, and an endless one to the limit', async () => {
  const piped = (source: string) =>
    start('sh', ['-c', `${source} | "$0" "$1" import /dev/stdin`, process.execPath, cliPath], folder).finished;
  const folder = scratch({ 'long.tsv': `${published}${' '.repeat(200_000)}\n${games[0].join('\t')}` });
  expect((await piped('cat long.tsv')).stderr).toContain('Imported 4 matches');
  expect((await piped('yes')).stderr).toContain('larger than 64 MiB');
});

test('a file over the limit is refused', async () => {
  const file = join(scratch(), 'huge');
  writeFileSync(file, '');
  truncateSync(file, 2 ** 32);
  await expect(readMatches(file, { games: bundledGames, warn() {} })).rejects.toThrow('larger than 64 MiB');
});
