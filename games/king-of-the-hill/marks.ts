import type { Mark, Seat } from '../kit/game.ts';
import type { Action } from './schema.ts';
import { destination } from './sectors.ts';
import { craftOf, type State } from './state.ts';

export function marksOf(state: State, _seat: Seat, action: Action): Mark[] {
  if (action.type === 'end') return [];
  const from = action.piece;
  if (action.type === 'intercept') return [{ type: 'highlight', at: from, colour: 'green' }];
  if (action.type !== 'move') {
    return [{ type: 'arrow', from, to: action.target, colour: action.type === 'guard' ? 'green' : 'red' }];
  }
  const { sector } = craftOf(state, from);
  const to = destination(sector, action.direction, state.settings);
  return to ? [{ type: 'arrow', from: { ...sector }, to }] : [];
}
