import type { Forfeit, Frame, Seeds, Sighting, Step } from '../../protocol/gamelog.ts';
import { diff, isRecord } from '../../protocol/patch.ts';
import { quote } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Settings } from '../../protocol/values.ts';
import type { Chance } from './chance.ts';
import { type Emit, type Game, isResult, type Result, type Seat, type Status, type Viewer } from './game.ts';
import { secureChance } from './seeds.ts';
import { maySee } from './sight.ts';
import { checkedStatus } from './status-check.ts';
import { trimmed } from './trim.ts';

export interface Setup {
  settings: Settings;
  seats: number;
  seeds: Pick<Seeds, 'layout' | 'chance'>;
}

/** What one step led to. `frame` is there if it ended a turn; its `reports` are left for the referee to fill. */
export interface Outcome {
  /** As the gamelog keeps them. */
  steps: readonly Step[];
  events: Sighting[];
  frame?: Frame;
}

/** The result where `forfeits[0]` ended the match. Any after it came in the same moment, and share its rank. */
function forfeitResult({ ranks, scores }: Result, forfeits: readonly Forfeit[]): Result {
  const losers = forfeits.map(({ seat }) => seat);
  const places = ranks.map((rank, seat) => (losers.includes(seat) ? (ranks[losers[0] ?? seat] ?? rank) : rank));
  return {
    ranks: places.map((place) => 1 + places.filter((other) => other < place).length),
    scores,
    reason: forfeits.map(({ cause, detail }) => `${cause}: ${detail}`).join('; '),
  };
}

function collect(events: Sighting[]): Emit<unknown> {
  return (event, to) => events.push(to ? { event, to } : { event });
}

/**
 * One playing of a game, which turns steps into frames. It knows nothing of time or bots, so refereeing, verifying,
 * importing and the conformance suite all go through it, and cannot disagree.
 */
export class Recorder {
  readonly game: Game;
  readonly state: unknown;
  readonly firstView: unknown;
  status: Status;
  readonly #chance: Chance;
  readonly #viewer: Viewer;
  readonly #seats: number;
  #view: unknown;
  #turn = 0;
  #steps: Step[] = [];
  #events: Sighting[] = [];
  /** Where in `#steps` the simultaneous orders begin, while seats are giving them. */
  #ordersFrom: number | undefined;

  /** Patches and events are recorded as `viewer` sees them. */
  constructor(game: Game, { settings, seats, seeds }: Setup, viewer: Viewer = 'referee') {
    this.game = game;
    this.#viewer = viewer;
    this.#seats = seats;
    this.#chance = secureChance(seeds.chance);
    this.state = game.setup(settings, seats, secureChance(seeds.layout), this.#chance);
    this.firstView = this.#view = game.view(this.state, viewer);
    this.status = this.#checkedStatus();
    this.#enterTurn();
  }

  /** The current turn, or the last once the match is over. */
  get turn(): number {
    return this.#turn;
  }

  get toAct(): readonly Seat[] {
    return isResult(this.status) ? [] : this.status.toAct;
  }

  get result(): Result | undefined {
    return isResult(this.status) ? this.status : undefined;
  }

  /** True from when several seats are to act until their turn ends. */
  get simultaneous(): boolean {
    return this.#ordersFrom !== undefined;
  }

  /** With `last`, an earlier view of theirs, the two may share parts, and neither may be changed. */
  view(who: Viewer, last?: unknown): unknown {
    if (last !== undefined && this.game.nextView) return this.game.nextView(this.state, who, last);
    return this.game.view(this.state, who);
  }

  /** Why the seat may not do this now. The action may be any JSON. */
  check(seat: Seat, action: unknown): string | undefined {
    if (!this.toAct.includes(seat)) return this.result ? 'the match is over' : `seat ${seat} is not to act`;
    const problem = misfit(this.game.schemas.action, action, 'action');
    if (problem === undefined) return this.game.check(this.state, seat, action);
    if (problem.endsWith('?')) return problem;
    const legal = this.game.legal(this.state, seat);
    const alike = legal.find((other) => isRecord(other) && isRecord(action) && other.type === action.type);
    return `${problem}; an action looks like ${quote(alike ?? legal[0])}`;
  }

  /** Applies an action that passed `check`. Its unknown fields are dropped. */
  act(seat: Seat, given: unknown, ms = 0): Outcome {
    const action = trimmed(this.game.schemas.action, given);
    const events: Sighting[] = [];
    this.game.apply(this.state, seat, action, this.#chance, collect(events));

    let place = this.#steps.length;
    while (place > (this.#ordersFrom ?? place) && (this.#steps[place - 1]?.seat ?? 0) > seat) place--;
    const step = { seat, action, ms };
    this.#steps.splice(place, 0, step);
    this.status = this.#checkedStatus();
    return this.#record([step], events);
  }

  /** Applies forfeits that count as one moment, in the order given. */
  forfeit(forfeits: readonly Forfeit[]): Outcome {
    const events: Sighting[] = [];
    this.#steps.push(...forfeits);
    for (const [index, { seat }] of forfeits.entries()) {
      this.game.forfeit(this.state, seat, this.#chance, collect(events));
      this.status = this.#checkedStatus();
      if (isResult(this.status)) {
        this.status = forfeitResult(this.status, forfeits.slice(index));
        break;
      }
    }
    if (this.simultaneous) this.#ordersFrom = this.#steps.length;
    return this.#record(forfeits, events);
  }

  /** The steps of the turn under way, for a match that stops in the middle of it. It calls no code of the game. */
  unfinishedFrame(): Frame {
    return { turn: this.#turn, steps: this.#steps, events: this.#events, patch: [], reports: [] };
  }

  #record(steps: readonly Step[], events: Sighting[]): Outcome {
    for (const sighting of events) if (maySee(sighting, this.#viewer)) this.#events.push(sighting);
    let frame: Frame | undefined;
    if (isResult(this.status) || this.status.turn !== this.#turn) {
      const view = this.view(this.#viewer, this.#view);
      frame = this.unfinishedFrame();
      frame.patch = diff(this.#view, view);
      this.#view = view;
      this.#steps = [];
      this.#events = [];
      this.#ordersFrom = undefined;
    }
    this.#enterTurn();
    return { steps, events, frame };
  }

  #checkedStatus(): Status {
    return checkedStatus(this.game.status(this.state), this.#seats);
  }

  #enterTurn(): void {
    if (isResult(this.status)) return;
    this.#turn = this.status.turn;
    if (this.status.toAct.length > 1) this.#ordersFrom ??= this.#steps.length;
  }
}
