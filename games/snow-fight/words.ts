import { plural } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import { consequenceCards } from './cards.ts';
import type { Event } from './event-schema.ts';
import { hexName } from './hexes.ts';
import type { Action, Ending, View } from './schema.ts';

/** The seats' names, by seat. */
export const colours: readonly string[] = ['Blue', 'Orange', 'Green', 'Purple'];

export function seatName(seat: Seat): string {
  return colours[seat] ?? `seat ${seat}`;
}

export function pieceName(seat: Seat, piece: number): string {
  return `${seatName(seat)} ${piece}`;
}

function list(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words.join('');
}

function describeThrow(event: Extract<Event, { type: 'throw' }>): string {
  const { seat, piece, targetSeat, target, range, card, roll, needed, hit, extraTurn } = event;
  const what = `${hit ? 'hits' : 'misses'} ${pieceName(targetSeat, target)} at range ${range}`;
  const how = `${card ? ` with the ${card} card` : ''}, rolling ${roll} and needing ${needed}`;
  return `${pieceName(seat, piece)} ${what}${how}${extraTurn ? ': an extra turn' : ''}.`;
}

const recoveries = {
  carry: 'is carried safely home',
  touch: 'is touched, and goes home',
  fumble: 'is fumbled, and goes home',
  drop: 'falls on its own home',
};

function describeDeed(event: Exclude<Extract<Event, { seat: Seat; piece: number }>, { type: 'throw' }>): string {
  switch (event.type) {
    case 'place':
      return `comes in on ${hexName(event.at)}`;
    case 'move':
      return `steps to ${hexName(event.to)}${event.carrying === null ? '' : ` with ${seatName(event.carrying)}'s flag`}`;
    case 'consequence':
      return `is ${event.card === 'fumble' ? 'made to fumble' : event.card}: ${consequenceCards[event.card].text}`;
    case 'drop':
      return `drops ${seatName(event.flag)}'s flag on ${hexName(event.at)}`;
    case 'out':
      return `is out until round ${event.returnRound}`;
    case 'take':
      return event.flag === event.seat ? 'picks up its own flag' : `takes ${seatName(event.flag)}'s flag`;
    case 'capture':
      return `captures ${seatName(event.flag)}'s flag, and ${seatName(event.seat)} has ${plural(event.captures, 'capture')}`;
    case 'make':
    case 'gather':
      return `${event.type}s ${plural(event.gained, 'snowball')}, and ${seatName(event.seat)} has ${event.snowballs}`;
  }
}

export function describe(event: Event): string {
  switch (event.type) {
    case 'throw':
      return describeThrow(event);
    case 'recover':
      return `${seatName(event.flag)}'s flag ${recoveries[event.by]}.`;
    case 'draw':
      return `${seatName(event.seat)} draws ${list(event.cards)}.`;
    case 'reshuffle':
      return `The ${event.deck === 'snowballs' ? 'snowball' : 'consequence'} cards are reshuffled.`;
    case 'end':
      return `${seatName(event.seat)} ends its turn.`;
    case 'extraTurn':
      return `${seatName(event.seat)} begins an extra turn.`;
    case 'forfeit':
      return `${seatName(event.seat)} forfeits, and leaves with its flag.`;
    default:
      return `${pieceName(event.seat, event.piece)} ${describeDeed(event)}.`;
  }
}

export function describeAction(action: Action, seat: Seat): string {
  if (action.type === 'end') return 'End the turn';
  const piece = pieceName(seat, action.piece);
  switch (action.type) {
    case 'place':
      return `Place ${piece} on ${hexName(action.at)}`;
    case 'move':
      return `Step ${piece} to ${hexName(action.to)}`;
    case 'throw':
      return `Throw${action.card ? ` the ${action.card} card` : ''} at piece ${action.target} with ${piece}`;
    case 'make':
      return `Make snowballs with ${piece}`;
    case 'gather':
      return `Gather snowballs with ${piece}`;
  }
}

/** Above 1 is what ends a raid, one way or the other. Throws and pick-ups come too often for a timeline. */
const importances: Record<Event['type'], number> = {
  move: 0,
  end: 0,
  draw: 0,
  reshuffle: 0,
  place: 0.2,
  make: 0.2,
  gather: 0.2,
  out: 0.2,
  extraTurn: 0.2,
  throw: 0.4,
  consequence: 0.4,
  drop: 0.8,
  take: 1,
  recover: 2,
  capture: 3,
  forfeit: 4,
};

export function importance(event: Event): number {
  return event.type === 'throw' && event.hit ? 0.6 : importances[event.type];
}

export function reasonFor({ teams, round }: View, { by, winners }: Ending): string {
  const names = list(winners.map(seatName));
  const captures = plural(teams[winners[0] ?? 0]?.captures ?? 0, 'capture');
  if (by === 'captures') return `${names} made ${captures}`;
  if (by === 'forfeit') return `every seat but ${names} forfeited`;
  return `${names} ${winners.length > 1 ? 'tied' : 'led'} with ${captures} after ${plural(round, 'round')}`;
}
