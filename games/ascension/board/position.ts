import { addOpenly, removeFromHand } from '../decks.ts';
import type { Cost } from '../effect-schema.ts';
import type { Event } from '../event-schema.ts';
import { countyOf, houseOf, officeOf, removeOne } from '../lookup.ts';
import type { House, View } from '../schema.ts';
import { clone } from '../views.ts';
import { buildings } from '../vocabulary.ts';

export type EventOf<Tag extends Event['type']> = Extract<Event, { type: Tag }>;

/** Shows an event on `shown`. What the event leaves unsaid, such as the size of a deck, is taken from `after`. */
type Step<Tag extends Event['type']> = (shown: View, event: EventOf<Tag>, after: View) => unknown;

function pay(shown: View, { seat, cost }: { seat: number; cost: Cost }): House {
  const house = houseOf(shown, seat);
  house.solidi -= cost.solidi;
  house.manpower -= cost.manpower;
  house.legitimacy -= cost.legitimacy;
  return house;
}

function setPaid({ works }: House, { card, paid }: { card: string; paid: number }): void {
  const work = works.find((it) => it.card === card);
  if (work) work.paid = paid;
  else works.push({ card, paid });
}

function lookAhead(shown: View, _event: Event, after: View): void {
  shown.upcoming = [...after.upcoming];
}

const steps: { [Tag in Event['type']]?: Step<Tag> } = {
  claim: (shown, { seat, character }) => Object.assign(houseOf(shown, seat), { claimant: character }),
  appoint: (shown, { character }, after) => shown.offices.push({ ...officeOf(after, character), loyalTo: null }),
  round(shown, { round, startingSeat }, { truces }) {
    Object.assign(shown, { round, startingSeat, truces, phase: 'income', used: [], passed: [] });
  },
  income(shown, { seat, solidi, manpower }) {
    houseOf(shown, seat).solidi += solidi;
    houseOf(shown, seat).manpower += manpower;
  },
  event: (shown, { event }) => Object.assign(shown, { event, phase: 'event', upcoming: shown.upcoming.slice(1) }),
  ward: (shown, { seat }) => houseOf(shown, seat).wards--,
  draft(shown, { seat, card, section, solidi }) {
    houseOf(shown, seat).solidi -= solidi;
    removeOne(shown.row[section - 1] ?? [], card);
    addOpenly(shown, seat, card);
  },
  discard: (shown, { seat, card }) => removeFromHand(shown, seat, card),
  play(shown, event) {
    pay(shown, event);
    removeFromHand(shown, event.seat, event.card);
  },
  use(shown, event, after) {
    pay(shown, event);
    shown.used = after.used;
  },
  row: (shown, _, { row, deckSize }) => Object.assign(shown, { row: row.map((cards) => [...cards]), deckSize }),
  forfeit(shown, { seat }, after) {
    shown.forfeited.push(seat);
    if (after.ending?.by === 'forfeit' && after.forfeited.at(-1) === seat) return;
    for (const county of shown.counties) {
      county.estates[seat] = 0;
      for (const building of buildings) if (county[building] === seat) county[building] = null;
    }
    for (const office of shown.offices) if (office.loyalTo === seat) office.loyalTo = null;
    Object.assign(houseOf(shown, seat), { power: 0, manpower: 0 });
    shown.truces = after.truces;
  },
  change: (shown, { seat, resource, total }) => Object.assign(houseOf(shown, seat), { [resource]: total }),
  estate(shown, { seat, county, amount }) {
    const { estates } = countyOf(shown, county);
    estates[seat] = (estates[seat] ?? 0) + amount;
    houseOf(shown, seat).power += amount;
  },
  develop: (shown, { county, development }) => Object.assign(countyOf(shown, county), { development }),
  building(shown, { seat, county, building, stands }) {
    countyOf(shown, county)[building] = stands ? seat : null;
  },
  loyalty(shown, { character, power, from, to }) {
    officeOf(shown, character).loyalTo = to;
    if (from !== null) houseOf(shown, from).power -= power;
    if (to !== null) houseOf(shown, to).power += power;
  },
  instalment: (shown, event) => setPaid(pay(shown, event), event),
  setback: (shown, event) => setPaid(houseOf(shown, event.seat), event),
  complete(shown, { seat, card }) {
    const house = houseOf(shown, seat);
    house.works = house.works.filter((work) => work.card !== card);
    house.improvements.push(card);
  },
  stability: (shown, { total }) => Object.assign(shown, { stability: total }),
  level: (shown, { level }, { deckSize }) => Object.assign(shown, { level, deckSize, upcoming: [] }),
  option: pay,
  answer: (shown, _, { truces }) => Object.assign(shown, { truces }),
  draw(shown, { seat, count }, { deckSize }) {
    houseOf(shown, seat).handSize += count;
    shown.deckSize = deckSize;
  },
  drawn: (shown, { seat, cards }) => houseOf(shown, seat).hand.push(...cards),
  take(shown, { seat, card, from }) {
    if (from === 'row') shown.row.some((cards) => removeOne(cards, card));
    if (from === 'claimant') shown.deckSize--;
    addOpenly(shown, seat, card);
  },
  expose(shown, { seat, cards }) {
    const { hand, open, handSize } = houseOf(shown, seat);
    open.push(...cards);
    if (hand.length < handSize) hand.push(...cards);
  },
  foresee: lookAhead,
  reveal: lookAhead,
  steer: lookAhead,
};

/** The table part of the way through a turn that leads from `previous` to `after`: once these events have happened. */
export function positionAfter(previous: View, events: readonly Event[], after: View): View {
  const shown = clone(previous);
  for (const event of events) (steps[event.type] as Step<Event['type']> | undefined)?.(shown, event, after);
  return shown;
}
