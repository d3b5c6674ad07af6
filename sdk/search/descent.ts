import type { Chance } from '../../games/kit/chance.ts';
import { isResult, type Rules, type Seat, type Status } from '../../games/kit/game.ts';
import { considered, type Terms } from './options.ts';
import { evenShares, longestPlayout, type Policy, playOut, policyOf, sharesOf } from './playout.ts';
import { childFor, exploit, explore, keyOf, type Node } from './tree.ts';
import type { TurnShape } from './turn-shape.ts';
import { commitRivals, type Standpoint } from './worlds.ts';

/** Each turn that a result lies further off brings it this much nearer a draw, so that a win is not put off for ever. */
const patience = 0.9995;

/** What a playout was worth to the searching seat, and how much it counts. */
export interface Sample {
  worth: number;
  weight: number;
}

/** The more turns of aimless play it took to decide a match, the less that says about where it began. */
const weightOf = (turns: number): number => (1 + turns / 10) ** -3;

/** The playouts of one search: down the tree, on by the policy, and the outcome back up. */
export class Descent {
  /** The most actions that a playout has taken within the tree. */
  depth = 0;
  readonly policy: Policy;
  readonly evaluate: ((state: unknown) => number[]) | undefined;
  readonly #rules: Rules;
  readonly #at: Standpoint;
  readonly #shape: TurnShape;
  readonly #options: Terms;
  readonly #isLate: () => boolean;
  readonly #even: number[];
  /** The first turn that the tree does not enter. */
  readonly #horizon: number;
  #lowest = Number.POSITIVE_INFINITY;
  #highest = Number.NEGATIVE_INFINITY;

  constructor(rules: Rules, at: Standpoint, shape: TurnShape, options: Terms, isLate: () => boolean) {
    this.#rules = rules;
    this.#at = at;
    this.#shape = shape;
    this.#options = options;
    this.#isLate = isLate;
    this.#even = evenShares(at.players.length);
    this.policy = policyOf(rules, options.policy);
    this.evaluate = (options.evaluate ?? rules.evaluate?.bind(rules)) || undefined;
    // If only the lines that end the turn saw the rival's reply, any way of dawdling would look better than ending it.
    const turns = options.turns ?? (shape.goesOn ? 1 : Number.POSITIVE_INFINITY);
    this.#horizon = this.evaluate ? shape.turn + turns : Number.POSITIVE_INFINITY;
  }

  /**
   * Plays `first` and what follows on the state. Unless it is `exploring`, it keeps to the best actions known, and
   * the tree does not grow. Undefined if time ran out.
   */
  run(state: unknown, first: Node, dice: Chance, exploring: boolean): Sample | undefined {
    const path: Node[] = [];
    let status: Status | undefined;
    let turn = this.#shape.turn;
    for (let node: Node | undefined = first; node; ) {
      path.push(node);
      if (status && !isResult(status)) turn = status.turn;
      this.#rules.apply(state, node.seat, node.action, dice);
      if (node.visits === 0) break;
      status = this.#nextChoice(state, dice);
      if (isResult(status) || status.turn >= this.#horizon) break;
      node = this.#choose(state, node, status.toAct[0] as Seat, exploring);
    }
    const end = this.#finish(state, dice, Number.isFinite(this.#horizon) ? this.#horizon : turn + 1, turn);
    if (!end) return undefined;
    const { shares, turns } = end;
    for (const node of path) {
      node.visits++;
      node.total += shares[node.seat] as number;
    }
    const worth = shares[first.seat] as number;
    this.#lowest = Math.min(this.#lowest, worth);
    this.#highest = Math.max(this.#highest, worth);
    this.depth = Math.max(this.depth, path.length);
    // A lone seat's score may well depend on how long it lasts.
    return { worth, weight: this.evaluate || shares.length === 1 ? 1 : weightOf(turns) };
  }

  /** Plays the rivals' part of simultaneous turns, up to a choice that one seat makes alone. */
  #nextChoice(state: unknown, dice: Chance): Status {
    const status = this.#rules.status(state);
    if (isResult(status) || status.toAct.length === 1 || status.turn >= this.#horizon) return status;
    commitRivals(this.#rules, state, this.#at.seat, dice, this.policy);
    const after = this.#rules.status(state);
    const isAnother = !isResult(after) && after.turn !== status.turn && !this.#isLate();
    return isAnother && after.turn < this.#shape.turn + longestPlayout ? this.#nextChoice(state, dice) : after;
  }

  #choose(state: unknown, parent: Node, seat: Seat, exploring: boolean): Node | undefined {
    if (!exploring && !parent.children[seat]) return undefined;
    const actions = considered(this.#rules.legal(state, seat), state, seat, this.#options);
    if (!exploring) return exploit(parent, seat, actions);
    // Stopping here is what every other continuation has to beat, so it is tried first.
    const { closer } = this.#shape;
    if (closer !== undefined && !parent.children[seat]) {
      const key = keyOf(closer);
      if (actions.some((action) => keyOf(action) === key)) return childFor(parent, seat, closer);
    }
    // Evaluations may differ by thousandths, and scores by thousands.
    const exploration = this.#options.exploration * (this.#highest - this.#lowest || 1);
    return explore(parent, seat, actions, exploration, this.#at.random);
  }

  /** With an evaluation, a playout ends the seat's turn as soon as it can, since random actions would only add noise. */
  readonly #closing: Policy = (state, seat, dice) => {
    const { closer, turn } = this.#shape;
    const status = this.#rules.status(state);
    const isOwnTurn = seat === this.#at.seat && !isResult(status) && status.turn === turn;
    return isOwnTurn && this.#rules.check(state, seat, closer) === undefined ? closer : this.policy(state, seat, dice);
  };

  /** Plays on to the end, or with an evaluation to the start of turn `until`, and gives each seat's share. */
  #finish(state: unknown, dice: Chance, until: number, from: number): { shares: number[]; turns: number } | undefined {
    const { evaluate } = this;
    const closes = evaluate && !this.#options.policy && this.#shape.closer !== undefined;
    let late = false;
    let reached = from;
    const status = playOut(this.#rules, state, dice, closes ? this.#closing : this.policy, (turn, actions) => {
      reached = turn;
      late = actions % 16 === 15 && this.#isLate();
      return late || actions >= longestPlayout || (evaluate !== undefined && turn >= until);
    });
    if (late) return undefined;
    const turns = reached - this.#shape.turn;
    if (!isResult(status)) return { shares: evaluate ? this.#checked(evaluate(state)) : this.#even, turns };
    const shares = sharesOf(status);
    const [even = 0, sure] = [this.#even[0], shares.length === 1 ? 1 : patience ** turns];
    return { shares: shares.map((share) => even + (share - even) * sure), turns };
  }

  #checked(shares: number[]): number[] {
    if (Array.isArray(shares) && shares.length === this.#even.length && shares.every(Number.isFinite)) return shares;
    throw new TypeError(`evaluate must give a number for each of the ${this.#even.length} seats, not ${shares}`);
  }
}
