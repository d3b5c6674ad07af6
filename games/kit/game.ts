import type { TObject, TSchema } from '@sinclair/typebox';
import type { Mark } from '../../protocol/notes.ts';
import type { Result, Seat } from '../../protocol/values.ts';
import type { Chance } from './chance.ts';

export type { Mark, Result, Seat };

export type Viewer = Seat | 'spectator' | 'referee';

export interface Turn {
  turn: number;
  /** In rising order. Several seats means simultaneous play. */
  toAct: Seat[];
}

export type Status = Turn | Result;

export function isResult(status: Status): status is Result {
  return 'ranks' in status;
}

/** By a name for the chart: a figure for each seat, or one for the whole match. null is one that the view hides. */
export type Measures = Record<string, number | null | (number | null)[]>;

/** Reports an event to the seats in `to`, or to everyone. The event must share no object with the state. */
export type Emit<Event> = (event: Event, to?: Seat[]) => void;

/**
 * A game's rules: pure, and light enough to load in a bot or a browser.
 *
 * Once several seats are to act, each gives its orders until it leaves `toAct`, and the last to leave ends the turn.
 * Until then an action may change nothing but its own seat's view, emit no event and draw no chance. That is what
 * makes the order in which answers arrive irrelevant.
 */
export interface Rules<Settings = unknown, State = unknown, View = unknown, Action = unknown, Event = unknown> {
  id: string;
  title: string;
  /** Rises whenever the same seeds and actions would give another match. */
  version: number;
  seats: { min: number; max: number };
  /** What players call the seats, such as colours. */
  seatNames?: readonly string[];

  /** `layout` makes the public board, which seat-swapped matches share. `chance` is this match's own. */
  setup(settings: Settings, seats: number, layout: Chance, chance: Chance): State;
  status(state: State): Status;
  /** Never empty for a seat that is to act, and empty for any other. It depends only on the seat's view. */
  legal(state: State, seat: Seat): Action[];
  /** Why the action is illegal, in a competitor's words; undefined if it is legal. Changes nothing. */
  check(state: State, seat: Seat, action: Action): string | undefined;
  /** Mutates the state. The action must have passed `check`. */
  apply(state: State, seat: Seat, action: Action, chance: Chance, emit?: Emit<Event>): void;
  /** Takes the seat out of the match for good, whether or not it is to act. */
  forfeit(state: State, seat: Seat, chance: Chance, emit?: Emit<Event>): void;
  /** Plain JSON that shares no object with the state, unless deeply frozen. A spectator sees only what every seat knows. */
  view(state: State, who: Viewer): View;
  /** A state that fits this view, with whatever the seat cannot know drawn from `chance`. */
  imagine(view: View, seat: Seat, chance: Chance): State;

  /** An event as a sentence. */
  describe?(event: Event): string;
  /** An action as an order, with no full stop: `Move B1 inward`. A replay lists a turn's actions by it. */
  describeAction?(action: Action, seat: Seat): string;
  /**
   * How much an event matters to a watcher. A replay heads a turn with its highest, folds away those at 0, and marks
   * its timeline with the highest of those above 1.
   */
  importance?(event: Event): number;
  /** What a replay charts, the most telling first. The view may be anyone's. */
  measures?(view: View): Measures;
  /** A faster copy than `structuredClone`. */
  clone?(state: State): State;
  /** One of `legal`, each as likely as any other, without building the list. Only for a seat that is to act. */
  sample?(state: State, seat: Seat, chance: Chance): Action;
  /** By seat, a guess from 0 to 1 at its share of the win. Search uses it where playing to the end takes too long. */
  evaluate?(state: State): number[];
  /** How to show a legal action on the board, before it is applied. Search bots mark their choices with it. */
  marksOf?(state: State, seat: Seat, action: Action): Mark[];
}

/** A game's own notation for a whole match. */
export interface Transcript<Settings = unknown, Action = unknown, Event = unknown> {
  /** Whether a word could open a transcript. It picks the game of a file that does not name one. */
  opens(word: string): boolean;
  /** Throws a `Refusal` that names the first move at fault. `over` is whether the game is decided. */
  read(text: string, settings: Settings): { moves: { seat: Seat; action: Action }[]; over: boolean };
  write(events: Event[]): string;
  /** A match's cells in a table of results, by column, after the players, the winner and the termination. */
  columns(events: Event[], durationMs: number | null): Record<string, string | number>;
}

/**
 * For a game whose first moves are comparable: under the same settings every match starts alike, and each of its first
 * `turns` turns is one action of one seat, with no chance.
 */
export interface OpeningRules<Action = unknown> {
  /** How deep the opening table goes. */
  turns: number;
  /** A short name that no other legal action has: `N17`. It goes in addresses. */
  nameOf(action: Action): string;
  /**
   * Gives the same legal actions for all lines that are symmetries of each other. An action that is added to a line
   * must not change how those before it fold.
   */
  fold?(actions: readonly Action[]): Action[];
}

/** Rules, with all that the arena needs to run them. Bots import only the rules, because schemas are slow to load. */
export interface Game<Settings = unknown, State = unknown, View = unknown, Action = unknown, Event = unknown>
  extends Rules<Settings, State, View, Action, Event> {
  /** The one source of types, validation and docs. Every setting has a `default`. */
  schemas: { settings: TObject; view: TSchema; action: TSchema; event: TSchema };
  /** Why these settings make no sense together; undefined if they do. */
  checkSettings?(settings: Settings, seats: number): string | undefined;
  /**
   * For a large view: the same value as `view` gives, but sharing its unchanged parts with `last`, an earlier view of
   * this viewer. Nobody changes either, and a patch between them costs only as much as has changed.
   */
  nextView?(state: State, who: Viewer, last: View): View;
  /** Bundles of values, by the name that the `preset` setting gives. Any other setting overrides its bundle. */
  presets?: Readonly<Record<string, Partial<Settings>>>;
  /** How a finished match ended, as one of a few fixed phrases. `balance` counts matches by it. */
  endedBy?(state: State): string;
  /** What `balance` counts a legal action as, where its `type` is too coarse: such as `use: molotov`. */
  kindOf?(state: State, seat: Seat, action: Action): string;
  /** All that `kindOf` can give, so that `balance` can name those that never came up. The default is the types. */
  kinds?: readonly string[];
  /** In place of `kinds`, where they depend on the settings or the number of seats. */
  kindsIn?(settings: Settings, seats: number): readonly string[];
  /** The round that a match is in. With it, `balance` gives the length of matches in rounds too. */
  roundOf?(state: State): number;
  /** What seats play as, where that varies between matches: a faction, say. `balance` counts the wins of each. */
  sides?: { title: string; of(state: State, seat: Seat): string | undefined };
  transcript?: Transcript<Settings, Action, Event>;
  /** With it, the visualizer has an opening table for the game. */
  openings?: OpeningRules<Action>;
}

/** A copy to play on, which leaves the original as it is. */
export function cloneState<State>(rules: Pick<Rules<unknown, State>, 'clone'>, state: State): State {
  return rules.clone ? rules.clone(state) : structuredClone(state);
}
