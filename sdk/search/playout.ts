import type { Chance } from '../../games/kit/chance.ts';
import { isResult, type Result, type Rules, type Seat, type Status } from '../../games/kit/game.ts';
import { quote } from '../../protocol/text.ts';
import type { ActionOf } from '../bot.ts';

export type StateOf<G extends Rules> = ReturnType<G['imagine']>;

/** Chooses a legal action for a seat that is to act, and leaves the state as it is. */
export type Policy<G extends Rules = Rules> = (state: StateOf<G>, seat: Seat, random: Chance) => ActionOf<G>;

/** A playout that takes more actions than this is cut short, since random play need not end a match. */
export const longestPlayout = 2000;

/** Any legal action, each as likely as any other. */
export function randomPolicy(rules: Rules): Policy {
  return rules.sample?.bind(rules) ?? ((state, seat, random) => random.pick(rules.legal(state, seat)));
}

/** Plays on the state until the match ends, or `stop` says so. `stop` is given the turn, and the actions so far. */
export function playOut(
  rules: Rules,
  state: unknown,
  random: Chance,
  policy: Policy,
  stop: (turn: number, actions: number) => boolean = (_, actions) => actions >= longestPlayout,
): Status {
  for (let actions = 0; ; actions++) {
    const status = rules.status(state);
    if (isResult(status) || stop(status.turn, actions)) return status;
    const seat = status.toAct[0] as Seat;
    rules.apply(state, seat, policy(state, seat, random), random);
  }
}

/** By seat, its share of the win. A lone seat always ranks first, so it gets its score. */
export function sharesOf({ ranks, scores }: Result): number[] {
  if (ranks.length === 1) return [...scores];
  const winners = ranks.filter((rank) => rank === 1).length;
  return ranks.map((rank) => (rank === 1 ? 1 / winners : 0));
}

/** What an undecided match is worth to each seat, when there is nothing to judge it by. */
export function evenShares(seats: number): number[] {
  return seats === 1 ? [0] : Array<number>(seats).fill(1 / seats);
}

/** So many of a policy's first choices are checked. To check them all would slow every playout. */
const checkedChoices = 20;

/** The user's policy, which throws if it starts out with illegal actions; or without one, the random policy. */
export function policyOf(rules: Rules, given: Policy | undefined): Policy {
  if (!given) return randomPolicy(rules);
  let left = checkedChoices;
  return (state, seat, random) => {
    const action = given(state, seat, random);
    const reason =
      left-- <= 0 ? undefined : action === undefined ? 'it is no action' : rules.check(state, seat, action);
    if (reason !== undefined) throw new Error(`the policy gave seat ${seat} ${quote(action)}, but ${reason}`);
    return action;
  };
}
