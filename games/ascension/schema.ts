import { type Static, type TArray, type TInteger, type TString, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Tagged } from '../kit/schemas.ts';
import { Content, Named } from './content-schema.ts';
import { AnEffect, definitions } from './effect-schema.ts';
import { Settings } from './settings-schema.ts';
import { maxDevelopment, maxSeats, maxStability, provinces, roles } from './vocabulary.ts';

export function seat(description: string): TInteger {
  return Range(0, maxSeats - 1, description);
}

export function seats(description: string): TArray<TInteger> {
  return Type.Array(seat('A seat.'), { description });
}

export function names(description: string): TArray<TString> {
  return Type.Array(Type.String(), { description });
}

const County = Type.Object({
  name: Named('Such as Smyrna.'),
  province: Choice(provinces, 'The province that it is part of.'),
  development: Range(1, maxDevelopment, 'The most estates that it holds, of all seats together.'),
  estates: Type.Array(Count('A number.'), { description: 'By seat.' }),
  castle: Nullable(seat('A seat.'), 'The owner of its castle, or null.'),
  barracks: Nullable(seat('A seat.'), 'The owner of its barracks, or null.'),
});
export type County = Static<typeof County>;

const Route = Type.Object({ name: Named('Such as Aegean Run.'), termini: names('The two counties at its ends.') });
export type Route = Static<typeof Route>;

const Office = Type.Object({
  title: Named('Such as Patriarch.'),
  role: Choice(roles, 'What its holder counts as.'),
  province: Nullable(Choice(provinces), "A governor's province; null in the capital."),
  character: Named('Its holder.'),
  loyalTo: Nullable(seat('A seat.'), 'null while the character is neutral.'),
});
export type Office = Static<typeof Office>;

const Work = Type.Object({ card: Named('An improvement.'), paid: Count('Instalments paid so far.') });
export type Work = Static<typeof Work>;

const House = Type.Object({
  seat: seat('Its place in houses. 0 is Blue, 1 Orange, 2 Green, 3 Purple and 4 Red.'),
  claimant: Nullable(Named('A character.'), 'null until it is chosen.'),
  power: Count('Its estates, plus the power of the characters loyal to it.'),
  legitimacy: Count('Its standing with the people.'),
  solidi: Count('Its money.'),
  manpower: Count('Its soldiers. Never more than its power.'),
  wards: Count('Each cancels one event that would cost it something.'),
  hand: names("The cards in its hand that you know of: all of your own, and a rival's open ones."),
  open: names('The cards in its hand that every seat knows of.'),
  handSize: Count('The cards in its hand, blind ones included.'),
  works: Type.Array(Work, { description: 'Its improvements under way, oldest first.' }),
  improvements: names('Its completed improvements, oldest first.'),
});
export type House = Static<typeof House>;

const Task = Type.Object({
  seat: seat('The seat that the effect applies to, and that chooses its targets.'),
  source: Named('The card, character or event that it comes from.'),
  effect: AnEffect,
  left: Count('Targets still to choose for it. 1 if it takes none.', 1),
  proposer: Nullable(seat('A seat.'), 'The seat whose offer is to be answered; otherwise null.'),
});
export type Task = Static<typeof Task>;

const Upcoming = Type.Object({
  event: Nullable(Named('An event.'), 'null if you have not seen it.'),
  seenBy: seats('The seats that have seen it.'),
});
export type Upcoming = Static<typeof Upcoming>;

const Truce = Type.Object({ seats: seats('The two seats.'), lastRound: Count('It ends with this round.', 1) });

const Ending = Type.Object({
  by: Choice(['throne', 'collapse', 'round-limit', 'forfeit'], 'What ended the match.'),
  winners: seats('Several if they share the win; none after a collapse that nobody wins.'),
});
export type Ending = Static<typeof Ending>;

export const View = Type.Object(
  {
    turn: Count("Counts every seat's turns.", 1),
    round: Count('From 1. It is 0 while claimants are chosen.'),
    phase: Choice(['claim', 'income', 'event', 'draft', 'play'], 'The other two phases ask nothing of any seat.'),
    toAct: Nullable(seat('A seat.'), 'The seat that is asked; null once the match is over.'),
    pending: Type.Array(Task, { description: 'Effects still to apply. If there are any, the first wants a target.' }),
    startingSeat: seat('It goes first in this round.'),
    upNext: seat('The seat that drafts or plays once nothing is pending.'),
    passed: seats('The seats that have passed in a row. With drafting "once", those that drafted too.'),
    stability: Range(0, maxStability, 'If it is 0 at the victory check, the empire collapses.'),
    level: Range(
      1,
      4,
      'The lowest level that stability has reached. The decks hold the cards of this level and above.',
    ),
    houses: Type.Array(House, { description: 'By seat.' }),
    counties: Type.Array(County, { description: 'The map, province by province.' }),
    routes: Type.Array(Route, { description: 'The trade routes.' }),
    offices: Type.Array(Office, { description: 'The characters in play. Empty until they are dealt.' }),
    used: names('The characters whose action has been used this round.'),
    truces: Type.Array(Truce, { description: 'Pairs of seats that may not attack each other.' }),
    row: Type.Array(names('The cards left in a section.'), { description: 'Sections I, II and III.' }),
    deckSize: Count('Cards in the action deck.'),
    played: names('Cards played this round, but for improvements. They are discarded when it ends.'),
    discards: names('The discarded action cards, oldest first.'),
    event: Nullable(Named('An event.'), "This round's event; null before the first."),
    upcoming: Type.Array(Upcoming, { description: 'The top of the event deck, as far as any seat has seen it.' }),
    eventDiscards: names("The discarded events, oldest first. This round's joins them when the next is drawn."),
    forfeited: seats('The seats that have left the match, earliest first.'),
    ending: Nullable(Ending, 'null until the match is over.'),
    settings: Settings,
    content: Content,
  },
  { $defs: definitions },
);
export type View = Static<typeof View>;

const Target = Tagged('target', 'Choose for the first pending effect. Give just the fields that it asks for.', {
  county: Type.Optional(Named('A county.')),
  character: Type.Optional(Named('A character in office.')),
  card: Type.Optional(Named('An action card.')),
  event: Type.Optional(Named('One of the events shown.')),
  rival: Type.Optional(seat('Another seat.')),
  option: Type.Optional(Count('A place in the options of an either, from 0.')),
  accept: Type.Optional(Type.Boolean({ description: 'The answer to an offer.' })),
});
export type Target = Static<typeof Target>;

export const Action = Type.Union([
  Tagged('claim', 'Choose your claimant.', { character: Named('A character that is not taken or in office.') }),
  Tagged('draft', 'Buy a card from the row.', { card: Named('The card.'), section: Range(1, 3, 'Where it lies.') }),
  Tagged('discard', 'In the draft, make room in a full hand. Your turn goes on.', { card: Named('The card.') }),
  Tagged('play', 'Play a card from your hand.', { card: Named('The card.') }),
  Tagged('use', "Use a character's action.", { character: Named('Your claimant, or a character loyal to you.') }),
  Target,
  Tagged('pass', 'Do nothing. You are asked again unless all pass in a row.', {}),
]);
export type Action = Static<typeof Action>;
