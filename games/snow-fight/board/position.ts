import { sortHand } from '../cards.ts';
import type { Event } from '../event-schema.ts';
import type { Flag, Piece, Team } from '../schema.ts';

export type ShownPiece = Omit<Piece, 'stepsLeft' | 'throwsLeft'>;

/** The parts of a view that change in the course of a turn. A view is one. */
export interface Position {
  pieces: readonly ShownPiece[];
  flags: readonly Flag[];
  teams: readonly Team[];
  forfeited: readonly number[];
}

/** The position once an event has happened. It follows what the event says, and knows no rules. */
export function positionAfter(before: Position, event: Event): Position {
  const pieces = before.pieces.map((piece) => ({ ...piece }));
  const flags = before.flags.map((flag) => ({ ...flag }));
  const teams = before.teams.map((team) => ({ ...team, hand: team.hand && [...team.hand] }));
  const forfeited = [...before.forfeited];
  const piece = (id: number): ShownPiece => pieces[id] as ShownPiece;
  const team = (seat: number): Team => teams[seat] as Team;

  function putFlag(seat: number, status: Flag['status'], at: Flag['at'], carrier: number | null = null): void {
    for (const holder of pieces) if (holder.carrying === seat) holder.carrying = null;
    if (carrier !== null) piece(carrier).carrying = seat;
    flags[seat] = { seat, status, at, carrier };
  }

  switch (event.type) {
    case 'place':
      Object.assign(piece(event.piece), { at: event.at, returnRound: null });
      break;
    case 'move':
      piece(event.piece).at = event.to;
      if (event.carrying !== null) putFlag(event.carrying, 'carried', event.to, event.piece);
      break;
    case 'throw': {
      const { hand } = team(event.seat);
      if (event.card) hand?.splice(hand.indexOf(event.card), 1);
      team(event.seat).snowballs = event.snowballs;
      break;
    }
    case 'consequence':
      piece(event.piece).consequence = event.card;
      break;
    case 'drop':
      putFlag(event.flag, 'dropped', event.at);
      break;
    case 'out':
      Object.assign(piece(event.piece), { at: null, returnRound: event.returnRound });
      break;
    case 'take':
      putFlag(event.flag, 'carried', event.at, event.piece);
      break;
    case 'capture':
      team(event.seat).captures = event.captures;
      putFlag(event.flag, 'home', event.to);
      break;
    case 'recover':
      putFlag(event.flag, 'home', event.to);
      break;
    case 'make':
    case 'gather':
      team(event.seat).snowballs = event.snowballs;
      break;
    case 'draw': {
      const { hand } = team(event.seat);
      if (hand) team(event.seat).hand = sortHand([...hand, ...event.cards]);
      break;
    }
    case 'end':
      for (const own of pieces) if (own.seat === event.seat && own.at) own.consequence = null;
      break;
    case 'forfeit':
      putFlag(event.seat, 'gone', null);
      forfeited.push(event.seat);
      for (const own of pieces) {
        if (own.seat === event.seat) Object.assign(own, { at: null, returnRound: null, consequence: null });
      }
      break;
  }
  return { pieces, flags, teams, forfeited };
}
