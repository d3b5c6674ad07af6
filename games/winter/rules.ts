import type { Emit, Rules, Status } from '../kit/game.ts';
import { survivorById } from './contents.ts';
import { evaluate } from './evaluation.ts';
import type { Event } from './event-schema.ts';
import { known, witnesses } from './fog.ts';
import { imagine } from './imagine.ts';
import { legalActions } from './legal.ts';
import { marksOf } from './marks.ts';
import { measures } from './measures.ts';
import { obey } from './orders.ts';
import { whyNot } from './refusals.ts';
import type { Action, Survivor, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { newMatch } from './setup.ts';
import { clone, copyView, type State } from './state.ts';
import { endTurn, finish, judge } from './turns.ts';
import { colours, describe, describeAction, importance, reasonFor } from './words.ts';

function status(state: State): Status {
  const { turn, toAct, ending, food } = state;
  if (!ending) return { turn, toAct: [toAct ?? 0] };
  const ranks = food.map((_, seat) => (seat === ending.winner ? 1 : 2));
  return { ranks, scores: [...food], reason: reasonFor(ending, state) };
}

/** In fog, addresses each event to its witnesses. The rest of the rules emit as if everyone saw everything. */
function addressed(state: State, emit?: Emit<Event>): Emit<Event> | undefined {
  return emit && state.settings.fogOfWar ? (event) => emit(event, witnesses(state, event)) : emit;
}

/** An interface, so that the compiler's messages say `Winter` and do not spell all of it out. */
export interface Winter extends Rules<Settings, State, View, Action, Event> {}

/** The rules. */
export const winter: Winter = {
  id: 'winter',
  title: 'Winter',
  version: 1,
  seats: { min: 2, max: 2 },
  seatNames: colours,
  status,
  describe,
  describeAction,
  importance,
  measures,
  imagine,
  clone,
  evaluate,
  marksOf,

  // Seat-swapped matches share `layout`, so the replay of one would show the map that fog hides in the other.
  setup: (settings, _seats, layout, chance) => newMatch(settings, settings.fogOfWar ? chance : layout, chance),
  legal: (state, seat) => legalActions(known(state, seat), seat),
  check: (state, seat, action) => whyNot(known(state, seat), seat, action),
  view: (state, who) => copyView(known(state, who)),

  apply(state, seat, action, chance, emit) {
    const tell = addressed(state, emit);
    if (action.type === 'end') endTurn(state, seat, chance, tell);
    else {
      obey(state, survivorById(state, action.unit) as Survivor, action, chance, tell);
      judge(state, chance, tell);
    }
  },

  forfeit(state, seat) {
    if (!state.ending) finish(state, { winner: 1 - seat, by: 'forfeit', tiebreak: null });
  },
};
