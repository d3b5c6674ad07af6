import type { Chance } from '../games/kit/chance.ts';
import type { Rules } from '../games/kit/game.ts';
import type { Notes } from '../protocol/notes.ts';
import type { Clock, Result, Seat } from '../protocol/values.ts';

export type SettingsOf<G extends Rules> = Parameters<G['setup']>[0];
export type ViewOf<G extends Rules> = ReturnType<G['view']>;
export type ActionOf<G extends Rules> = ReturnType<G['legal']>[number];
export type EventOf<G extends Rules> = Parameters<NonNullable<Parameters<G['apply']>[4]>>[0];

/** What stays the same through a match. */
export interface Match<G extends Rules = Rules> {
  match: string;
  seat: Seat;
  players: { name: string }[];
  settings: SettingsOf<G>;
  clock: Clock;
  /** Seeded by the arena, so that a match played again with the same seed goes the same way. */
  random: Chance;
}

export interface Position<G extends Rules = Rules> {
  view: ViewOf<G>;
  /** Never empty while it is your turn. */
  legal: ActionOf<G>[];
  /** The time left for your answer. `Infinity` when the clock is off. */
  timeMs: number;
}

export interface Outcome<G extends Rules = Rules> extends Position<G> {
  /** Whether the action was applied. */
  ok: boolean;
  /** Why it was not. */
  reason?: string;
  /** What it caused. */
  events: EventOf<G>[];
  /** True once this turn is over for you. Return then: you are called again for your next. */
  over: boolean;
}

export interface Turn<G extends Rules = Rules> extends Match<G>, Position<G> {
  turn: number;
  /** All that you have seen happen since you were last called. */
  events: EventOf<G>[];
  /** Set if your last answer had an illegal action. Those before `index` were applied. */
  rejected?: { index: number; reason: string };
  /** Sends one action now, and gives what came of it. If that is up to another seat too, it waits for that seat. */
  act: (action: ActionOf<G>) => Promise<Outcome<G>>;
  /** Attaches text, search progress or marks to your next action. They are stored with the turn, for the replay. */
  note: (notes: string | Notes) => void;
}

export interface End<G extends Rules = Rules> {
  match: string;
  seat: Seat;
  /** null if the match was aborted, which is nobody's loss. */
  result: Result | null;
  /** Why it was aborted. */
  fault?: string;
  /** null if the match was aborted. */
  view: ViewOf<G> | null;
  events: EventOf<G>[];
  /** The address of the replay. */
  replay: string;
}

/** An action, or several to apply in order. If they were sent with `act`: nothing, or what `act` gave. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
export type Answer<G extends Rules = Rules> = ActionOf<G> | readonly ActionOf<G>[] | Outcome<G> | undefined | void;

export type TurnFunction<G extends Rules = Rules> = (turn: Turn<G>) => Answer<G> | Promise<Answer<G>>;

export interface Hooks<G extends Rules = Rules> {
  /** The name to join a server under. The default is the file's name. */
  name?: string;
  /** One process may play many matches, so reset here whatever you remember. Your clock may be running. */
  start?: (match: Match<G>) => unknown;
  turn: TurnFunction<G>;
  end?: (end: End<G>) => unknown;
}

export type Bot<G extends Rules = Rules> = TurnFunction<G> | Hooks<G>;

export function hooksOf<G extends Rules>(bot: Bot<G>): Hooks {
  const hooks = typeof bot === 'function' ? { turn: bot } : bot;
  if (typeof hooks?.turn !== 'function') throw new TypeError('a bot is a function, or an object with a turn function');
  // The arena checks views against the game's schemas in its tests, so the client need not carry the game's types.
  return hooks as unknown as Hooks;
}
