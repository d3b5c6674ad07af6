import { expect, test } from 'vitest';
import { symmetries } from '../games/volcanoes/symmetries.ts';
import { tileIndex, tileName } from '../games/volcanoes/tiles.ts';
import { arena } from './support/arena.ts';
import { startStored, storedMatch } from './support/stored-matches.ts';

const path = '/api/games/volcanoes/openings';
const line = ['N01', 'N07', 'S01'];
const imageOf = (tiles, index) => tiles.map((tile) => tileName(symmetries()[index][tileIndex(tile)]));
const counts = ({ moves }) => moves.map(({ name, matches, wins, draws }) => [name, matches, wins, draws]);

async function withMatches() {
  const served = await arena();
  const matches = [
    storedMatch(['ann', 'bo'], [1, 2], { tiles: line }),
    storedMatch(['bo', 'ann'], [2, 1], { tiles: imageOf(line, 77) }),
    storedMatch(['ann', 'cy'], [1, 1], { tiles: ['N01', 'S01'] }),
    storedMatch(['cy', 'bo'], [1, 2], { tiles: ['S07', 'N01'] }),
    storedMatch(['ann', 'bo'], [2, 1], { tiles: ['N07'], settings: { eruptionsSeedEmptyTiles: false } }),
    storedMatch(['ann', 'bo'], [1, 2], { tiles: line, forfeit: [1, 'crash'] }),
    storedMatch(['ann', 'bo'], [1, 2], { tiles: line, gameVersion: 99 }),
    storedMatch(['ann', 'bo'], [1, 2], { tiles: ['X99'] }),
    storedMatch(['ann', 'bo'], 'aborted', { tiles: line }),
  ];
  served.store.writer.insert(matches);
  return { ...served, ids: matches.map(({ id }) => id) };
}

test('the table counts mirror images together, and says what it leaves out', async () => {
  const { get, ids } = await withMatches();
  const start = await get(path);
  expect(counts(start)).toEqual([
    ['N01', 3, [1, 1], 1],
    ['N07', 1, [1, 0], 0],
  ]);
  expect(start).toMatchObject({ matches: 4, toAct: 0, leftOut: { forfeited: 1, otherRules: 2 } });
  expect(start.moves.map(({ alike }) => alike.length)).toEqual([60, 20]);

  const mirrored = imageOf(line, 31);
  expect(mirrored).not.toEqual(line);
  const deep = await get(`${path}?move=${mirrored[0]}&move=${mirrored[1]}`);
  expect(deep).toMatchObject({ line: ['N01', 'N07'], toAct: 1, examples: [{ id: ids[1] }, { id: ids[0] }] });
  expect(counts(deep)).toEqual([['S01', 2, [1, 1], 0]]);
  expect(['N01', 'N07'].map((tile) => deep.view.board[tileIndex(tile)])).toEqual([2, -2]);
});

test('it can be narrowed to a bot, its seat, or other settings', async () => {
  const { get } = await withMatches();
  expect(await get(`${path}?bot=bo`)).toMatchObject({ matches: 3, wins: [2, 1] });
  expect(await get(`${path}?bot=bo&seat=0`)).toMatchObject({ matches: 1, wins: [0, 1] });
  const [, other] = (await get(path)).variants;
  expect(other).toMatchObject({ settings: { eruptionsSeedEmptyTiles: false }, matches: 1 });
  expect(counts(await get(`${path}?variant=${other.id}`))).toEqual([['N07', 1, [0, 1], 0]]);
});

test('a match in play shows nothing until it is finished', async () => {
  const { get, store } = await arena();
  const finish = startStored(store, storedMatch(['ann', 'bo'], [1, 2], { tiles: line }));
  store.writer.insert([storedMatch(['cy', 'di'], [2, 1], { tiles: ['N07'] })]);
  expect(counts(await get(path))).toEqual([['N07', 1, [0, 1], 0]]);
  expect(await get(`${path}?move=N01`)).toMatchObject({ matches: 0, moves: [], examples: [] });
  finish();
  expect(counts(await get(`${path}?move=N01`))).toEqual([['N07', 1, [1, 0], 0]]);
});

test('more matches than are read at once are each counted once, by requests that overlap', async () => {
  const { get, store } = await arena();
  store.writer.insert(Array.from({ length: 450 }, () => storedMatch(['ann', 'bo'], [1, 2], { tiles: line })));
  const tables = await Promise.all([get(path), get(path), get(path)]);
  expect(tables.map(({ matches }) => matches)).toEqual([450, 450, 450]);
});

test('a request that makes no sense is told why', async () => {
  const { get } = await arena();
  const refusals = {
    [`${path}?move=N01&move=N01`]: 'move 2, "N01", is not legal',
    [`${path}?${'move=N01&'.repeat(11)}`]: 'the opening table of Volcanoes is 10 moves deep',
    [`${path}?seat=0`]: 'give bot too',
    [`${path}?variant=other`]: 'unknown variant "other"',
    '/api/games/winter/openings': 'Winter has no opening table',
    '/api/games/vulcanoes/openings': 'did you mean "volcanoes"?',
  };
  for (const [address, message] of Object.entries(refusals)) expect((await get(address)).message).toContain(message);
});
