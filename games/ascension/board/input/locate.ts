import type { Place } from '../../../../protocol/notes.ts';
import type { Spot } from '../../../kit/board.ts';
import { spotOf } from '../flights.ts';
import { copyAt } from './places.ts';

/** Where a copy of a card is drawn. Every other place has its `data-place`. */
export function locate(place: Place, _scene: unknown, root: Element): Spot[] {
  const copy = copyAt(place);
  if (!copy) return [];
  const holder = 'section' in copy ? `section ${copy.section}` : 'seat' in copy ? spotOf(copy.seat, 'house') : 'tray';
  const selector = `[data-spot="${holder}"] [data-read="${CSS.escape(copy.card)}"]`;
  return [...root.querySelectorAll(selector)].map((element) => ({ element }));
}
