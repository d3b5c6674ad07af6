import type { Seat } from '../kit/game.ts';
import type { Card, Character, EventCard, Project } from './content-schema.ts';
import type { County, House, Office, View } from './schema.ts';

function found<T>(thing: T | null | undefined, kind: string, name: string | number): T {
  if (thing === undefined || thing === null) throw new RangeError(`this match has no ${kind} ${JSON.stringify(name)}`);
  return thing;
}

/** A seat's stocks, hand and improvements. Like the others here, it throws if there is no such thing. */
export function houseOf(view: View, seat: Seat): House {
  return found(view.houses[seat], 'seat', seat);
}

export function cardOf(view: View, name: string): Card {
  return found(view.content.cards[name], 'card', name);
}

export function projectOf(view: View, name: string): Project {
  return found(cardOf(view, name).project, 'improvement', name);
}

export function characterOf(view: View, name: string): Character {
  return found(view.content.characters[name], 'character', name);
}

export function eventOf(view: View, name: string): EventCard {
  return found(view.content.events[name], 'event', name);
}

export function countyOf(view: View, name: string): County {
  return found(
    view.counties.find((county) => county.name === name),
    'county',
    name,
  );
}

/** The office that a character holds. */
export function officeOf(view: View, character: string): Office {
  return found(
    view.offices.find((office) => office.character === character),
    'office holder',
    character,
  );
}

/** The seats still in the match, from the starting seat on. */
export function roundOrder({ houses, startingSeat, forfeited }: View): Seat[] {
  return houses.map((_, step) => (startingSeat + step) % houses.length).filter((seat) => !forfeited.includes(seat));
}

/** The other seats still in the match, in rising order. */
export function rivalsOf({ houses, forfeited }: View, seat: Seat): Seat[] {
  return houses.map((house) => house.seat).filter((other) => other !== seat && !forfeited.includes(other));
}

/** The characters whose abilities a seat has: its claimant, and those loyal to it. */
export function courtOf(view: View, seat: Seat): Character[] {
  const { claimant } = houseOf(view, seat);
  const court = claimant === null ? [] : [characterOf(view, claimant)];
  for (const { loyalTo, character } of view.offices) if (loyalTo === seat) court.push(characterOf(view, character));
  return court;
}

/** Takes one `item` out of a list, if it is there. */
export function removeOne<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}
