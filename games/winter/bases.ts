import type { Emit, Seat } from '../kit/game.ts';
import { flagOf, isBare, setTerrain, survivorsOf, terrainAt, terrains } from './contents.ts';
import type { Event } from './event-schema.ts';
import { touch } from './next-view.ts';
import type { Flag, Tile, View } from './schema.ts';
import { addByTile, type State } from './state.ts';
import { inSquare, square, tileOf } from './tiles.ts';

export const fortHealth = 50;
/** Up to this many survivors eat nothing extra. */
const freeMouths = 10;

/** The tiles of a seat's base, or none while its flag is not planted. The map's edge may cut some off. */
export function baseTiles(view: View, seat: Seat): Tile[] {
  const flag = flagOf(view, seat);
  return flag?.planted ? square(flag, 1) : [];
}

/** Whether a tile is in a seat's base. */
export function inBase(view: View, seat: Seat, tile: Tile): boolean {
  const flag = flagOf(view, seat);
  return flag?.planted === true && inSquare(tile, flag, 1);
}

/** Whether the other seat's flag is far enough away for this seat to plant its own here. */
export function mayPlant(view: View, seat: Seat, tile: Tile): boolean {
  const rival = flagOf(view, 1 - seat);
  return !rival || !inSquare(tile, rival, rival.planted ? 2 : 1);
}

/** The food that the view shows in a seat's base. */
export function foodInBase(view: View, seat: Seat): number {
  const flag = flagOf(view, seat);
  if (!flag?.planted) return 0;
  const { x, y } = flag;
  let food = 0;
  for (const pile of view.piles) if (Math.abs(pile.y - y) <= 1 && Math.abs(pile.x - x) <= 1) food += pile.food;
  return food;
}

export function foodNeededBy(view: View, seat: Seat): number {
  const { foodToWin, foodPerExtraSurvivor } = view.settings;
  return foodToWin + foodPerExtraSurvivor * Math.max(0, survivorsOf(view, seat).length - freeMouths);
}

export function layFlag(view: View, flag: Flag): void {
  view.flags.push(flag);
  view.flags.sort((a, b) => a.seat - b.seat);
}

function fortify(state: State, seat: Seat, centre: Tile, emit?: Emit<Event>): void {
  for (const tile of square(centre, 1)) setTerrain(state, tile, terrains.floor);
  const isDoor = ({ x, y }: Tile): boolean => x === centre.x || y === centre.y;
  const walls = square(centre, 2).filter(
    (tile) => !inSquare(tile, centre, 1) && !isDoor(tile) && isBare(state, tile) && !inBase(state, 1 - seat, tile),
  );
  for (const { x, y } of walls) addByTile(state.walls, { x, y, health: fortHealth });
  touch(state.walls);
  emit?.({ type: 'fort', seat, at: tileOf(centre), walls });
}

export function plant(state: State, seat: Seat, tile: Tile, emit?: Emit<Event>): void {
  layFlag(state, { seat, ...tileOf(tile), planted: true });
  if (!state.founded[seat] && terrainAt(state, tile) === 'snow') fortify(state, seat, tile, emit);
  state.founded[seat] = true;
}

/** Brings each seat's score, and what it needs, up to date. */
export function recount(state: State, emit?: Emit<Event>): void {
  for (const [seat, before] of state.food.entries()) {
    const food = foodInBase(state, seat);
    state.food[seat] = food;
    state.foodNeeded[seat] = foodNeededBy(state, seat);
    if (food !== before) emit?.({ type: 'score', seat, food, change: food - before });
  }
}
