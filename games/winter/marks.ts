import type { Mark, Seat } from '../kit/game.ts';
import { survivorById } from './contents.ts';
import type { Action, Survivor, View } from './schema.ts';
import { sameTile, tileOf } from './tiles.ts';

const colours = { attack: 'red', barricade: 'yellow', use: 'purple' } as const;

/** A survivor may step several times in a turn, so marks are on the tile where it stands at the time. */
export function marksOf(view: View, _seat: Seat, action: Action): Mark[] {
  if (action.type === 'end') return [];
  const from = tileOf(survivorById(view, action.unit) as Survivor);
  if (action.type === 'move') return [{ type: 'arrow', from, to: tileOf(action.to) }];
  if ('at' in action && action.at && !sameTile(action.at, from)) {
    return [{ type: 'arrow', from, to: tileOf(action.at), colour: colours[action.type] }];
  }
  return [{ type: 'highlight', at: from }];
}
