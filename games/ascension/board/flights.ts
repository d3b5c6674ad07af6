import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import type { Building, Resource } from '../vocabulary.ts';

export type Cargo =
  | { card: string | null }
  | { armsOf: Seat }
  | { character: string }
  | { icon: Resource | Building | 'stability' | 'aggression' | 'influence'; amount?: number };

/** Something that crosses the board while an event is shown. `from` and `to` are the `data-spot` of two elements. */
export interface Flight {
  cargo: Cargo;
  from: string;
  to: string;
}

/** The spot of a seat's panel, or of a part of it. */
export function spotOf(seat: Seat, part: Resource | 'house' | 'hand' | 'works' | 'power'): string {
  return `${part} ${seat}`;
}

function flight(cargo: Cargo, from: string, to: string, isForward = true): Flight {
  return isForward ? { cargo, from, to } : { cargo, from: to, to: from };
}

export function flightOf(event: Event): Flight | undefined {
  const own = (part: Parameters<typeof spotOf>[1]): string => spotOf('seat' in event ? event.seat : 0, part);
  switch (event.type) {
    case 'claim':
      return flight({ character: event.character }, event.character, own('house'));
    case 'use':
      return flight({ character: event.character }, event.character, 'deed');
    case 'draft':
      return flight({ card: event.card }, `${event.section} ${event.card}`, own('hand'));
    case 'take':
      return flight({ card: event.card }, 'deck', own('hand'));
    case 'draw':
      return flight({ card: null }, 'deck', own('hand'));
    case 'discard':
      return flight({ card: event.card }, own('hand'), 'deck');
    case 'play':
      return flight({ card: event.card }, own('hand'), 'deed');
    case 'event':
      return flight({ card: event.event }, 'event', 'deed');
    case 'complete':
      return flight({ card: event.card }, own('works'), own('legitimacy'));
    case 'income':
      return flight({ icon: 'solidi', amount: event.solidi }, 'map', own('solidi'));
    case 'change':
      return flight({ icon: event.resource, amount: event.amount }, 'deed', own(event.resource), event.amount > 0);
    case 'ward':
      return flight({ icon: 'wards' }, own('wards'), 'deed');
    case 'estate':
      return flight({ armsOf: event.seat }, own('power'), event.county, event.amount > 0);
    case 'building':
      return flight({ icon: event.building }, own('house'), event.county, event.stands);
    case 'loyalty': {
      const seat = event.to ?? event.from ?? 0;
      return flight({ armsOf: seat }, spotOf(seat, 'power'), event.character, event.to !== null);
    }
    case 'stability':
      return flight({ icon: 'stability' }, `step ${event.total - event.amount}`, `step ${event.total}`);
    case 'attack': {
      const target = event.at === null || event.aim === 'sabotage' ? spotOf(event.rival, 'house') : event.at;
      return flight({ icon: 'aggression' }, own('house'), target);
    }
    case 'offer':
    case 'answer':
      return flight({ icon: 'influence' }, own('house'), spotOf(event.rival, 'house'));
    default:
      return undefined;
  }
}
