import type { Chance } from '../kit/chance.ts';
import type { Emit, Seat } from '../kit/game.ts';
import type { Effect } from './effect-schema.ts';
import type { Event } from './event-schema.ts';
import type { Task, View } from './schema.ts';

/** A view in which every hand and every foreseen event is known, so whatever takes a view takes a state too. */
export interface State extends View {}

/** What the rules need in order to change a match. */
export interface Table {
  state: State;
  chance: Chance;
  emit: Emit<Event> | undefined;
}

/** The effects whose `amount` is a number of targets. */
const repeated: ReadonlySet<Effect['type']> = new Set(['settle', 'sway', 'abandon', 'dismiss']);

export function targetsWanted(effect: Effect): number {
  return 'amount' in effect && repeated.has(effect.type) ? effect.amount : 1;
}

export function tasksOf(seat: Seat, source: string, effects: readonly Effect[]): Task[] {
  return effects.map((effect) => ({ seat, source, effect, left: targetsWanted(effect), proposer: null }));
}
