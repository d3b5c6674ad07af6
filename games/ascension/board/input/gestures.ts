import type { Gesture } from '../../../kit/board.ts';
import { fastChance } from '../../../kit/chance.ts';
import type { Seat } from '../../../kit/game.ts';
import { costText } from '../../card-text.ts';
import { draftCost, free, playCost } from '../../costs.ts';
import type { Cost } from '../../effect-schema.ts';
import { verdict } from '../../endings.ts';
import { characterOf, rivalsOf } from '../../lookup.ts';
import { ascension } from '../../rules.ts';
import type { Action, Target, Task, View } from '../../schema.ts';
import { describeAction, paying } from '../../words.ts';
import { aimAt } from './aims.ts';
import { isRummaging } from './places.ts';

type Move = Exclude<Action, Target | { type: 'pass' }>;

function passLabel(view: View, seat: Seat): string {
  if (rivalsOf(view, seat).some((rival) => !view.passed.includes(rival))) return 'Pass';
  return `Pass, and end the ${view.phase === 'draft' ? 'draft' : verdict(view) ? 'match' : 'round'}`;
}

function costOf(view: View, seat: Seat, move: Move): Cost {
  if (move.type === 'draft') return { ...free, solidi: draftCost(view, seat, move.section) };
  if (move.type === 'play') return playCost(view, seat, move.card);
  return (move.type === 'use' && characterOf(view, move.character).action?.cost) || free;
}

/** The position in which a move asks for its first target, if nothing is drawn, rolled or shown on the way there. */
export function askingAfter(view: View, seat: Seat, move: Move): View | undefined {
  if (move.type !== 'play' && move.type !== 'use') return undefined;
  const chance = fastChance(0);
  const state = ascension.imagine(view, seat, chance);
  let events = 0;
  ascension.apply(state, seat, move, chance, () => events++);
  // The discards are laid out only once a seat is to take one, so until then there is nothing to click.
  return events === 1 && state.pending[0]?.seat === seat && !isRummaging(state) ? state : undefined;
}

/** A move on its own, and with each target that it is sure to ask for first. */
function moveGestures(view: View, seat: Seat, move: Move): Gesture<Action>[] {
  const cost = costOf(view, seat, move);
  const place =
    'character' in move
      ? move.character
      : { card: move.card, ...(move.type === 'draft' ? { section: move.section } : { seat }) };
  const alone: Gesture<Action> = {
    clicks: [place],
    label: describeAction(move) + paying(cost),
    actions: [move],
    confirm: true,
    colour: move.type === 'discard' ? 'orange' : undefined,
  };
  const asking = askingAfter(view, seat, move);
  if (!asking) return [alone];
  const price = paying(cost) && `, paying ${costText(cost)}`;
  const aimed = gestures(ascension.legal(asking, seat), asking, seat).map((aim) => ({
    ...aim,
    clicks: [place, ...aim.clicks],
    label: aim.label + price,
    actions: [move, ...aim.actions],
  }));
  return [...aimed, alone];
}

export function gestures(legal: readonly Action[], view: View, seat: Seat): Gesture<Action>[] {
  return legal.flatMap((action) => {
    if (action.type === 'pass') return { clicks: [], label: passLabel(view, seat), actions: [action] };
    if (action.type === 'target') return { ...aimAt(view, view.pending[0] as Task, action), actions: [action] };
    return moveGestures(view, seat, action);
  });
}
