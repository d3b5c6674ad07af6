import type { Chance } from '../../games/kit/chance.ts';
import { cloneState, isResult, type Result, type Rules, type Seat, type Viewer } from '../../games/kit/game.ts';
import { quote } from '../../protocol/text.ts';
import type { ActionOf, EventOf, ViewOf } from '../bot.ts';
import { evenShares, longestPlayout, type Policy, playOut, policyOf, type StateOf, sharesOf } from './playout.ts';
import { imagineWorld, type Standpoint } from './worlds.ts';

export interface ApplyOptions<G extends Rules = Rules> {
  /** Who acts. The default is `mover`. */
  seat?: Seat;
  /** Skips the test that the action is legal. An illegal one then leaves the state in no defined shape. */
  unchecked?: boolean;
  /** Told of each event, secret ones included. */
  onEvent?: (event: EventOf<G>) => void;
}

export interface PlayoutOptions<G extends Rules = Rules> {
  /** The default is at random. */
  policy?: Policy<G>;
  /** Stop once this many turns have ended, the present one included. */
  turns?: number;
  /** Stop after this many actions. The default is 2,000. */
  actions?: number;
}

/** A match to try things in, under the real rules. Its methods change it, so to undo one, keep a `copy`. */
export class Simulation<G extends Rules = Rules> {
  /** What the game's own helpers take. */
  readonly state: StateOf<G>;
  readonly #rules: Rules;
  readonly #seat: Seat;
  readonly #seats: number;
  readonly #random: Chance;

  constructor(game: G, state: StateOf<G>, seat: Seat, seats: number, random: Chance) {
    this.state = state;
    this.#rules = game;
    this.#seat = seat;
    this.#seats = seats;
    this.#random = random;
  }

  /** Undefined until the match is over. */
  get result(): Result | undefined {
    const status = this.#rules.status(this.state);
    return isResult(status) ? status : undefined;
  }

  /** Undefined once the match is over. */
  get turn(): number | undefined {
    const status = this.#rules.status(this.state);
    return isResult(status) ? undefined : status.turn;
  }

  /** Several seats in a simultaneous turn, and none once the match is over. */
  get toAct(): Seat[] {
    const status = this.#rules.status(this.state);
    return isResult(status) ? [] : status.toAct;
  }

  /** Your own seat if it is to act or the match is over, or else the first that is to act. */
  get mover(): Seat {
    const { toAct } = this;
    return toAct.includes(this.#seat) ? this.#seat : (toAct[0] ?? this.#seat);
  }

  legal(seat: Seat = this.mover): ActionOf<G>[] {
    return this.#rules.legal(this.state, seat);
  }

  /** Why the action is illegal; undefined if it is legal. */
  check(action: ActionOf<G>, seat: Seat = this.mover): string | undefined {
    if (action === undefined || action === null) return 'that is not an action';
    const { toAct } = this;
    if (!toAct.includes(seat)) return toAct.length > 0 ? `seat ${seat} is not to act` : 'the match is over';
    return this.#rules.check(this.state, seat, action);
  }

  /** Plays an action, with dice of its own. If the action is illegal, it throws and changes nothing. */
  apply(action: ActionOf<G>, { seat = this.mover, unchecked, onEvent }: ApplyOptions<G> = {}): this {
    const reason = unchecked ? undefined : this.check(action, seat);
    if (reason !== undefined) throw new Error(`seat ${seat} cannot play ${quote(action)}: ${reason}`);
    this.#rules.apply(this.state, seat, action, this.#random, onEvent && ((event) => onEvent(event as EventOf<G>)));
    return this;
  }

  /** The same position, with the same guess at what is hidden. For another guess, call `simulate` again. */
  copy(): Simulation<G> {
    const state = cloneState(this.#rules, this.state) as StateOf<G>;
    return new Simulation(this.#rules as G, state, this.#seat, this.#seats, this.#random);
  }

  view(who: Viewer = this.#seat): ViewOf<G> {
    return this.#rules.view(this.state, who) as ViewOf<G>;
  }

  /** Plays on for every seat, until the match ends or a limit is reached. */
  playout({ policy, turns = Number.POSITIVE_INFINITY, actions = longestPlayout }: PlayoutOptions<G> = {}): this {
    const until = (this.turn ?? 0) + turns;
    const choose = policyOf(this.#rules, policy as Policy | undefined);
    playOut(this.#rules, this.state, this.#random, choose, (turn, played) => turn >= until || played >= actions);
    return this;
  }

  /** A seat's share of the win: exact once the match is over, and until then the game's guess, or else an even share. */
  evaluate(seat: Seat = this.#seat): number {
    const { result } = this;
    const shares = result ? sharesOf(result) : (this.#rules.evaluate?.(this.state) ?? evenShares(this.#seats));
    const share = shares[seat];
    if (share === undefined) throw new RangeError(`there is no seat ${seat}; seats are 0 to ${this.#seats - 1}`);
    return share;
  }
}

/** The match as it stands, with a fresh guess at whatever the seat cannot see. */
export function simulate<G extends Rules>(game: G, at: Standpoint<G>): Simulation<G> {
  return new Simulation(game, imagineWorld(game, at) as StateOf<G>, at.seat, at.players.length, at.random);
}
