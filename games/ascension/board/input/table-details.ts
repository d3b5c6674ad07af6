import { plural } from '../../../../protocol/text.ts';
import type { Details } from '../../../kit/board.ts';
import { capitalised, listed, perkText } from '../../card-text.ts';
import { unseenCards, unseenEvents } from '../../decks.ts';
import { incomeOf } from '../../income.ts';
import { countyLeader, estatesOf, provinceLeader, roomIn } from '../../land.ts';
import { cardOf, countyOf, projectOf } from '../../lookup.ts';
import { perksOf } from '../../perks.ts';
import type { County, House, Route, View } from '../../schema.ts';
import { cardKinds, maxStability } from '../../vocabulary.ts';
import { seatName } from '../../words.ts';
import { counted, factsOf, nameOrNobody } from './facts.ts';

export function countyDetails(view: View, county: County): Details {
  const { name, province, development, estates, castle, barracks } = county;
  const leader = countyLeader(county);
  const held = estates.flatMap((number, seat) => (number > 0 ? `${seatName(seat)} ${number}` : []));
  const route = view.routes.find(({ termini }) => termini.includes(name));
  const { castlePercent, barracksPercent } = view.settings;
  return {
    title: `${name}, in ${province}`,
    seat: leader ?? undefined,
    facts: factsOf(
      ['Estates', held.join(', ') || 'None'],
      ['Development', `${development}, with room for ${roomIn(county) || 'no'} more`],
      ['Led by', capitalised(nameOrNobody(leader))],
      ['Castle', castle !== null && `${seatName(castle)}’s: −${castlePercent} to attacks on it here`],
      ['Barracks', barracks !== null && `${seatName(barracks)}’s: +${barracksPercent} to its attacks anywhere`],
      ['Terminus of', route && `${route.name}, to ${route.termini.find((other) => other !== name)}`],
      [province, `Led by ${nameOrNobody(provinceLeader(view, province))}`],
    ),
    data: county,
  };
}

export function routeDetails(view: View, route: Route): Details {
  return {
    title: `${route.name}, trade route`,
    facts: [
      ...route.termini.map((end) => [end, `Led by ${nameOrNobody(countyLeader(countyOf(view, end)))}`] as const),
      ['Pays', '1 solidus a round for leading one end, and 3 for both'],
    ],
    data: route,
  };
}

function incomeText(view: View, { seat }: House): string {
  const { solidi, manpower, estates, trade, stipend, perks, upkeep } = incomeOf(view, seat);
  const parts = Object.entries({ estates, trade, stipend, perks, castles: -upkeep }).filter(([, part]) => part !== 0);
  const sum = parts.length > 0 ? ` (${parts.map((part) => part.join(' ')).join(', ')})` : '';
  return `${solidi}${sum}${manpower > 0 ? `, and ${manpower} manpower` : ''}`;
}

export function houseDetails(view: View, house: House): Details {
  const { seat, claimant, power, legitimacy, solidi, manpower, wards, hand, handSize, works } = house;
  const [estates, hidden] = [estatesOf(view, seat), handSize - hand.length];
  const truces = view.truces.filter(({ seats }) => seats.includes(seat));
  return {
    title: claimant === null ? seatName(seat) : `${seatName(seat)}, for ${claimant}`,
    seat,
    facts: factsOf(
      ['Power', `${power}: ${plural(estates, 'estate')}, and ${power - estates} from loyalty`],
      ['Legitimacy', legitimacy],
      ['Has', `${plural(solidi, 'solidus', 'solidi')}, ${manpower} manpower, ${plural(wards, 'ward')}`],
      ['Income', view.forfeited.includes(seat) ? 'None: it has forfeited' : incomeText(view, house)],
      ['Hand', listed([counted(hand), hidden > 0 ? `${hidden} hidden` : ''].filter(Boolean)) || 'Empty'],
      ['Loyal', counted(view.offices.filter(({ loyalTo }) => loyalTo === seat).map((it) => it.character))],
      ['Under way', works.map(({ card, paid }) => `${card} ${paid}/${projectOf(view, card).rounds}`).join(', ')],
      ['Completed', house.improvements.join(', ')],
      [
        'Perks',
        capitalised(
          perksOf(view, seat)
            .map(({ perk }) => perkText(perk))
            .join('; '),
        ),
      ],
      ...truces.map(({ seats, lastRound }) => {
        const rival = seats.find((other) => other !== seat) ?? seat;
        return ['Truce', `With ${seatName(rival)}, to the end of round ${lastRound}`] as const;
      }),
    ),
    data: house,
  };
}

function byKind(view: View, cards: readonly string[]): Details['facts'] {
  const ofKind = (kind: string): string => counted(cards.filter((name) => cardOf(view, name).kind === kind));
  return factsOf(...cardKinds.map((kind) => [capitalised(kind), ofKind(kind)] as const));
}

export function deckDetails(view: View): Details {
  const { deckSize } = view;
  const unseen = unseenCards(view);
  const held = unseen.length - deckSize;
  return {
    title: `The deck, ${plural(deckSize, 'card')}`,
    facts: factsOf(['In hands', held > 0 && `${held} of these, hidden`], ...byKind(view, unseen)),
    data: { deckSize },
  };
}

export function discardsDetails(view: View): Details {
  const { discards, played } = view;
  return {
    title: `The discards, ${plural(discards.length, 'card')}`,
    facts: factsOf(...byKind(view, discards), ['Just played', counted(played)]),
    data: { discards, played },
  };
}

export function eventsDetails(view: View): Details {
  const { event, upcoming, eventDiscards } = view;
  const ahead = upcoming.map((it) => it.event ?? `one that ${listed(it.seenBy.map(seatName))} saw`);
  return {
    title: 'The events',
    facts: factsOf(
      ['This round', event],
      ['Next', capitalised(ahead.join(', then '))],
      ['Not yet seen', counted(unseenEvents(view))],
      ['Discarded', counted(eventDiscards)],
    ),
    data: { event, upcoming, eventDiscards },
  };
}

export function stabilityDetails({ stability, level, settings }: View): Details {
  const winner = settings.collapse === 'power' ? 'the most powerful seat' : 'nobody';
  return {
    title: `Stability ${stability} of ${maxStability}`,
    facts: [
      ['Falls', `By ${settings.stabilityFall} each round`],
      ['Lowest level', `${level}. Each new level adds harsher events, and attacks, to the decks`],
      ['At 0', `The empire collapses as the round ends, and ${winner} wins`],
    ],
    data: { stability, level },
  };
}
