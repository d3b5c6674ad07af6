import type { Rules, Seat } from '../../games/kit/game.ts';
import { unknownName } from '../../protocol/refusal.ts';
import type { ActionOf } from '../bot.ts';
import type { Policy, StateOf } from './playout.ts';

export interface SearchOptions<G extends Rules = Rules> {
  /** The most time to take. The default is 100, or no limit if `playouts` is given. */
  ms?: number;
  /** A fixed number of playouts for a decision, so that a seed repeats it exactly. */
  playouts?: number;
  /** By seat, a guess from 0 to 1 at its share of the win. The default is the game's. `false` plays to the end. */
  evaluate?: ((state: StateOf<G>) => number[]) | false;
  /** How many turns a playout lasts before it is evaluated, this one included. */
  turns?: number;
  /** How playouts choose, and rivals in a simultaneous turn. The default is at random. */
  policy?: Policy<G>;
  /** Which actions the tree considers, for any seat. Where it would leave none, it is ignored. */
  filter?: (action: ActionOf<G>, state: StateOf<G>, seat: Seat) => boolean;
  /** How much the tree favours actions that it has seldom tried. The default is 0.5. */
  exploration?: number;
  /** The time in milliseconds. The default is `performance.now`. */
  now?: () => number;
}

/** Options with their defaults, and without the game's types. */
export type Terms = SearchOptions & Required<Pick<SearchOptions, 'ms' | 'exploration' | 'now'>>;

const names = ['ms', 'playouts', 'evaluate', 'turns', 'policy', 'filter', 'exploration', 'now'];

/** Bots run unchecked, so a slip in a name or a number is caught here. */
export function termsOf<G extends Rules>(options: SearchOptions<G>): Terms {
  const stranger = Object.keys(options).find((name) => !names.includes(name));
  if (stranger !== undefined) throw new RangeError(unknownName('option', stranger, names));
  const { playouts, turns, exploration = 0.5, now = () => performance.now() } = options;
  const { ms = playouts === undefined ? 100 : Number.POSITIVE_INFINITY } = options;
  for (const [name, value] of Object.entries({ ms, exploration })) {
    if (typeof value === 'number' && value >= 0) continue;
    throw new RangeError(`${name} must be a number from 0, not ${value}`);
  }
  for (const [name, value] of Object.entries({ playouts, turns })) {
    if (value === undefined || (Number.isInteger(value) && value >= 1)) continue;
    throw new RangeError(`${name} must be a whole number from 1, not ${value}`);
  }
  if (!playouts && !Number.isFinite(ms)) throw new RangeError('a search needs a finite ms, or playouts');
  return { ...(options as SearchOptions), ms, exploration, now };
}

/** The actions that `filter` leaves, or all of them if that is none. */
export function considered(legal: unknown[], state: unknown, seat: Seat, { filter }: SearchOptions): unknown[] {
  const kept = filter ? legal.filter((action) => filter(action, state, seat)) : legal;
  return kept.length > 0 ? kept : legal;
}
