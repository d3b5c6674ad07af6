import { isSame } from '../../protocol/patch.ts';
import { copyFlat, copyPile, copySurvivor, copyWall, copyZombie } from './copies.ts';
import type { Pile, Survivor, View, Wall, Zombie } from './schema.ts';

// Walls, piles and units are nearly all of a view. Each has its own comparison, which is far quicker than a general one.

function sameList(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

const sameWall = (a: Wall, b: Wall): boolean => a.x === b.x && a.y === b.y && a.health === b.health;

const samePile = (a: Pile, b: Pile): boolean =>
  a.x === b.x && a.y === b.y && a.food === b.food && a.junk === b.junk && sameList(a.gear, b.gear);

const sameUnit = (a: Zombie, b: Zombie): boolean =>
  a.id === b.id && a.x === b.x && a.y === b.y && a.health === b.health && sameList(a.gear, b.gear);

const sameSurvivor = (a: Survivor, b: Survivor): boolean =>
  sameUnit(a, b) &&
  a.endurance === b.endurance &&
  a.noise === b.noise &&
  a.food === b.food &&
  a.junk === b.junk &&
  a.hasFlag === b.hasFlag &&
  a.movesLeft === b.movesLeft &&
  a.actionsLeft === b.actionsLeft &&
  a.transfersLeft === b.transfersLeft &&
  a.acted === b.acted;

/** A copy of `now`, made of `last` as far as the two agree at either end. */
function renewed<T extends object>(now: T[], last: T[], same: (a: T, b: T) => boolean, copy: (thing: T) => T): T[] {
  const most = Math.min(now.length, last.length);
  let [head, tail] = [0, 0];
  while (head < most && same(now[head] as T, last[head] as T)) head++;
  if (head === now.length && head === last.length) return last;
  while (head + tail < most && same(now[now.length - 1 - tail] as T, last[last.length - 1 - tail] as T)) tail++;
  return last.slice(0, head).concat(now.slice(head, now.length - tail).map(copy), last.slice(last.length - tail));
}

/** For a state's list of walls or of piles, the copy that all its viewers share. */
const copies = new WeakMap<object[], { list: object[]; stale: boolean }>();

/** The rules must say when they change a wall or a pile, since even a look at all of them takes longer than an action. */
export function touch(list: Wall[] | Pile[]): void {
  const copy = copies.get(list);
  if (copy) copy.stale = true;
}

function sharedCopy<T extends object>(now: T[], last: T[], same: (a: T, b: T) => boolean, copy: (thing: T) => T): T[] {
  const shared = copies.get(now) as { list: T[]; stale: boolean } | undefined;
  if (shared?.stale === false) return shared.list;
  const list = renewed(now, shared?.list ?? last, same, copy);
  copies.set(now, { list, stale: false });
  return list;
}

/** A copy of `view` that shares with `last` whatever has not changed. `whole` says that it is a state, and in no fog. */
export function viewAfter(view: View, last: View, whole: boolean): View {
  const ground = whole ? sharedCopy : renewed;
  return {
    turn: view.turn,
    toAct: view.toAct,
    terrain: sameList(view.terrain, last.terrain) ? last.terrain : view.terrain.slice(),
    walls: ground(view.walls, last.walls, sameWall, copyWall),
    piles: ground(view.piles, last.piles, samePile, copyPile),
    radios: renewed(view.radios, last.radios, isSame, copyFlat),
    fires: renewed(view.fires, last.fires, isSame, copyFlat),
    flags: renewed(view.flags, last.flags, isSame, copyFlat),
    survivors: renewed(view.survivors, last.survivors, sameSurvivor, copySurvivor),
    zombies: renewed(view.zombies, last.zombies, sameUnit, copyZombie),
    food: view.food.slice(),
    foodNeeded: view.foodNeeded.slice(),
    founded: view.founded.slice(),
    nextId: view.nextId,
    ending: view.ending && { ...view.ending },
    settings: last.settings,
  };
}
