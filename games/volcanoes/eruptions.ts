import type { Emit } from '../kit/game.ts';
import { dormant } from './levels.ts';
import type { Event } from './schema.ts';
import { flatNeighbours, tileCount, tileName } from './tiles.ts';

type Change = Extract<Event, { type: 'eruption' }>['changes'][number];

// Scratch space: the tiles of a wave, those beside them, and how many erupting neighbours of each colour a tile has.
// Those counts are all zero between waves.
const wave = new Uint8Array(tileCount);
const touched = new Uint8Array(tileCount);
const blueBeside = new Int8Array(tileCount);
const orangeBeside = new Int8Array(tileCount);

function levelAfter(level: number, blue: number, orange: number, seedEmptyTiles: boolean): number {
  if (level === 0) return seedEmptyTiles ? blue - orange : 0;
  if (level > 0) return orange > 0 ? 0 : Math.min(level + blue, dormant);
  return blue > 0 ? 0 : Math.max(level - orange, -dormant);
}

/** Erupts the first `size` tiles of `wave`, puts the next wave in their place, and returns its size. */
function eruptWave(board: Int8Array, size: number, seedEmptyTiles: boolean, changes?: Change[]): number {
  let count = 0;
  for (let place = 0; place < size; place++) {
    const tile = wave[place] as number;
    const beside = (board[tile] as number) > 0 ? blueBeside : orangeBeside;
    for (let side = 3 * tile; side < 3 * tile + 3; side++) {
      const neighbour = flatNeighbours[side] as number;
      if (blueBeside[neighbour] === 0 && orangeBeside[neighbour] === 0) touched[count++] = neighbour;
      beside[neighbour] = (beside[neighbour] as number) + 1;
    }
  }
  let next = 0;
  for (let place = 0; place < count; place++) {
    const tile = touched[place] as number;
    const from = board[tile] as number;
    const to = levelAfter(from, blueBeside[tile] as number, orangeBeside[tile] as number, seedEmptyTiles);
    blueBeside[tile] = orangeBeside[tile] = 0;
    if (to === from) continue;
    board[tile] = to;
    changes?.push({ tile: tileName(tile), from, to });
    if (Math.abs(to) === dormant) wave[next++] = tile;
  }
  return next;
}

/** Resolves every eruption, starting from the first `size` tiles of `wave`. */
function erupt(board: Int8Array, size: number, seedEmptyTiles: boolean, emit?: Emit<Event>): void {
  const events: Event[] | undefined = emit && [];
  for (let left = size; left > 0; ) {
    const changes: Change[] | undefined = events && [];
    if (changes) {
      const tiles = Array.from(wave.subarray(0, left), tileName);
      events?.push({ type: 'eruption', wave: events.length + 1, tiles, changes });
    }
    left = eruptWave(board, left, seedEmptyTiles, changes);
  }
  // Only now is the scratch space free for a listener that plays on another state.
  if (events) for (const event of events) emit?.(event);
}

/** Erupts a volcano that a move raised to level 4, and all that it sets off. */
export function eruptFrom(board: Int8Array, tile: number, seedEmptyTiles: boolean, emit?: Emit<Event>): void {
  wave[0] = tile;
  erupt(board, 1, seedEmptyTiles, emit);
}

/** By signed level plus 4: what growth makes of it, and whether that erupts. Tables spare the loop its branches. */
const grown = Int8Array.of(-4, -4, -3, -2, 0, 2, 3, 4, 4);
const ripe = Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 1, 0);

/** Raises every volcano below level 4, and erupts those that reach it. */
export function grow(board: Int8Array, seedEmptyTiles: boolean, emit?: Emit<Event>): void {
  let size = 0;
  for (let tile = 0; tile < tileCount; tile++) {
    const row = (board[tile] as number) + dormant;
    board[tile] = grown[row] as number;
    wave[size] = tile;
    size += ripe[row] as number;
  }
  erupt(board, size, seedEmptyTiles, emit);
}
