import { type Static, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { Count, Range, Tagged } from '../kit/schemas.ts';
import { buildings, cardKinds, measures, provinces, resources, roles } from './vocabulary.ts';

/** Stands for one of `definitions`. Written out at each use, the effects would make the schema ten times as long. */
function Ref<T extends TSchema>(name: string, _schema: T): TUnsafe<Static<T>> {
  return Type.Unsafe<Static<T>>(Type.Any({ $ref: `#/$defs/${name}` }));
}

export const Cost = Type.Object({
  solidi: Count('Money.'),
  manpower: Count('Soldiers.'),
  legitimacy: Count('Standing.'),
  power: Count('Estates to give up. Each is chosen with a target action.'),
});
export type Cost = Static<typeof Cost>;

const tally = {
  of: Choice(measures, 'What is counted. provinces, termini and routes count those that the seat leads.'),
  province: Type.Optional(Choice(provinces, 'With estates: only those in this province.')),
  role: Type.Optional(Choice(roles, 'With loyal: only those in an office of this role.')),
};

export const Tally = Type.Object(tally, { description: 'Something to count for a seat.' });
export type Tally = Static<typeof Tally>;

export const Prerequisite = Type.Object({
  ...tally,
  atLeast: Type.Optional(Count('The least that the count may be.')),
  atMost: Type.Optional(Count('The most that it may be.')),
});
export type Prerequisite = Static<typeof Prerequisite>;

const Scale = Type.Object(
  {
    ...tally,
    every: Type.Optional(Count('The count is divided by this, rounding down.', 1)),
    most: Type.Optional(Count('A cap on the result.', 1)),
  },
  { description: 'Multiplies the amount by a count.' },
);
export type Scale = Static<typeof Scale>;

const amount = Count('How many.', 1);
const per = Type.Optional(Scale);
const resource = Choice(resources, 'Which.');
const building = Choice(buildings, 'Which.');
const percent = Range(1, 100, 'The odds of success. For an attack: before barracks, castles and perks.');
const role = Type.Optional(Choice(roles, 'Only a character in an office of this role.'));
const place = {
  province: Type.Optional(Choice(provinces, 'Only in this province.')),
  terminus: Type.Optional(Type.Boolean({ description: 'If true, only in a terminus of a trade route.' })),
};

const plainEffects = [
  Tagged('gain', 'Gain a resource.', { resource, amount, per }),
  Tagged('lose', 'Lose a resource, as far as you have it.', { resource, amount, per }),
  Tagged('stability', 'Change stability.', { amount: Type.Integer({ description: 'Negative for a fall.' }) }),
  Tagged('settle', 'Place estates, each in a county with room. Target: county.', {
    amount,
    ...place,
    holding: Type.Optional(Choice(['own', 'new'], 'Only where you have an estate, or only where you have none.')),
  }),
  Tagged('develop', 'Raise the development of a county of yours by 1, and place an estate. Target: county.', place),
  Tagged('build', 'Build in a county of yours that has no such building. Target: county.', { building }),
  Tagged('sway', 'Gain the loyalty of neutral characters. Target: character.', {
    amount,
    role,
    maxPower: Type.Optional(Count('Only a character of this power or less.')),
  }),
  Tagged('borrow', 'Use, for nothing, the action of a character in office. Target: character.', { role }),
  Tagged('draw', 'Draw cards blind, as far as your hand has room.', { amount }),
  Tagged('take', 'Take a card openly, for nothing. Target: card.', { from: Choice(['row', 'discards'], 'Whence.') }),
  Tagged('expose', "Turn a rival's blind cards face up. Target: rival.", {}),
  Tagged('foresee', 'See the next events in secret.', { amount }),
  Tagged('steer', 'Show the next events to all, keep one on top and discard the rest. Target: event.', { amount }),
  Tagged('hasten', 'Count an instalment of an improvement of yours as paid. Target: card.', { amount }),
  Tagged('abandon', 'Give up estates. Target: county.', { amount, ...place }),
  Tagged('dismiss', 'Give up the loyalty of characters. Target: character.', { amount }),
  Tagged('demolish', 'Give up a building. Target: county.', { building }),
  Tagged('seize', "Replace a rival's estates in one county with yours. Target: county and rival.", {
    percent,
    amount,
    ...place,
  }),
  Tagged('burn', "Remove a rival's estates from one county. Target: county and rival.", { percent, amount, ...place }),
  Tagged('raze', "Remove a rival's buildings from one county. Target: county and rival.", { percent }),
  Tagged('suborn', "Take the loyalty of a rival's character. Target: character and rival.", { percent }),
  Tagged('estrange', "Make a rival's character neutral. Target: character and rival.", { percent }),
  Tagged('rob', 'Take solidi from a rival. Target: rival.', { percent, amount }),
  Tagged('slander', 'Make a rival lose legitimacy. Target: rival.', { percent, amount }),
  Tagged('sabotage', "Undo instalments of a rival's improvement. Target: card and rival.", { percent, amount }),
] as const;

const PlainEffect = Type.Union([...plainEffects], { description: 'An effect that holds no others.' });
export type PlainEffect = Static<typeof PlainEffect>;
const PlainEffects = Type.Array(Ref('PlainEffect', PlainEffect));

const Effect = Type.Union([
  ...plainEffects,
  Tagged('either', 'Choose an option that you can pay for. Target: option.', {
    options: Type.Array(Type.Object({ cost: Cost, effects: PlainEffects })),
  }),
  Tagged('gamble', 'Roll for one list of effects or the other.', { percent, won: PlainEffects, lost: PlainEffects }),
  Tagged('offer', 'Propose a bargain. Target: rival. The rival then answers with the target accept.', {
    price: Count('Solidi that the rival pays you if it accepts.'),
    yours: PlainEffects,
    theirs: PlainEffects,
    truce: Count('Rounds, this one included, in which neither may then attack the other.'),
  }),
]);
export type Effect = Static<typeof Effect>;
export type EffectOf<Tag extends Effect['type']> = Extract<Effect, { type: Tag }>;
export const AnEffect = Ref('Effect', Effect);

const Perk = Type.Union([
  Tagged('income', 'Solidi in each income phase.', {
    amount: Type.Integer({ description: 'Negative for upkeep.' }),
    per,
  }),
  Tagged('muster', 'Manpower in each income phase.', { amount }),
  Tagged('discount', 'Fewer solidi to draft, to play a kind of card, or for each instalment. Never below 1.', {
    on: Choice(['draft', ...cardKinds], 'What is cheaper.'),
    amount,
  }),
  Tagged('attack', 'Points added to the odds of your attacks.', { amount }),
  Tagged('defence', 'Points taken from the odds of attacks on you.', { amount }),
  Tagged('soften', 'Each lose and abandon of an event takes this much less from you.', { amount }),
  Tagged('after', 'Effects that follow each time you play a kind of card, or complete an improvement.', {
    on: Choice([...cardKinds, 'completion'], 'What sets it off.'),
    effects: PlainEffects,
  }),
]);
export type Perk = Static<typeof Perk>;
export const APerk = Ref('Perk', Perk);

/** The `$defs` of any schema that holds an effect or a perk. */
export const definitions = { Effect, PlainEffect, Perk };
