import type { Card, Content } from '../content-schema.ts';
import type { Province } from '../vocabulary.ts';
import { aggression } from './aggression.ts';
import { characters } from './characters.ts';
import { development } from './development.ts';
import { events } from './events.ts';
import { improvements } from './improvements.ts';
import { diplomacy, influence } from './influence.ts';
import { mapFor } from './maps.ts';

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export function byName<T extends { name: string }>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item) => [item.name, item]));
}

/** The provinces that a card names, at any depth. It is in play only on a map that has them all. */
export function provincesOf(part: Card | object): Province[] {
  return Object.entries(part).flatMap(([key, value]) => {
    if (key === 'province') return [value as Province];
    return typeof value === 'object' && value !== null ? provincesOf(value) : [];
  });
}

const made = new Map<string, Content>();

/** The cards, characters and events of a match. It is frozen, so that states and views can all share it. */
export function contentFor(seats: number, settings: { diplomacy: boolean }): Content {
  const key = `${seats} ${settings.diplomacy}`;
  let content = made.get(key);
  if (!content) {
    const { provinces } = mapFor(seats);
    const cards = [
      ...development,
      ...influence,
      ...(settings.diplomacy ? diplomacy : []),
      ...aggression,
      ...improvements,
    ];
    content = frozen({
      cards: byName(cards.filter((card) => provincesOf(card).every((province) => provinces.includes(province)))),
      characters: byName(characters),
      events: byName(events),
    });
    made.set(key, content);
  }
  return content;
}
