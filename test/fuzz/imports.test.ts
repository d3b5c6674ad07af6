import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { verdict } from '../../arena/cli/verdict.ts';
import { readMatches, storeMatches } from '../../arena/records/import.ts';
import { resultRow, resultsText } from '../../arena/records/results.ts';
import { bundledGames, gameOf } from '../../games/catalog.ts';
import { playBack, verifyGamelog } from '../../games/kit/playback.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { defaultSettings } from '../../games/kit/settings.ts';
import { embedGamelog } from '../../protocol/gamelog-file.ts';
import { parseGamelog } from '../../protocol/parse.ts';
import { arena } from '../support/arena.ts';
import { root } from '../support/cli.ts';
import { recordedMatch } from '../support/recorded.ts';
import { scratch } from '../support/scratch.ts';
import { sheetOf, workbookParts } from '../support/workbook.ts';
import { byteEdits, damagedJson, edited, jsonEdits, mutatedBytes, rawBytes, spliced } from './mutations.ts';
import { fuzz, outcomeOf, timeout } from './runs.ts';

vi.setConfig({ testTimeout: timeout });

/** Does with a file what `import`, `verify`, `export` and `replay` do. A refused one must leave the database alone. */
async function fuzzImports(files: fc.Arbitrary<Uint8Array | string>, runs: number, least: Record<string, number>) {
  const { store, url, logged } = await arena({ limits: { requestsPerSecond: 1e9 } });
  const [file, names] = [join(scratch(), 'file'), new Set<string>()];
  async function expectServed(path: string) {
    const response = await fetch(`${url}/api/${path}`);
    expect(response.status, `${path}: ${await response.text()}`).toBe(200);
  }
  await fuzz(files, runs, least, async (content) => {
    writeFileSync(file, content);
    const before = store.matches.list({ limit: 1 });
    let stored = [];
    const outcome = await outcomeOf(async () => {
      stored = storeMatches(store, await readMatches(file, { games: bundledGames, warn() {} }));
    });
    if (outcome === 'refused') expect(store.matches.list({ limit: 1 })).toEqual(before);
    if (outcome === 'refused') return [outcome];

    const log = parseGamelog(JSON.stringify(store.matches.gamelog(stored[0].summary.id)));
    const game = gameOf(log);
    resultsText([resultRow(log, game)]);
    verdict(log, game);
    for (const { name } of log.players) names.add(name);
    if (!game) return [outcome];
    return [outcome, (await outcomeOf(() => verifyGamelog(game, log))) === 'accepted' ? 'verified' : 'unverified'];
  });
  for (const name of names) await expectServed(`bots/record?${new URLSearchParams({ name })}`);
  for (const path of ['matches', 'bots', 'played-games', 'games/volcanoes/openings']) await expectServed(path);
  expect(logged).toEqual([]);
}

/** The first turns of a recorded match, which are as good to damage and far quicker to read. */
function opening(name: string) {
  const log = recordedMatch(name);
  return { ...log, status: 'aborted', result: null, fault: 'stopped', turns: 4, frames: log.frames.slice(0, 4) };
}

const volcanoes = recordedMatch('volcanoes.json');
const others = ['king-of-the-hill', 'snow-fight', 'winter', 'ascension'].map((game) => opening(`${game}.json.gz`));

test.each([volcanoes, ...others])('a damaged gamelog of $game', async (log) => {
  const inside = (field: string) =>
    jsonEdits.map((edits) => JSON.stringify({ ...log, [field]: edited(log[field], edits) }));
  const files = fc.oneof(damagedJson(log), damagedJson(log), inside('frames'), inside('frames'), inside('settings'));
  await fuzzImports(files, log === volcanoes ? 100 : 40, { refused: 0.1, verified: 0.02, unverified: 0.05 });
});

test.each(bundledGames)('a gamelog of $id in which any seats forfeit, again and again', (game) => {
  const [seats, settings] = [game.seats.max, defaultSettings(game)];
  const forfeit = fc.nat(seats - 1).map((seat) => ({ seat, cause: 'resign', detail: '' }));
  const turns = fc.array(fc.array(forfeit, { maxLength: 3 }), { minLength: 1, maxLength: 6 });
  const start = { settings, players: Array(seats).fill({ name: 'ada' }), seeds: matchSeeds('fuzz', seats) };
  return fuzz(turns, 30, { accepted: 0.02, refused: 0.1 }, (all) =>
    outcomeOf(() => playBack(game, { ...start, frames: all.map((steps) => ({ steps })) }, 'spectator')),
  );
});

test('a gamelog that is damaged inside or outside its gzip, or inside a page', async () => {
  const json = JSON.stringify(volcanoes);
  const files = fc.oneof(
    damagedJson(volcanoes).map((bytes) => gzipSync(bytes)),
    mutatedBytes([gzipSync(json), `<!doctype html>${embedGamelog(volcanoes)}`]),
  );
  await fuzzImports(files, 50, { accepted: 0.04, refused: 0.2 });
});

const published = readFileSync(join(root, 'games/volcanoes/fixtures/published.tsv'), 'utf8').trim().split('\n');
const rows = published.slice(0, 3).map((line, index) => [...line.split('\t'), ['Settings', '{}', ''][index]]);

test('damaged transcripts', async () => {
  const [one, two] = [rows[1][7], rows[2][7]];
  const words = ['G ', 'N01 ', 'S40+ ', '+', '\n', '\n\n', ' ', ',', '"', '\r'];
  const files = mutatedBytes([one, `${one}\n${two}\n`, two.replaceAll(' G ', '\nG '), 'N01 S01'], words);
  await fuzzImports(fc.oneof(files, files, rawBytes), 200, { verified: 0.02, refused: 0.3 });
});

test('a damaged table of results', async () => {
  const textOf = (cell) => (typeof cell === 'string' ? cell : JSON.stringify(cell));
  const cells = jsonEdits.map((edits) => edited(rows, edits).map((row) => [row].flat().map(textOf)));
  const files = fc.oneof(
    fc.tuple(cells, fc.constantFrom(...'\t,;|')).map(([table, by]) => table.map((row) => row.join(by)).join('\n')),
    mutatedBytes([published.join('\n'), Buffer.from(`\ufeff${published.join('\r\n')}`, 'utf16le')], [...'\t\n",;0']),
  );
  await fuzzImports(files, 60, { verified: 0.15, refused: 0.15 });
});

test('a workbook with damaged XML, or a damaged zip', async () => {
  const parts = workbookParts(sheetOf(rows));
  const words = [
    '<',
    '>',
    '/',
    '"',
    '9',
    '99999',
    'A',
    '&',
    '&#0;',
    '_xD800_',
    '<row>',
    '</row>',
    '<c>',
    ' t="s"',
    ' s="1"',
  ];
  const names = Object.keys(parts);
  const zip = (files) => zipSync(files, { mtime: '2020-01-01' });
  const files = fc.oneof(
    fc
      .tuple(fc.constantFrom(...names, names.at(-1), names.at(-1)), byteEdits(words))
      .map(([name, edits]) => zip({ ...parts, [name]: spliced(parts[name], edits) })),
    mutatedBytes([zip({ ...parts, 'docProps/app.xml': strToU8('<a/>') })]),
  );
  await fuzzImports(files, 100, { verified: 0.02, refused: 0.3 });
});
