import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { sectionNames } from '../words.ts';

/** The one thing that a turn is about. */
export interface Deed {
  seat: Seat | null;
  /** Follows the seat's name, if there is a seat. */
  words: string;
  /** The card, character or event to show. */
  name: string | null;
}

/** The deed that an event makes, and its weight against the others of its turn. */
function weigh(event: Event): [weight: number, deed: Deed] | undefined {
  const deed = (words: string, name: string | null): Deed => ({
    seat: 'seat' in event ? event.seat : null,
    words,
    name,
  });
  switch (event.type) {
    case 'forfeit':
      return [7, deed('gives up its claim', null)];
    case 'event':
      return [6, deed("The round's event", event.event)];
    case 'round':
      return [5, deed(`Round ${event.round} begins`, null)];
    case 'claim':
      return [4, deed('puts forward', event.character)];
    case 'play':
      return [4, deed('plays', event.card)];
    case 'use':
      return [4, deed('calls on', event.character)];
    case 'draft':
      return [4, deed(`drafts from ${sectionNames[event.section - 1]} for ${event.solidi}`, event.card)];
    case 'discard':
      return [2, deed('discards', event.card)];
    case 'loyalty':
      return [3, { seat: event.to ?? event.from, words: 'resolves', name: event.source }];
    case 'pass':
      return [1, deed('passes', null)];
    default:
      return 'seat' in event && 'source' in event ? [3, deed('resolves', event.source)] : undefined;
  }
}

/** The events of the last move. A scene has several moves where a page skips ahead. A pass does not count as one. */
export function sinceLastMove(events: readonly Event[]): readonly Event[] {
  const start = events.findLastIndex((event, index) => {
    const before = events[index - 1];
    const isBorrowed = event.type === 'use' && before?.type === 'play' && before.seat === event.seat;
    return ['claim', 'draft', 'play', 'use', 'round'].includes(event.type) && !isBorrowed;
  });
  return events.slice(Math.max(0, start));
}

/** The weightiest deed among the events, and of equals the first. */
export function deedOf(events: readonly Event[]): Deed | undefined {
  const weighed = events.map(weigh).filter((it) => it !== undefined);
  return weighed.toSorted(([one], [other]) => other - one)[0]?.[1];
}
