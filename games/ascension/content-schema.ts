import { type Static, type TString, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Tagged } from '../kit/schemas.ts';
import { AnEffect, APerk, Cost, Prerequisite, Tally } from './effect-schema.ts';
import { cardKinds, charges, divisions, roles, tinctures } from './vocabulary.ts';

/** Cards, characters, events and counties go by their printed names, and no two share one. */
export function Named(description: string): TString {
  return Type.String({ description });
}

const level = Range(1, 4, 'It is shuffled in when stability first reaches this level. 4 is from the start.');

const Project = Type.Object({
  rounds: Count('How many instalments it takes. The first is paid with the cost, when the card is played.', 1),
  instalment: Cost,
  legitimacy: Count('Gained on completion, before the effects.'),
  perks: Type.Array(APerk, { description: 'They apply from completion on.' }),
  character: Named('The claimant who starts with the card.'),
  bonus: Type.Array(AnEffect, { description: 'Applied when it is played by a seat that the character is loyal to.' }),
});
export type Project = Static<typeof Project>;

const Card = Type.Object({
  name: Named('Its key in cards.'),
  kind: Choice(cardKinds, 'One of the four kinds of action card.'),
  level,
  copies: Count('How many there are.', 1),
  requires: Type.Array(Prerequisite, { description: 'All must hold when it is played.' }),
  cost: Cost,
  effects: Type.Array(AnEffect, { description: 'In order: when it is played, or for an improvement on completion.' }),
  project: Nullable(Project, 'What an improvement takes and gives; null for the other kinds.'),
});
export type Card = Static<typeof Card>;

const Arms = Type.Object(
  {
    field: Choice(tinctures, 'The colour of the shield.'),
    division: Choice(divisions, 'How the shield is parted.'),
    second: Choice(tinctures, 'The colour of the other part.'),
    charge: Choice(charges, 'The emblem.'),
    tincture: Choice(tinctures, 'The colour of the emblem.'),
  },
  { description: 'A coat of arms. It has no bearing on play.' },
);
export type Arms = Static<typeof Arms>;

const Character = Type.Object({
  name: Named('Its key in characters.'),
  arms: Arms,
  power: Count('Added to the power of the seat that it is loyal to. It does not count for a claimant.'),
  roles: Type.Array(Choice(roles), { description: 'The offices that it can be dealt to.' }),
  perks: Type.Array(APerk, { description: 'Its passive ability.' }),
  action: Nullable(
    Type.Object({ cost: Cost, effects: Type.Array(AnEffect) }),
    'Its active ability, which can be used once a round; or null.',
  ),
  start: Type.Object(
    {
      solidi: Count('At the start.'),
      legitimacy: Count('At the start.'),
      stipend: Count('Solidi in each income phase.'),
      counties: Type.Array(Named('A county.'), { description: 'One starting estate for each entry.' }),
    },
    { description: 'It matters only for a claimant.' },
  ),
});
export type Character = Static<typeof Character>;

const EventCard = Type.Object({
  name: Named('Its key in events.'),
  level,
  stability: Type.Integer({ description: 'The change in stability, made once.' }),
  hits: Type.Union([
    Tagged('every', 'Every seat that meets the prerequisites.', { requires: Type.Array(Prerequisite) }),
    Tagged('most', 'The seats with the highest count, unless that is 0.', { tally: Tally }),
    Tagged('fewest', 'The seats with the lowest count.', { tally: Tally }),
  ]),
  effects: Type.Array(AnEffect, { description: 'Applied to each seat that it hits, in round order.' }),
});
export type EventCard = Static<typeof EventCard>;

export const Content = Type.Object(
  {
    cards: Type.Record(Type.String(), Card, { description: 'Every action card of this match, by name.' }),
    characters: Type.Record(Type.String(), Character, { description: 'By name.' }),
    events: Type.Record(Type.String(), EventCard, { description: 'By name.' }),
  },
  { description: 'What each name stands for. It never changes during a match.' },
);
export type Content = Static<typeof Content>;
