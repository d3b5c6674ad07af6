import type { Mark, Seat } from '../kit/game.ts';
import type { Action, View } from './schema.ts';
import { describeAction, seatName } from './words.ts';

function placesOf(action: Action): (string | Seat | undefined)[] {
  if (action.type === 'pass') return [];
  if (action.type === 'claim' || action.type === 'use') return [action.character];
  if (action.type !== 'target') return [action.card];
  return [action.county, action.character, action.card, action.event, action.rival];
}

/** An action that names nothing on the board is put in words, on the seat's panel. */
export function marksOf({ phase }: View, seat: Seat, action: Action): Mark[] {
  const marks = placesOf(action).flatMap((at): Mark[] => (at === undefined ? [] : [{ type: 'highlight', at }]));
  if (marks.length > 0) return marks;
  const text = action.type === 'pass' ? `${seatName(seat)} ${phase}s nothing` : describeAction(action);
  return [{ type: 'label', at: seat, text }];
}
