import { cloneState, isResult, type Rules, type Turn } from '../../games/kit/game.ts';
import { randomPolicy } from './playout.ts';
import { commitRivals, type Standpoint } from './worlds.ts';

/** The contract does not say which action ends a turn, so it is found by trying them. */
export interface TurnShape {
  turn: number;
  /** Whether some action leaves the turn unfinished. */
  goesOn: boolean;
  /** If so, an action that does finish it, where there is one. */
  closer?: unknown;
}

/** This many actions are tried, however late it is. */
const leastTries = 8;

/** `world` is left as it is. */
export function shapeOf(
  rules: Rules,
  world: unknown,
  at: Standpoint,
  actions: unknown[],
  isLate: () => boolean,
): TurnShape {
  const { seat, random } = at;
  const start = cloneState(rules, world);
  const { turn } = rules.status(start) as Turn;
  commitRivals(rules, start, seat, random, randomPolicy(rules));
  let goesOn = false;
  let closer: unknown;
  let finisher: unknown;
  // Games list their pass last or first, so two tries are usually enough.
  for (const [tried, action] of [...actions.slice(-1), ...actions.slice(0, -1)].entries()) {
    if (tried >= leastTries && isLate()) break;
    const state = cloneState(rules, start);
    rules.apply(state, seat, action, random);
    const status = rules.status(state);
    if (isResult(status)) finisher ??= status.ranks[seat] === 1 ? action : undefined;
    else if (status.turn === turn) goesOn = true;
    else closer ??= action;
    if (goesOn && closer !== undefined) break;
  }
  return { turn, goesOn, closer: goesOn ? (closer ?? finisher) : undefined };
}
