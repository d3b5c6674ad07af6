import { type Static, type TInteger, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Tagged } from '../kit/schemas.ts';
import { Named } from './content-schema.ts';
import { Cost } from './effect-schema.ts';
import { names, seat as seatOf, seats } from './schema.ts';
import { attackTypes, buildings, resources } from './vocabulary.ts';

function Signed(description: string): TInteger {
  return Type.Integer({ description });
}

const seat = seatOf('Whom it concerns.');
const rival = seatOf('The other seat.');
const card = Named('An action card.');
const county = Named('A county.');
const character = Named('A character.');
const source = Named('The card, character or event that brought it about.');
const cost = Type.Object(Cost.properties, { description: 'What was paid. estate events follow for its power.' });
const roll = {
  percent: Range(1, 100, 'The odds of success.'),
  roll: Range(1, 100, 'It succeeds if this is no more than percent.'),
  success: Type.Boolean({ description: 'Whether it did.' }),
};
const progress = { paid: Count('Instalments paid now.'), rounds: Count('Instalments in all.', 1) };

const turns = [
  Tagged('claim', 'A seat has its claimant.', { seat, character }),
  Tagged('appoint', 'A character is dealt to an office.', { title: Named('The office.'), character }),
  Tagged('round', 'A round begins.', { round: Count('Its number.', 1), startingSeat: seatOf('Who goes first.') }),
  Tagged('income', 'A seat collects its income.', {
    seat,
    solidi: Signed('What its treasury changed by.'),
    manpower: Count('What it mustered.'),
  }),
  Tagged('event', "The round's event is drawn.", { event: Named('Its name.'), hits: seats('In round order.') }),
  Tagged('ward', 'A ward is spent, and the event passes a seat by.', { seat, source }),
  Tagged('draft', 'A card is bought from the row.', {
    seat,
    card,
    section: Range(1, 3, 'Where it lay.'),
    solidi: Count('What was paid.'),
  }),
  Tagged('discard', 'A card is discarded from a full hand.', { seat, card }),
  Tagged('play', 'A card is played.', { seat, card, cost }),
  Tagged('use', "A character's action is used, or borrowed.", { seat, character, cost }),
  Tagged('pass', 'A seat passes, or is passed over since it can pay for no card in the row.', { seat }),
  Tagged('row', 'The row moves down, and is dealt to.', {
    discarded: names('What was left in section I.'),
    dealt: names('The new cards, in order.'),
  }),
  Tagged('forfeit', 'A seat leaves. If the match goes on, its estates, buildings and loyalties go too.', { seat }),
] as const;

const changes = [
  Tagged('change', 'A resource is gained or lost.', {
    seat,
    resource: Choice(resources, 'Which.'),
    amount: Signed('Negative for a loss.'),
    total: Count('What the seat has now.'),
    source,
  }),
  Tagged('estate', 'Estates are gained or lost.', { seat, county, amount: Signed('Negative for a loss.'), source }),
  Tagged('develop', "A county's development rises by 1.", { seat, county, development: Count('What it is now.') }),
  Tagged('building', 'A building goes up or comes down.', {
    seat,
    county,
    building: Choice(buildings, 'Which.'),
    stands: Type.Boolean({ description: 'Whether it is there now.' }),
    source,
  }),
  Tagged('loyalty', "A character's loyalty changes.", {
    character,
    power: Count("The character's."),
    from: Nullable(seat, 'null for neutral.'),
    to: Nullable(seat, 'null for neutral.'),
    source,
  }),
  Tagged('instalment', 'An improvement is begun, or paid for further.', { seat, card, ...progress, cost }),
  Tagged('stall', 'A seat cannot pay an instalment, and the improvement waits.', { seat, card }),
  Tagged('setback', 'Instalments of an improvement are undone.', { seat, card, ...progress }),
  Tagged('complete', 'An improvement is completed.', { seat, card }),
  Tagged('stability', 'Stability changes.', {
    amount: Signed('Negative for a fall.'),
    total: Count('What it is now.'),
    source: Nullable(source, 'null for the fall at the end of a round.'),
  }),
  Tagged('level', 'A level is reached, and its cards are shuffled in.', { level: Range(1, 3, 'Which.') }),
] as const;

const decisions = [
  Tagged('attack', 'An attack is rolled. What it did follows.', {
    seat,
    rival,
    aim: Choice(attackTypes, 'The type of the effect.'),
    at: Nullable(Named('A name.'), 'The county, character or improvement attacked; null for the rival itself.'),
    ...roll,
    source,
  }),
  Tagged('gamble', 'A gamble is rolled.', { seat, ...roll, source }),
  Tagged('option', 'An option of an either is chosen.', { seat, option: Count('From 0.'), cost, source }),
  Tagged('offer', 'A bargain is proposed.', { seat, rival, source }),
  Tagged('answer', 'A seat answers the offer of a rival.', {
    seat,
    rival,
    accepted: Type.Boolean({ description: 'Whether the bargain is struck.' }),
    source,
  }),
] as const;

const cards = [
  Tagged('draw', 'A seat draws blind.', { seat, count: Count('How many cards.', 1) }),
  Tagged('drawn', 'What it drew. Only that seat is told.', { seat, cards: names('The cards.') }),
  Tagged('take', 'A card is taken openly.', {
    seat,
    card,
    from: Choice(['row', 'discards', 'claimant'], 'Whence. A claimant brings an improvement.'),
  }),
  Tagged('expose', "A seat's blind cards are turned face up.", { seat, cards: names('The cards.'), source }),
  Tagged('foresee', 'A seat looks at the next events.', { seat, count: Count('How many.', 1) }),
  Tagged('foreseen', 'What it saw. Only that seat is told.', { seat, events: names('The next first.') }),
  Tagged('reveal', 'The next events are shown to all, for a seat to choose among.', { seat, events: names('Them.') }),
  Tagged('steer', 'It keeps one on top. The others are discarded.', { seat, event: Named('The next event.') }),
  Tagged('reshuffle', 'A deck has run out, and its discards are shuffled.', {
    deck: Choice(['cards', 'events'], 'Which.'),
  }),
] as const;

export const Event = Type.Union([...turns, ...changes, ...decisions, ...cards]);
export type Event = Static<typeof Event>;
