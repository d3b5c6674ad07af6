import { plural } from '../../../protocol/text.ts';
import type { Scene } from '../../kit/board.ts';
import { type ConsequenceName, consequenceCards, type SnowballName } from '../cards.ts';
import type { Event } from '../event-schema.ts';
import { hexName } from '../hexes.ts';
import type { Flag, Piece, View } from '../schema.ts';
import { seatName } from '../words.ts';
import type { Position, ShownPiece } from './position.ts';

/** What each card does, short enough to print beside it. */
export const snowballGists: Record<SnowballName, string> = {
  plain: 'ordinary',
  packed: 'needs 3 less',
  fastball: '1 hex nearer',
  lob: 'over barriers',
  ice: 'out 1 more turn',
};

export const consequenceGists: Record<ConsequenceName, string> = {
  dusted: 'no effect',
  unfazed: 'out less',
  buried: 'out longer',
  fumble: 'flag home',
  stuck: 'no move',
  numb: 'no throw',
  furious: '+4 to hit',
};

export function whereIsPiece({ at, returnRound }: ShownPiece): string {
  if (at) return `at ${hexName(at)}`;
  if (returnRound === null) return 'gone';
  return returnRound === 1 ? 'coming in' : `back in round ${returnRound}`;
}

export function leftTo({ stepsLeft, throwsLeft }: Piece): string {
  return `${plural(stepsLeft, 'step')}, ${plural(throwsLeft, 'throw')}`;
}

export function aboutPiece(piece: ShownPiece): string {
  const { seat, id, carrying, consequence } = piece;
  const flag = carrying === null ? '' : `, carrying ${seatName(carrying)}'s flag`;
  const card = consequence ? `. It drew ${consequence}: ${consequenceCards[consequence].text}` : '';
  return `${seatName(seat)} ${id}, ${whereIsPiece(piece)}${flag}${card}`;
}

export function whereIsFlag({ status, at, carrier }: Flag, { pieces }: Position): string {
  const holder = carrier === null ? undefined : pieces[carrier];
  if (holder) return `with ${seatName(holder.seat)} ${holder.id}`;
  if (!at) return 'gone';
  return status === 'home' ? 'at home' : 'in the snow';
}

export function aboutField(position: Position): string {
  const standings = position.teams.map(({ seat, captures }) => {
    const flag = whereIsFlag(position.flags[seat] as Flag, position);
    return `${seatName(seat)} has ${plural(captures, 'capture')}, and its flag is ${flag}.`;
  });
  return `The Snow Fight field. ${standings.join(' ')}`;
}

/** The turn that a scene tells of, which may not be over. Of several at rest, it names the one that they lead to. */
export function turnOf({ previous, view, progress }: Scene<View, Event>): string {
  const nameOf = ({ toAct, isExtraTurn }: View): string =>
    `${seatName(toAct ?? 0)}'s ${isExtraTurn ? 'extra turn' : 'turn'}`;
  if (progress < 1) return nameOf(previous);
  return view.turn === previous.turn + 1 ? `After ${nameOf(previous)}` : nameOf(view);
}
