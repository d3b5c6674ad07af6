// A seat's strength is counted in food.
import type { Seat } from '../kit/game.ts';
import { sharesFrom } from '../kit/shares.ts';
import { baseTiles, inBase } from './bases.ts';
import { flagOf, survivorsOf } from './contents.ts';
import { roomFor } from './loads.ts';
import { type DistanceMap, distanceMap } from './paths.ts';
import type { Survivor, Tile } from './schema.ts';
import type { State } from './state.ts';
import { distance, sameTile, tileOf, width } from './tiles.ts';
import { zombieDamage } from './zombies.ts';

/** A step is worth so little that no walk, however long, outweighs taking up one food or storing it. */
const worth = { base: 20, survivor: 10, health: 1, zombieHealth: 0.7, carried: 0.5, machete: 1, step: 0.0005 };
const longestWalk = 50;
/** A carrier's steps count for this many, so that the others give way to it in a door. */
const rightOfWay = 12;
/** Endurance that is kept back for a fight. */
const reserve = 35;
/** More survivors than this get in each other's way. */
const fullTeam = 5;

/** `distanceMap` round walls alone. Few actions move a wall or a goal, so it keeps its last answer. */
function walker(): (state: State, goals: Tile[]) => DistanceMap {
  let last: { walls: Tile[]; goals: Tile[]; steps: DistanceMap } | undefined;
  const same = (a: Tile[], b: Tile[]): boolean =>
    a.length === b.length && a.every((tile, place) => sameTile(tile, b[place] as Tile));
  return (state, goals) => {
    if (!last || !same(last.goals, goals) || !same(last.walls, state.walls)) {
      last = { walls: state.walls.map(tileOf), goals: goals.map(tileOf), steps: distanceMap(state, goals, []) };
    }
    return last.steps;
  };
}

const blueWalks = { toWork: walker(), toBase: walker() };
const orangeWalks = { toWork: walker(), toBase: walker() };

/** What a survivor has to do before it next stores food, in steps. A carrier goes by way of more, if that is near. */
function errandOf(state: State, survivor: Survivor, toWork: DistanceMap, toBase: DistanceMap): number {
  const { seat, food, endurance } = survivor;
  const work = Math.min(toWork(survivor), longestWalk);
  const room = roomFor(survivor, 'food', state.settings);
  const strain = inBase(state, seat, survivor) ? 0 : 0.7 * Math.max(0, reserve - endurance);
  if (food > 0) {
    const detour = Math.min(0, 2 * work - 1.5 * Math.min(8, room));
    return rightOfWay * (Math.min(toBase(survivor), longestWalk) + detour + strain);
  }
  let crowding = 0;
  for (const other of state.survivors) {
    if (other.seat === seat && other.food > 0) crowding += 2.5 * Math.max(0, 4 - distance(other, survivor));
  }
  return work + strain + crowding - room;
}

function bodyOf({ zombies }: State, survivor: Survivor): number {
  const { health, endurance, gear } = survivor;
  // Zombies move again before the survivor can. Each step away from one helps, even if it is not yet enough.
  const bites = zombies.reduce((sum, it) => sum + (zombieDamage(it) * Math.max(0, 4 - distance(it, survivor))) / 3, 0);
  // A fresh survivor takes them on, or one that stands still by a door would keep it waiting for ever.
  const fear = endurance >= 2 * reserve && health > 5 ? 0 : bites;
  const armed = gear.includes('machete') ? worth.machete : 0;
  return worth.survivor * (bites < health ? 1 : 0.3) + worth.health * (health - fear) + armed;
}

function strengthOf(state: State, seat: Seat): number {
  const team = survivorsOf(state, seat);
  const work: Tile[] = state.piles.filter((pile) => pile.food > 0 && !inBase(state, seat, pile));
  if (team.length < fullTeam) work.push(...state.radios.filter(({ readyOn }) => readyOn <= state.turn + 2));
  const walks = seat === 0 ? blueWalks : orangeWalks;
  const [toWork, toBase] = [walks.toWork(state, work), walks.toBase(state, baseTiles(state, seat))];

  let strength = (state.food[seat] ?? 0) - (state.foodNeeded[seat] ?? 0);
  if (flagOf(state, seat)?.planted) strength += worth.base;
  for (const survivor of team) {
    const errand = errandOf(state, survivor, toWork, toBase);
    strength += bodyOf(state, survivor) + worth.carried * survivor.food - worth.step * errand;
  }
  // Each seat starts on its own half, and the zombies there are its trouble.
  for (const { x, health } of state.zombies)
    if (Number(x >= width / 2) === seat) strength -= worth.zombieHealth * health;
  return strength;
}

export function evaluate(state: State): number[] {
  return sharesFrom([strengthOf(state, 0), strengthOf(state, 1)], 0.3 * state.settings.foodToWin + worth.base);
}
