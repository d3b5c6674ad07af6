import type { Mark, Seat } from '../kit/game.ts';
import type { Action, View } from './schema.ts';

function placesOf(seat: Seat, action: Exclude<Action, { type: 'pass' }>): (string | Seat | undefined)[] {
  if (action.type === 'claim' || action.type === 'use') return [action.character];
  if (action.type !== 'target') return [action.card];
  const named = [action.county, action.character, action.card, action.rival];
  return named.some((place) => place !== undefined) ? named : [seat];
}

export function marksOf(_view: View, seat: Seat, action: Action): Mark[] {
  if (action.type === 'pass') return [{ type: 'label', at: seat, text: 'pass' }];
  return placesOf(seat, action).flatMap((at): Mark[] => (at === undefined ? [] : [{ type: 'highlight', at }]));
}
