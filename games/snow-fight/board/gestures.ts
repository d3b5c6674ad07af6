import { plural } from '../../../protocol/text.ts';
import type { Gesture } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import { hexName } from '../hexes.ts';
import { hitPercent } from '../odds.ts';
import { duePieces, piecesOf, type StandingPiece } from '../pieces.ts';
import type { Action, Hex, View } from '../schema.ts';
import { describeAction } from '../words.ts';
import { snowballGists } from './captions.ts';
import { memberOf } from './details.ts';
import { type Walk, walksOf } from './walks.ts';

function walkOf({ steps, deeds }: Walk, piece: number): Gesture<Action> {
  const goal = steps.at(-1) as Hex;
  return {
    clicks: [piece, goal],
    label: `Walk ${plural(steps.length, 'step')} to ${hexName(goal)}`,
    actions: steps.map((to) => ({ type: 'move', piece, to })),
    // With no colour, so many highlights would be drawn faintly, and be lost on the snow.
    colour: deeds.length > 0 ? 'purple' : 'green',
  };
}

function throwOf(action: Extract<Action, { type: 'throw' }>, view: View): Gesture<Action> {
  const { card } = action;
  const [piece, target] = [view.pieces[action.piece] as StandingPiece, view.pieces[action.target] as StandingPiece];
  const odds = `${hitPercent(view, piece.at, target.at, { card, consequence: piece.consequence })}%`;
  const endsWalk = view.settings.noMoveAfterThrow && piece.stepsLeft > 0;
  const costs = [card === 'ice' && snowballGists.ice, endsWalk && 'no more steps'];
  return {
    clicks: [piece.id, target.id],
    label: `Throw${card ? ` ${card}` : ''}: ${[odds, ...costs].filter(Boolean).join(', ')}`,
    actions: [action],
    confirm: endsWalk || view.settings.inventory !== 'unlimited',
    colour: 'red',
  };
}

export function gestures(legal: readonly Action[], view: View, seat: Seat): Gesture<Action>[] {
  const [due] = duePieces(view);
  const { movement, stepsPerTurn, snowballsMade, maxSnowballs } = view.settings;
  const room = maxSnowballs - (view.teams[seat]?.snowballs ?? 0);
  const walks = due ? [] : piecesOf(view, seat).flatMap((it) => walksOf(view, it).map((walk) => walkOf(walk, it.id)));
  const others = legal.flatMap((action): Gesture<Action> | [] => {
    const actions = [action];
    switch (action.type) {
      case 'move':
        return [];
      case 'throw':
        return throwOf(action, view);
      case 'place': {
        const clicks = action.piece === due?.id ? [action.at] : [memberOf(action.piece), action.at];
        return { clicks, label: describeAction(action, seat), actions };
      }
      case 'make': {
        const cost = movement === 'shared' ? 'all steps' : plural(stepsPerTurn, 'step');
        const label = `Make ${plural(Math.min(snowballsMade, room), 'snowball')}, for ${cost}`;
        return { clicks: [action.piece], label, actions, confirm: true };
      }
      case 'gather':
        return { clicks: [action.piece], label: `Gather ${plural(room, 'snowball')}`, actions, confirm: true };
      default:
        return { clicks: [], label: due ? 'Skip the turn' : 'End turn', actions };
    }
  });
  return [...walks, ...others];
}
