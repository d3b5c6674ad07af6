// A seat's strength is counted in food.
import type { Seat } from '../kit/game.ts';
import { sharesFrom } from '../kit/shares.ts';
import { baseTiles, inBase } from './bases.ts';
import { flagOf, survivorsOf } from './contents.ts';
import { roomFor } from './loads.ts';
import { type DistanceMap, distanceMap } from './paths.ts';
import type { Survivor, Tile } from './schema.ts';
import type { State } from './state.ts';
import { distance, width } from './tiles.ts';
import { zombieDamage } from './zombies.ts';

/** A step is worth so little that no walk, however long, outweighs taking up one food or storing it. */
const worth = { base: 20, survivor: 10, health: 1, zombieHealth: 0.4, carried: 0.5, machete: 1, step: 0.005 };
const longestWalk = 80;
/** Endurance that is kept back for a fight. */
const reserve = 35;
/** More survivors than this get in each other's way. */
const fullTeam = 5;

/** Steps to a survivor's next job: home with what it carries, by way of more food if that is near, or else to work. */
function errandOf(state: State, survivor: Survivor, toWork: DistanceMap, toBase: () => DistanceMap): number {
  const work = Math.min(toWork(survivor), longestWalk);
  if (survivor.food === 0) return work;
  const detour = 2 * work - 1.5 * Math.min(8, roomFor(survivor, 'food', state.settings));
  return Math.min(toBase()(survivor), longestWalk) + Math.min(0, detour);
}

function bodyOf(state: State, survivor: Survivor): number {
  const { health, endurance, gear, seat } = survivor;
  // Zombies move again before the survivor can.
  const bites = state.zombies.reduce((sum, it) => sum + (distance(it, survivor) <= 2 ? zombieDamage(it) : 0), 0);
  const strain = inBase(state, seat, survivor) ? 0 : Math.max(0, reserve - endurance) * 0.7 * worth.step;
  const armed = gear.includes('machete') ? worth.machete : 0;
  return worth.survivor * (bites < health ? 1 : 0.3) + worth.health * (health - 0.8 * bites) + armed - strain;
}

function strengthOf(state: State, seat: Seat): number {
  const team = survivorsOf(state, seat);
  const work: Tile[] = state.piles.filter((pile) => pile.food > 0 && !inBase(state, seat, pile));
  if (team.length < fullTeam) work.push(...state.radios.filter(({ readyOn }) => readyOn <= state.turn + 2));
  const toWork = distanceMap(state, work, []);
  let home: DistanceMap | undefined;
  const toBase = (): DistanceMap => (home ??= distanceMap(state, baseTiles(state, seat), []));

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
