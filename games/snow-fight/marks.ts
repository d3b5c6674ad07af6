import type { Mark, Seat } from '../kit/game.ts';
import { copyHex } from './hexes.ts';
import type { StandingPiece } from './pieces.ts';
import type { Action, View } from './schema.ts';

/** A piece may step several times in a turn, so marks are on the hexes where things are at the time. */
export function marksOf(view: View, _seat: Seat, action: Action): Mark[] {
  if (action.type === 'end') return [];
  if (action.type === 'place') return [{ type: 'highlight', at: copyHex(action.at) }];
  const hexOf = (id: number): StandingPiece['at'] => copyHex((view.pieces[id] as StandingPiece).at);
  const from = hexOf(action.piece);
  if (action.type === 'move') return [{ type: 'arrow', from, to: copyHex(action.to) }];
  if (action.type === 'throw') return [{ type: 'arrow', from, to: hexOf(action.target), colour: 'red' }];
  return [{ type: 'label', at: from, text: action.type }];
}
