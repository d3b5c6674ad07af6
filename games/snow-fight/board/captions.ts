import { plural } from '../../../protocol/text.ts';
import { type ConsequenceName, consequenceCards, type SnowballName } from '../cards.ts';
import { hexName } from '../hexes.ts';
import type { Flag } from '../schema.ts';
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
