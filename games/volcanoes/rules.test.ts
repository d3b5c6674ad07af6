import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import {
  cheapestPath,
  levelAt,
  neighbours,
  opposite,
  ownerAt,
  tileIndex,
  tileName,
  tileNames,
  volcanoes,
} from './index.ts';
import { corners, vertices } from './sphere.ts';

const chance = fastChance(0);
const chain = 'N10 N11 N27 N28 S38 S39 S20 S19 S05 S01 S02 S10'.split(' ');
const filled = (tiles, level) => Object.fromEntries(tiles.map((tile) => [tile, level]));

/** Plays one move. After ply 0 and ply 3 no growth follows; after ply 1 and ply 4 it does. */
function after(levels, tile, { ply = 0, eruptionsSeedEmptyTiles = true } = {}) {
  const state = { ...volcanoes.setup({ eruptionsSeedEmptyTiles }, 2, chance, chance), ply };
  for (const [name, level] of Object.entries(levels)) state.board[tileIndex(name)] = level;
  const [seat] = volcanoes.status(state).toAct;
  const refusal = volcanoes.check(state, seat, { tile });
  const events = [];
  if (!refusal) volcanoes.apply(state, seat, { tile }, chance, (event) => events.push(event));
  const board = Object.fromEntries(
    [...state.board].flatMap((level, index) => (level ? [[tileName(index), level]] : [])),
  );
  return { board, events, refusal, state, status: volcanoes.status(state) };
}

describe('the board', () => {
  test('neighbours are mutual, and share an edge', () => {
    expect(tileNames).toHaveLength(80);
    for (const tile of tileNames.keys()) {
      expect(new Set(neighbours(tile)).size).toBe(3);
      for (const other of neighbours(tile)) {
        expect(neighbours(other)).toContain(tile);
        expect(corners[tile].filter((corner) => corners[other].includes(corner))).toHaveLength(2);
      }
    }
  });

  test('opposite tiles face each other, and a chain between them takes 12', () => {
    const centre = (tile, axis) => corners[tile].reduce((sum, corner) => sum + vertices[corner][axis], 0);
    for (const tile of tileNames.keys()) {
      for (const axis of [0, 1, 2]) expect(centre(tile, axis) + centre(opposite(tile), axis)).toBeCloseTo(0);
      expect(cheapestPath(tile, () => 1).tiles).toHaveLength(12);
    }
  });

  test('a name in place of an index is an error, not an empty tile', () => {
    for (const helper of [levelAt, ownerAt]) expect(() => helper(Array(80).fill(1), 'N07')).toThrow('tileIndex(name)');
  });

  test('cheapestPath goes round dear tiles, and gives up on forbidden ones', () => {
    const free = (tile) => chain.includes(tileName(tile));
    expect(cheapestPath(tileIndex('N10'), (tile) => (free(tile) ? 0 : 5))).toEqual({
      cost: 0,
      tiles: chain.map(tileIndex),
    });
    expect(
      cheapestPath(tileIndex('N10'), (tile) => (tileName(tile) === 'S10' ? Number.POSITIVE_INFINITY : 1)),
    ).toBeUndefined();
    expect(() => cheapestPath(0, () => 0.5)).toThrow('whole number');
  });
});

describe('plies', () => {
  test('the order is Blue, Orange, growth, Orange, Blue, growth', () => {
    const state = volcanoes.setup({ eruptionsSeedEmptyTiles: true }, 2, chance, chance);
    const seen = [];
    for (const tile of ['N01', 'S01', 'N22', 'S22', 'N30']) {
      const { turn, toAct } = volcanoes.status(state);
      volcanoes.apply(state, toAct[0], { tile }, chance, (event) =>
        seen.push(event.type === 'growth' ? 'G' : `${turn}:${event.seat}`),
      );
    }
    expect(seen).toEqual(['1:0', '2:1', 'G', '3:1', '4:0', 'G', '5:0']);
  });

  test('a move places on an empty tile, or raises your own', () => {
    expect(after({}, 'N01').board).toEqual({ N01: 1 });
    expect(after({ N01: -2 }, 'N01', { ply: 3 }).board).toEqual({ N01: -3 });
  });

  test('an enemy, a dormant volcano, an unknown tile and the wrong seat are refused with the reason', () => {
    expect(after({ N01: -1 }, 'N01').refusal).toBe("N01 is Orange's volcano");
    expect(after({ N01: 4 }, 'N01').refusal).toMatch(/dormant/);
    expect(after({}, 'N41').refusal).toMatch(/no tile "N41"/);
    expect(volcanoes.check(after({}, 'N01').state, 0, { tile: 'N02' })).toBe("it is not Blue's turn");
  });

  test('growth raises both colours, and leaves dormant volcanoes quiet', () => {
    expect(after({ N01: 1, N30: -2, S30: 4 }, 'S01', { ply: 1 }).board).toEqual({ N01: 2, N30: -3, S30: 4, S01: -2 });
  });
});

