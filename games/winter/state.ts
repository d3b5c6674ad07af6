import type { Chance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import { copyFlat, copyPile, copySurvivor, copyWall, copyZombie } from './copies.ts';
import type { Survivor, Tile, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { readingOrder } from './tiles.ts';

/** The referee's view, kept up to date. So whatever takes a view takes a state too. */
export interface State extends View {
  food: number[];
  foodNeeded: number[];
  founded: boolean[];
  /** In fog, every id that has been given out. It is replaced, never changed, so copies may share it. */
  usedIds: readonly number[];
}

/** The health that every unit starts with, and cannot pass. */
export const fullHealth = 10;
/** The endurance that a survivor starts with, and cannot pass. */
export const fullEndurance = 100;

/** A copy of a view, or of the view in a state, that shares no object with it. */
export function copyView(view: View): View {
  return {
    turn: view.turn,
    toAct: view.toAct,
    terrain: [...view.terrain],
    walls: view.walls.map(copyWall),
    piles: view.piles.map(copyPile),
    radios: view.radios.map(copyFlat),
    fires: view.fires.map(copyFlat),
    flags: view.flags.map(copyFlat),
    survivors: view.survivors.map(copySurvivor),
    zombies: view.zombies.map(copyZombie),
    food: [...view.food],
    foodNeeded: [...view.foodNeeded],
    founded: [...view.founded],
    nextId: view.nextId,
    ending: view.ending && { ...view.ending },
    settings: { ...view.settings },
  };
}

export function clone(state: State): State {
  return Object.assign(copyView(state), { usedIds: state.usedIds }) as State;
}

/** Ids count up from 1. In fog they are drawn at random, since a count would tell of units that a seat never saw. */
export function newId(state: State, chance: Chance): number {
  if (state.nextId !== null) return state.nextId++;
  // The board has room for two digits, so those differ too for as long as they easily can.
  const digits = state.usedIds.length < 90 ? 100 : 10_000;
  let id: number;
  do id = 1000 + chance.int(9000);
  while (state.usedIds.some((used) => used % digits === id % digits));
  state.usedIds = [...state.usedIds, id];
  return id;
}

/** What a survivor may do in one turn, before it has done any of it. */
export function freshTurn(
  settings: Settings,
): Pick<Survivor, 'noise' | 'movesLeft' | 'actionsLeft' | 'transfersLeft' | 'acted'> {
  return {
    noise: 0,
    movesLeft: settings.movesPerTurn,
    actionsLeft: settings.actionsPerTurn,
    transfersLeft: settings.transfersPerTurn,
    acted: false,
  };
}

export function newSurvivor(id: number, seat: Seat, { x, y }: Tile, settings: Settings): Survivor {
  const body = { health: fullHealth, endurance: fullEndurance, food: 0, junk: 0, gear: [], hasFlag: false };
  return copySurvivor({ id, seat, x, y, ...body, ...freshTurn(settings) });
}

// No list is in order of arrival: in fog, that would tell a seat what had happened out of its sight.

/** Give it a plain literal. In Node 20 each `{ ...tile, more }` has a shape of its own, which slows every scan tenfold. */
export function addByTile<T extends Tile>(list: T[], thing: T): T {
  const after = list.findIndex((other) => readingOrder(thing, other) < 0);
  list.splice(after < 0 ? list.length : after, 0, thing);
  return thing;
}

export function addById<T extends { id: number }>(list: T[], unit: T): T {
  list.push(unit);
  list.sort((a, b) => a.id - b.id);
  return unit;
}

/** Takes out one entry, which must be there. */
export function remove<T>(list: T[], entry: T): void {
  list.splice(list.indexOf(entry), 1);
}
