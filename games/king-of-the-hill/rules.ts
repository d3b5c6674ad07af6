import type { Rules, Status } from '../kit/game.ts';
import { evaluate } from './evaluation.ts';
import type { Event } from './event-schema.ts';
import { legal } from './legal.ts';
import { marksOf } from './marks.ts';
import { measures } from './measures.ts';
import { colours } from './pieces.ts';
import { check } from './refusals.ts';
import type { Action, Settings, View } from './schema.ts';
import { forfeit } from './scoring.ts';
import { clone, type State, seatsToAct, setup } from './state.ts';
import { actAlternately, actSimultaneously } from './turns.ts';
import { imagine, view } from './views.ts';
import { describe, describeAction, importance, reasonFor } from './words.ts';

function status(state: State): Status {
  const { ending, scores } = state;
  if (!ending) return { turn: state.turn, toAct: seatsToAct(state) };
  const ranks = [0, 1].map((seat) => (ending.winner === 1 - seat ? 2 : 1));
  return { ranks, scores: [...scores], reason: reasonFor(ending, scores) };
}

/** An interface, so that the compiler's messages say `KingOfTheHill` and do not spell all of it out. */
export interface KingOfTheHill extends Rules<Settings, State, View, Action, Event> {
  clone(state: State): State;
  describe(event: Event): string;
}

/** The rules, to pass to `play` and to look ahead with. */
export const kingOfTheHill: KingOfTheHill = {
  id: 'king-of-the-hill',
  title: 'King of the Hill',
  version: 1,
  seats: { min: 2, max: 2 },
  seatNames: colours,
  setup,
  status,
  legal,
  check,
  forfeit,
  view,
  imagine,
  describe,
  describeAction,
  importance,
  measures,
  clone,
  evaluate,
  marksOf,

  apply(state, seat, action, chance, emit) {
    const act = state.settings.turnStructure === 'simultaneous' ? actSimultaneously : actAlternately;
    act({ state, chance, emit }, seat, action);
  },
};