// N01 touches N07, N02 and N05. N02 touches N10, N03 and N01. N03 touches N13, N04 and N02.
describe('eruptions', () => {
  test('start volcanoes on empty tiles, raise friends and destroy enemies, dormant or not', () => {
    expect(after({ N01: 3, N02: 1, N05: -4 }, 'N01').board).toEqual({ N01: 4, N02: 2, N07: 1 });
  });

  test('start none with eruptionsSeedEmptyTiles off', () => {
    expect(after({ N01: 3, N02: 1, N05: -4 }, 'N01', { eruptionsSeedEmptyTiles: false }).board).toEqual({
      N01: 4,
      N02: 2,
    });
  });

  test('come in waves, and no volcano erupts twice', () => {
    const { board, events } = after({ N01: 3, N02: 3 }, 'N01');
    expect(board).toEqual({ N01: 4, N02: 4, N07: 1, N05: 1, N10: 1, N03: 1 });
    expect(events.slice(1).map(({ wave, tiles }) => [wave, tiles])).toEqual([
      [1, ['N01']],
      [2, ['N02']],
    ]);
  });

  test('of one colour add up on an empty tile, and of both cancel', () => {
    expect(after({ N01: 3, N03: 3 }, 'S01', { ply: 1 }).board.N02).toBe(2);
    expect(after({ N01: 3, N03: -3 }, 'S01', { ply: 1 }).board.N02).toBeUndefined();
  });

  test('destroy a volcano however many friends erupt beside it', () => {
    expect(after({ N02: 1, N01: 3, N03: 3, N10: -3 }, 'S01', { ply: 1 }).board.N02).toBeUndefined();
  });

  test('of neighbouring enemies destroy both, and both still spread', () => {
    expect(after({ N01: 3, N02: -3 }, 'S01', { ply: 1 }).board).toEqual({ N07: 1, N05: 1, N10: -1, N03: -1, S01: -2 });
  });

  test('in a later wave refill what an earlier one destroyed', () => {
    const { board } = after({ N01: 3, N02: -1, N04: 3, N03: 2 }, 'S01', { ply: 1 });
    expect(board).toMatchObject({ N03: 4, N02: 1 });
  });

  test('are told in words', () => {
    expect(after({ N01: 3, N02: 1, N05: -4 }, 'N01').events.map(volcanoes.describe)).toEqual([
      'Blue raises N01 to level 4.',
      'N01 erupts, starting 1 volcano, raising 1, destroying N05.',
    ]);
  });
});

describe('the end', () => {
  test('a chain between opposite tiles wins at once, with no growth after it', () => {
    const { status, events, state } = after(filled(chain.slice(1), 1), 'N10', { ply: 4 });
    expect(status).toEqual({ ranks: [1, 2], scores: [1, 0], reason: 'Blue connected N10 to S10' });
    expect(events.at(-1)).toEqual({ type: 'connection', seat: 0, path: chain });
    expect(state.ply).toBe(5);
  });

  test('the winner need not be the mover', () => {
    const { status } = after({ ...filled(chain.slice(2), 4), N11: 3 }, 'N40', { ply: 1 });
    expect(status.ranks).toEqual([1, 2]);
  });

  test('a chain that the same ply breaks does not win', () => {
    const { status, board } = after({ ...filled(chain.slice(2), 4), N11: 3, N03: -3, N02: -2 }, 'N40', { ply: 1 });
    expect(board.N10).toBeUndefined();
    expect(status).toHaveProperty('toAct');
  });

  test('both connected is a draw', () => {
    const free = (tile) => (chain.includes(tileName(tile)) ? Number.POSITIVE_INFINITY : 1);
    const rival = tileNames.map((_, tile) => cheapestPath(tile, free)).find(Boolean);
    const { status } = after({ ...filled(rival.tiles.map(tileName), -4), ...filled(chain.slice(1), 4) }, 'N10');
    expect(status).toMatchObject({ ranks: [1, 1], scores: [0.5, 0.5] });
  });

  test('a seat with no legal move loses', () => {
    const halves = Object.fromEntries(tileNames.map((tile) => [tile, tile[0] === 'N' ? 4 : -4]));
    expect(after({ ...halves, N01: 0 }, 'N01').status).toMatchObject({
      ranks: [1, 2],
      reason: 'Orange had no legal move',
    });
  });

  test('it is a draw after 499 plies, and not before', () => {
    expect(after({}, 'N01', { ply: 496 }).status).toHaveProperty('toAct');
    expect(after({}, 'N01', { ply: 498 }).status).toMatchObject({ ranks: [1, 1], reason: 'undecided after 499 plies' });
  });
});
