import type { Emit, Seat } from '../kit/game.ts';
import { isFree } from './contents.ts';
import type { Event } from './event-schema.ts';
import { gearTable } from './gear.ts';
import type { Survivor, Tile, View, Zombie } from './schema.ts';
import { copyView } from './state.ts';
import { distance, readingOrder, tileOf } from './tiles.ts';
import { hurt, step } from './wounds.ts';

/** From this much noise, zombies hear a survivor anywhere on the map. */
export const loudNoise = 20;
const biteDamage = 3;

/** What one zombie does after a turn. */
export interface ZombieStep {
  id: number;
  /** The id of the survivor that it heads for, or null if it hears none. */
  target: number | null;
  from: Tile;
  /** The same as `from`, if it stays put. */
  to: Tile;
  /** The id of the survivor that it hits, or null. */
  victim: number | null;
}

/** The damage of a zombie's hit: 3, or 5 with a machete. */
export function zombieDamage({ gear }: Zombie): number {
  return gear.includes('machete') ? gearTable.machete.damage : biteDamage;
}

/** The survivor with the largest noise² / distance. Ties go to the nearer, then to `seat`, then by its reading order. */
function loudest(survivors: Survivor[], zombie: Tile, seat: Seat): Survivor | undefined {
  return survivors.sort(
    (a, b) =>
      // Cross-multiplied, and noise comes in halves, so nothing is rounded.
      b.noise * b.noise * distance(a, zombie) - a.noise * a.noise * distance(b, zombie) ||
      distance(a, zombie) - distance(b, zombie) ||
      Number(b.seat === seat) - Number(a.seat === seat) ||
      readingOrder(a, b, seat),
  )[0];
}

/** The only seat that zombies head for, if there is one. A score that fog hides counts as level. */
function chasedSeat({ settings, food: [blue, orange] }: View): Seat | undefined {
  if (!settings.zombiesChaseLeader || typeof blue !== 'number' || typeof orange !== 'number') return undefined;
  return blue === orange ? undefined : Number(orange > blue);
}

function targetOf(view: View, zombie: Zombie, seat: Seat): Survivor | undefined {
  const chased = chasedSeat(view);
  const heard = view.survivors.filter(
    (survivor) =>
      survivor.noise > 0 &&
      (survivor.noise >= loudNoise || distance(survivor, zombie) <= view.settings.earshot) &&
      (chased === undefined || survivor.seat === chased),
  );
  return loudest(heard, zombie, seat);
}

/** The zombie's own tile is never free, which rules out a direction in which it is already level with its target. */
function stepTowards(view: View, { x, y }: Zombie, target: Tile): Tile | undefined {
  const choices = [
    { x, y: y + Math.sign(target.y - y) },
    { x: x + Math.sign(target.x - x), y },
  ];
  return choices.find((tile) => isFree(view, tile));
}

function shamble(view: View, zombie: Zombie, seat: Seat, emit?: Emit<Event>): ZombieStep {
  const from = tileOf(zombie);
  const target = targetOf(view, zombie, seat);
  const next = target && stepTowards(view, zombie, target);
  if (next) step(view, zombie, next, emit);

  const beside = view.survivors.filter((survivor) => distance(survivor, zombie) === 1);
  const victim = zombie.health > 0 ? loudest(beside, zombie, seat) : undefined;
  if (victim) {
    const weapon = zombie.gear.includes('machete') ? 'machete' : null;
    emit?.({ type: 'attack', unit: zombie.id, seat: null, from: tileOf(zombie), at: tileOf(victim), weapon });
    hurt(view, victim, zombieDamage(zombie), 'zombie', emit);
  }
  return { id: zombie.id, target: target?.id ?? null, from, to: tileOf(zombie), victim: victim?.id ?? null };
}

/** The zombies act one at a time after `seat`'s turn, in its reading order. Any that rise meanwhile wait. */
export function moveZombies(view: View, seat: Seat, emit?: Emit<Event>): ZombieStep[] {
  const queue = view.zombies.toSorted((a, b) => readingOrder(a, b, seat));
  return queue.map((zombie) => shamble(view, zombie, seat, emit));
}

/** What each zombie would do, in order, if the turn ended now. Exact, unless fog hides something that matters. */
export function predictZombies(view: View): ZombieStep[] {
  return view.toAct === null ? [] : moveZombies(copyView(view), view.toAct);
}
