import type { Place } from '../../../../protocol/notes.ts';
import type { Details } from '../../../kit/board.ts';
import type { View } from '../../schema.ts';
import { entryOf } from '../cards/entries.ts';
import { cardDetails, characterDetails, eventDetails } from './card-details.ts';
import { copyAt } from './places.ts';
import {
  countyDetails,
  deckDetails,
  discardsDetails,
  eventsDetails,
  houseDetails,
  routeDetails,
  stabilityDetails,
} from './table-details.ts';

const fixtures = new Map([
  ['deck', deckDetails],
  ['discards', discardsDetails],
  ['events', eventsDetails],
  ['stability', stabilityDetails],
]);

export function inspect(place: Place, view: View): Details | undefined {
  if (typeof place === 'number') return view.houses[place] && houseDetails(view, view.houses[place]);
  const copy = copyAt(place);
  const name = typeof place === 'string' ? place : (copy?.card ?? '');
  const { card, character, event } = entryOf(view.content, name);
  if (card) return cardDetails(view, card, copy);
  if (character) return characterDetails(view, character);
  if (event) return eventDetails(view, event);
  const county = view.counties.find((it) => it.name === name);
  if (county) return countyDetails(view, county);
  const route = view.routes.find((it) => it.name === name);
  return route ? routeDetails(view, route) : fixtures.get(name)?.(view);
}
