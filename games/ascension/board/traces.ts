import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { countyOf, houseOf, removeOne } from '../lookup.ts';
import type { County, Office } from '../schema.ts';
import { type Building, buildings } from '../vocabulary.ts';
import type { Picture } from './picture.ts';
import type { EventOf } from './position.ts';

export function allOf<Tag extends Event['type']>(events: readonly Event[], type: Tag): EventOf<Tag>[] {
  return events.filter((event): event is EventOf<Tag> => event.type === type);
}

/** A place in a county. One that this turn emptied still names the seat that lost it. */
export interface Slot {
  holds: 'estate' | Building;
  seat: Seat | null;
  trace?: 'gained' | 'lost';
}

/** A slot for each point of a county's development, and then its buildings. */
export function slotsOf({ previous }: Picture, county: County): Slot[] {
  const was = countyOf(previous, county.name);
  const many = (length: number, slot: Slot): Slot[] => Array.from({ length }, () => slot);
  const changes = county.estates.map((now, seat) => ({ seat, now, before: was.estates[seat] ?? 0 }));
  const estates = [
    ...changes.flatMap(({ seat, now, before }) => [
      ...many(Math.min(now, before), { holds: 'estate', seat }),
      ...many(now - before, { holds: 'estate', seat, trace: 'gained' }),
    ]),
    ...changes.flatMap(({ seat, now, before }) => many(before - now, { holds: 'estate', seat, trace: 'lost' })),
    ...many(county.development, { holds: 'estate', seat: null }),
  ];
  const built = buildings.flatMap((holds): Slot[] => {
    const [seat, before] = [county[holds], was[holds]];
    if (seat === null) return before === null ? [] : [{ holds, seat: before, trace: 'lost' }];
    return [seat === before ? { holds, seat } : { holds, seat, trace: 'gained' }];
  });
  return [...estates.slice(0, county.development), ...built];
}

/** A card in a hand. It has no name if the view cannot see it. */
export interface Held {
  name: string | null;
  isBlind: boolean;
  isNew: boolean;
}

/** A seat's open cards, and then its blind ones. */
export function handOf({ shown, past }: Picture, seat: Seat): Held[] {
  const { hand, open, handSize } = houseOf(shown, seat);
  const blind = [...hand];
  for (const name of open) removeOne(blind, name);
  const own = past.filter((event) => 'seat' in event && event.seat === seat);
  const taken = allOf(own, 'draft').length + allOf(own, 'take').length;
  const drawn = allOf(own, 'draw').reduce((sum, { count }) => sum + count, 0);
  return Array.from({ length: handSize }, (_, place) =>
    place < open.length
      ? { name: open[place] ?? null, isBlind: false, isNew: place >= open.length - taken }
      : { name: blind[place - open.length] ?? null, isBlind: true, isNew: place >= handSize - drawn },
  );
}

/** A card in the row, or the gap that one left in this turn. */
export interface Offer {
  name: string;
  takenBy: Seat | null;
  isNew: boolean;
}

export function sectionOf({ shown, previous, past }: Picture, index: number): Offer[] {
  const left = [...(shown.row[index] ?? [])];
  const [deal] = allOf(past, 'row');
  if (deal) return left.map((name) => ({ name, takenBy: null, isNew: index === 2 && previous.round > 0 }));
  const takers = [...allOf(past, 'draft'), ...allOf(past, 'take')];
  return (previous.row[index] ?? []).map((name) => {
    const taker = name === left[0] ? undefined : takers.find(({ card }) => card === name);
    if (!taker) left.shift();
    return { name, takenBy: taker?.seat ?? null, isNew: false };
  });
}

/** How the turn's last attack on a county, a character or an improvement came out. With null: on the rival itself. */
export function assaultOn({ past }: Picture, at: string | null, rival?: Seat): 'struck' | 'spared' | undefined {
  const attack = allOf(past, 'attack').findLast((it) => it.at === at && (rival === undefined || it.rival === rival));
  return attack && (attack.success ? 'struck' : 'spared');
}

/** The classes of an office: whether its holder is sworn to a seat, and what this turn did to it. */
export function officeTraces(picture: Picture, { character, loyalTo }: Office): string {
  const isTouched = picture.past.some(
    (event) => 'character' in event && event.type !== 'appoint' && event.character === character,
  );
  return [loyalTo !== null && 'sworn', isTouched && 'fresh', assaultOn(picture, character)].filter(Boolean).join(' ');
}
