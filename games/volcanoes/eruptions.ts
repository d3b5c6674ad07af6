import type { Emit } from '../kit/game.ts';
import { dormant } from './levels.ts';
import type { Event } from './schema.ts';
import { neighbours, tileCount, tileName } from './tiles.ts';

type Change = Extract<Event, { type: 'eruption' }>['changes'][number];

// Scratch space: how many erupting neighbours of each colour a tile has. All zero between waves.
const blueBeside = new Int8Array(tileCount);
const orangeBeside = new Int8Array(tileCount);

function levelAfter(level: number, blue: number, orange: number, seedEmptyTiles: boolean): number {
  if (level === 0) return seedEmptyTiles ? blue - orange : 0;
  if (level > 0) return orange > 0 ? 0 : Math.min(level + blue, dormant);
  return blue > 0 ? 0 : Math.max(level - orange, -dormant);
}

/** Erupts one wave, and returns the tiles of the next. */
function eruptWave(board: Int8Array, wave: number[], seedEmptyTiles: boolean, changes?: Change[]): number[] {
  const touched: number[] = [];
  for (const tile of wave) {
    const beside = (board[tile] ?? 0) > 0 ? blueBeside : orangeBeside;
    for (const neighbour of neighbours(tile)) {
      if (blueBeside[neighbour] === 0 && orangeBeside[neighbour] === 0) touched.push(neighbour);
      beside[neighbour] = (beside[neighbour] ?? 0) + 1;
    }
  }
  const next: number[] = [];
  for (const tile of touched) {
    const from = board[tile] ?? 0;
    const to = levelAfter(from, blueBeside[tile] ?? 0, orangeBeside[tile] ?? 0, seedEmptyTiles);
    blueBeside[tile] = orangeBeside[tile] = 0;
    if (to === from) continue;
    board[tile] = to;
    changes?.push({ tile: tileName(tile), from, to });
    if (Math.abs(to) === dormant) next.push(tile);
  }
  return next;
}

/** Resolves every eruption, starting from the tiles that a ply raised to level 4. */
export function erupt(board: Int8Array, first: number[], seedEmptyTiles: boolean, emit?: Emit<Event>): void {
  for (let tiles = first, wave = 1; tiles.length > 0; wave++) {
    const changes: Change[] | undefined = emit && [];
    const next = eruptWave(board, tiles, seedEmptyTiles, changes);
    if (changes) emit?.({ type: 'eruption', wave, tiles: tiles.map(tileName), changes });
    tiles = next;
  }
}

/** Raises every volcano below level 4, and returns those that reached it. */
export function grow(board: Int8Array): number[] {
  const erupting: number[] = [];
  for (let tile = 0; tile < tileCount; tile++) {
    const level = board[tile] ?? 0;
    if (level === 0 || Math.abs(level) === dormant) continue;
    board[tile] = level + Math.sign(level);
    if (Math.abs(level) === dormant - 1) erupting.push(tile);
  }
  return erupting;
}
