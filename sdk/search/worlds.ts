import type { Chance } from '../../games/kit/chance.ts';
import { isResult, type Rules, type Seat } from '../../games/kit/game.ts';
import { isConstant } from '../../games/kit/snapshots.ts';
import type { Turn } from '../bot.ts';
import { longestPlayout, type Policy } from './playout.ts';

/** What a seat knows. A turn function's argument is one, and so is `{ ...turn, ...outcome }` after an `act`. */
export type Standpoint<G extends Rules = Rules> = Pick<Turn<G>, 'view' | 'seat' | 'players' | 'random'>;

/** A copy of plain JSON that shares whatever is deeply frozen. It is several times as fast as `structuredClone`. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || (Object.isFrozen(value) && isConstant(value))) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** A state that fits the view. The rules get a copy of it, which they may keep or change. */
export function imagineWorld(rules: Rules, { view, seat, random }: Standpoint): unknown {
  if (view === undefined || !random)
    throw new TypeError('pass all that your turn function is given, not only its view');
  return rules.imagine(copyOf(view), seat, random);
}

/**
 * In a simultaneous turn, has every other seat give all its orders. They choose before `seat` does, and by a policy
 * that learns nothing, so they cannot answer orders that they would not have seen.
 */
export function commitRivals(rules: Rules, state: unknown, seat: Seat, random: Chance, policy: Policy): void {
  const first = rules.status(state);
  if (isResult(first) || first.toAct.length < 2) return;
  for (let actions = 0; actions < longestPlayout; actions++) {
    const status = rules.status(state);
    const rival = isResult(status) || status.turn !== first.turn ? undefined : status.toAct.find((it) => it !== seat);
    if (rival === undefined) return;
    rules.apply(state, rival, policy(state, rival, random), random);
  }
}
