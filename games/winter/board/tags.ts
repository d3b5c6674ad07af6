import type { Beat } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import { isStack } from '../loads.ts';
import type { Item, Tile, View } from '../schema.ts';
import { isOnMap } from '../tiles.ts';
import { isThrow, tileKey } from './schedule.ts';

/** A small label beside a tile, for what was gained or lost there in this turn. */
export interface Tag {
  tone: 'loss' | 'gain' | 'plain';
  icon?: Item | 'radio' | 'wall';
  text: string;
  /** The tile that it tells of, and the free one on which it is drawn. */
  at: Tile;
  place: Tile;
  /** How far it has come in, from 0 to 1. */
  part: number;
}

/** What one event adds to a tag. Events with one topic share a tag, and their amounts add up. */
interface Entry extends Pick<Tag, 'tone' | 'icon' | 'at'> {
  topic: string;
  words: (total: number) => string;
  amount: number;
}

const minus = (total: number): string => `−${total}`;
const plus = (total: number): string => `+${total}`;

function entryOf(event: Event): Entry | undefined {
  if (!('at' in event)) return undefined;
  const { at, type } = event;
  const topic = `${type} ${'unit' in event && type !== 'barricade' ? `${event.seat} ${event.unit}` : tileKey(at)}`;
  const plain = { topic, at, tone: 'plain', amount: 0 } as const;
  switch (event.type) {
    case 'hurt':
      return { topic, at, tone: 'loss', amount: event.damage, words: minus };
    case 'heal':
      return { topic, at, tone: 'gain', icon: 'firstAidKit', amount: event.amount, words: plus };
    case 'wallHit':
      return { topic, at, tone: 'loss', icon: 'wall', amount: event.damage, words: minus };
    case 'barricade':
      return { ...plain, icon: 'wall', words: () => String(event.health) };
    case 'recruit':
      return { ...plain, tone: 'gain', words: () => 'new' };
    case 'radio':
      return { ...plain, icon: 'radio', words: () => '!' };
    case 'fail':
      return { ...plain, tone: 'loss', words: () => 'fails' };
    case 'use':
      if (isThrow(event) || event.item === 'firstAidKit') return undefined;
      return { ...plain, topic: `${topic} ${event.item}`, icon: event.item, words: () => '!' };
    case 'pickUp':
    case 'drop': {
      const { item, count } = event;
      if (item === 'flag') return undefined;
      const words = (total: number): string => `${type === 'pickUp' ? '↑' : '↓'}${isStack(item) ? total : ''}`;
      return { ...plain, topic: `${topic} ${item}`, icon: item, amount: count, words };
    }
    default:
      return undefined;
  }
}

/** Where a tag may go, from the best place to the worst. */
const offsets = [
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [2, 0],
  [-2, 0],
  [0, -2],
  [0, 2],
] as const;

/** A tag may be wider than its tile. */
function breadthOf({ x, y }: Tile): string[] {
  return [x - 1, x, x + 1].map((column) => tileKey({ x: column, y }));
}

/** Gives each topic a place that covers no unit and no other tag. Wounds choose first, and one with no room is left out. */
function placesOf(entries: Entry[], view: View): Map<string, Pick<Tag, 'at' | 'place'>> {
  const lastOfEach = [...new Map(entries.map((entry) => [entry.topic, entry])).values()];
  const taken = new Set([...view.survivors, ...view.zombies, ...lastOfEach.map(({ at }) => at)].map(tileKey));
  const places = new Map<string, Pick<Tag, 'at' | 'place'>>();
  for (const { topic, at } of lastOfEach.sort((a, b) => Number(b.tone === 'loss') - Number(a.tone === 'loss'))) {
    const free = offsets
      .map(([across, down]) => ({ x: at.x + across, y: at.y + down }))
      .filter((tile) => isOnMap(tile) && !taken.has(tileKey(tile)));
    const place = free.find((tile) => breadthOf(tile).every((key) => !taken.has(key))) ?? free[0];
    if (!place) continue;
    places.set(topic, { at, place });
    for (const key of breadthOf(place)) taken.add(key);
  }
  return places;
}

/** Places a turn's tags once, so that none moves, and gives them as they stand when some of its events have begun. */
export function tagsOf(events: readonly Event[], view: View): (beats: Beat<Event>[]) => Tag[] {
  const places = placesOf(
    events.flatMap((event) => entryOf(event) ?? []),
    view,
  );
  return (beats) => {
    const tags = new Map<string, Tag & { total: number }>();
    for (const { event, part } of beats) {
      const entry = entryOf(event);
      const where = entry && places.get(entry.topic);
      if (!entry || !where) continue;
      const { topic, tone, icon, amount, words } = entry;
      const earlier = tags.get(topic);
      const total = (earlier?.total ?? 0) + amount;
      tags.set(topic, { ...where, tone, icon, total, text: words(total), part: earlier?.part ?? part });
    }
    return [...tags.values()];
  };
}
