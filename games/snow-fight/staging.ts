import { type Chance, fastChance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import type { ConsequenceName, SnowballName } from './cards.ts';
import type { Event } from './event-schema.ts';
import { type State, snowFight } from './rules.ts';
import type { Action, Hex } from './schema.ts';
import { presets } from './settings.ts';
import type { Settings } from './settings-schema.ts';

type Pair = [q: number, r: number];

export const hex = (q: number, r: number): Hex => ({ q, r });

/** A position for a test, on a board with only the barriers given. Pieces that it leaves out never come in. */
export interface Sketch extends Partial<Settings> {
  seats?: number;
  /** By id. */
  pieces?: Record<number, Pair>;
  barriers?: Pair[];
  /** By seat: the hex that the flag lies on, or the id of its carrier. */
  flags?: Record<Seat, Pair | number>;
  /** Blue's snowballs, or its cards. */
  held?: number | SnowballName[];
}

/** What the die will show, and which consequence card will be drawn. */
export interface Luck {
  roll?: number;
  draw?: ConsequenceName;
}

/** A match that a test plays by hand, starting on Blue's first turn. */
export class Position {
  readonly state: State;
  readonly #chance = fastChance('position');

  constructor({ seats = 2, pieces = {}, barriers = [], flags = {}, held, ...given }: Sketch = {}) {
    const settings = { ...presets[given.preset ?? 'playtest2'], barrierPercent: 0, ...given };
    const state = snowFight.setup(settings, seats, this.#chance, this.#chance);
    state.board.barriers = barriers.map((pair) => hex(...pair));
    for (const piece of state.pieces) {
      const pair = pieces[piece.id];
      Object.assign(piece, { at: pair ? hex(...pair) : null, returnRound: null });
      if (!pair || piece.seat > 0) continue;
      Object.assign(piece, { stepsLeft: settings.stepsPerTurn, throwsLeft: settings.throwsPerTurn });
    }
    for (const flag of state.flags) {
      const where = flags[flag.seat];
      if (Array.isArray(where)) Object.assign(flag, { status: 'dropped', at: hex(...where) });
      const carrier = state.pieces.find(({ id }) => id === where);
      if (!carrier) continue;
      Object.assign(flag, { status: 'carried', at: carrier.at, carrier: carrier.id });
      carrier.carrying = flag.seat;
    }
    const supply = Array.isArray(held) ? { snowballs: held.length, hand: [...held] } : { snowballs: held };
    if (held !== undefined) Object.assign(state.teams[0] ?? {}, supply);
    this.state = state;
  }

  why(action: Action): string | undefined {
    return snowFight.check(this.state, this.state.toAct ?? 0, action);
  }

  /** Throws the refusal if the action is illegal. */
  act(action: Action, { roll, draw }: Luck = {}): Event[] {
    const refusal = this.why(action);
    if (refusal) throw new Error(refusal);
    const chance: Chance = {
      ...this.#chance,
      int: (bound) => (roll ? roll - 1 : this.#chance.int(bound)),
      pick: (items) => items.find((item) => item === draw) ?? this.#chance.pick(items),
    };
    const events: Event[] = [];
    snowFight.apply(this.state, this.state.toAct ?? 0, action, chance, (event) => events.push(event));
    return events;
  }

  walk(piece: number, ...steps: Pair[]): Event[] {
    return steps.flatMap((pair) => this.act({ type: 'move', piece, to: hex(...pair) }));
  }

  throw(piece: number, target: number, roll: number, more: Luck & { card?: SnowballName } = {}): Event[] {
    return this.act({ type: 'throw', piece, target, card: more.card }, { roll, ...more });
  }

  end(times = 1): Event[] {
    return Array.from({ length: times }, () => this.act({ type: 'end' })).flat();
  }

  forfeit(seat: Seat): Event[] {
    const events: Event[] = [];
    snowFight.forfeit(this.state, seat, this.#chance, (event) => events.push(event));
    return events;
  }
}

export function typesOf(events: readonly Event[]): string {
  return events.map(({ type }) => type).join(' ');
}
