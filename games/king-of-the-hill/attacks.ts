import type { Event } from './event-schema.ts';
import { attackFuel } from './fuel.ts';
import { attackOdds, rollPercent } from './odds.ts';
import type { Attack } from './schema.ts';
import { award } from './scoring.ts';
import { copySector, type Range, rangeBetween } from './sectors.ts';
import { burn, type Craft, craftOf, type Scene, type State } from './state.ts';
import { destroy } from './wrecks.ts';

/** An attack under way. No piece changes sector until all the attacks of its batch are over. */
export interface Strike {
  order: Attack;
  attacker: Craft;
  target: Craft;
  /** The piece that a hit destroys: the target, or whichever intercepted. */
  victim: Craft;
  range: Range;
  odds: number;
}

export function strikeFrom(state: State, order: Attack): Strike {
  const [attacker, target] = [craftOf(state, order.piece), craftOf(state, order.target)];
  const range = rangeBetween(attacker.sector, target.sector) as Range;
  return { order, attacker, target, victim: target, range, odds: attackOdds(order, range, state.settings) };
}

/** What every event about an attack says. */
export function aimOf({
  order,
  attacker,
  target,
  odds,
}: Strike): Omit<Extract<Event, { type: 'incoming' }>, 'type' | 'attack'> {
  const [from, to] = [copySector(attacker.sector), copySector(target.sector)];
  return { seat: attacker.seat, piece: attacker.id, target: target.id, from, to, boost: order.boost ?? false, odds };
}

/** Pays for an attack and rolls it. True if it hits. */
function launch({ state, chance, emit }: Scene, strike: Strike): boolean {
  const { order, attacker, target, victim, range, odds } = strike;
  const cost = burn(attacker, attackFuel(order, range, state.settings));
  if (order.type === 'shoot') attacker.hasShot = false;
  const roll = rollPercent(chance);
  const hit = roll <= odds;
  emit?.({
    type: order.type === 'shoot' ? 'shot' : 'collision',
    ...aimOf(strike),
    interceptor: victim === target ? null : victim.id,
    roll,
    hit,
    cost,
    fuel: attacker.fuel,
  });
  return hit;
}

function settle(scene: Scene, { order, attacker, target, victim }: Strike, hit: boolean): void {
  const { state, emit } = scene;
  if (!state.pieces.includes(victim)) return;
  if (hit) {
    destroy(scene, victim, target.sector, order.type === 'shoot' ? 'shot' : 'collision');
    if (order.type === 'collide') destroy(scene, attacker, target.sector, 'collision');
    if (victim.kind === 'asset') award(scene, attacker.seat, 'destruction', state.settings.destroyPoints);
  } else if (victim !== target) {
    const cost = burn(victim, state.settings.interceptPenalty);
    if (cost > 0) emit?.({ type: 'penalty', seat: victim.seat, piece: victim.id, cost, fuel: victim.fuel });
  }
}

/** All are fired before any lands, so two pieces can shoot each other. */
function fire(scene: Scene, shots: Strike[]): void {
  const hits = shots.filter((shot) => launch(scene, shot));
  for (const shot of hits) settle(scene, shot, true);
  for (const shot of shots) if (!hits.includes(shot)) settle(scene, shot, false);
}

/** One at a time, in an order drawn by chance. Gives those that missed. */
function ram(scene: Scene, collisions: Strike[]): Strike[] {
  const { state, chance, emit } = scene;
  const misses: Strike[] = [];
  for (const strike of chance.shuffle(collisions)) {
    const { attacker, victim } = strike;
    if (!state.pieces.includes(attacker)) continue;
    if (!state.pieces.includes(victim)) {
      emit?.({ type: 'calledOff', seat: attacker.seat, piece: attacker.id, target: victim.id });
      continue;
    }
    const hit = launch(scene, strike);
    settle(scene, strike, hit);
    if (!hit) misses.push(strike);
  }
  return misses;
}

/** Shots, then collisions. Gives the collisions that missed, whose attackers have yet to close in. */
export function resolve(scene: Scene, strikes: Strike[]): Strike[] {
  const shots = strikes.filter(({ order }) => order.type === 'shoot');
  const collisions = strikes.filter(({ order }) => order.type === 'collide');
  fire(scene, shots);
  return ram(scene, collisions);
}
