import type { Card, Character, Content, EventCard } from '../../content-schema.ts';

/** What a name stands for. A name that the content lacks has none of the three. */
export interface Entry {
  card?: Card;
  character?: Character;
  event?: EventCard;
}

export function entryOf({ cards, characters, events }: Content, name: string): Entry {
  if (Object.hasOwn(cards, name)) return { card: cards[name] };
  if (Object.hasOwn(characters, name)) return { character: characters[name] };
  return Object.hasOwn(events, name) ? { event: events[name] } : {};
}
