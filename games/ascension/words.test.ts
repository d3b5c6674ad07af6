import { expect, test } from 'vitest';
import { costing } from './content/shorthand.ts';
import { Event } from './event-schema.ts';
import { ascension } from './index.ts';

const [free, cost] = [costing(), costing({ solidi: 2 })];
const roll = { percent: 60, roll: 61, success: false };

/** Each event is laid over these fields, which have one value throughout. */
const usual = { seat: 0, rival: 1, card: 'Dome', county: 'Port', character: 'Ann', event: 'Comet', source: 'Omen' };

const sentences = [
  ['claim', {}, 'Blue puts forward Ann for the throne'],
  ['appoint', { title: 'Admiral' }, 'Ann is the Admiral'],
  ['round', { round: 2, startingSeat: 4 }, 'Round 2 begins, with Red to go first'],
  ['income', { solidi: 3, manpower: 1 }, 'Blue collects 3 solidi and musters 1 manpower'],
  ['income', { solidi: -1, manpower: 0 }, 'Blue pays 1 solidus'],
  ['event', { hits: [2, 3, 0] }, 'The event is Comet, for Green, Purple and Blue'],
  ['event', { hits: [] }, 'The event is Comet, for no seat'],
  ['ward', {}, 'A ward shields Blue from Omen'],
  ['draft', { section: 2, solidi: 3 }, 'Blue drafts Dome from II for 3 solidi'],
  ['discard', {}, 'Blue discards Dome'],
  ['play', { cost }, 'Blue plays Dome for 2 solidi'],
  ['use', { cost: free }, 'Blue uses the action of Ann'],
  ['pass', {}, 'Blue passes'],
  ['row', { dealt: [] }, 'The row is dealt nothing'],
  ['forfeit', {}, 'Blue gives up its claim'],
  ['change', { resource: 'wards', amount: -2, total: 1 }, 'Blue loses 2 wards to Omen, and has 1'],
  ['estate', { amount: 1 }, 'Blue gains 1 estate in Port'],
  ['develop', { development: 3 }, 'Blue raises the development of Port to 3'],
  ['building', { building: 'castle', stands: true }, 'Blue builds a castle in Port'],
  ['building', { building: 'castle', stands: false }, 'Blue loses its castle in Port'],
  ['loyalty', { power: 2, from: null, to: 0 }, 'Ann (power 2) becomes loyal to Blue'],
  ['loyalty', { power: 2, from: 0, to: 1 }, 'Ann (power 2) leaves Blue for Orange'],
  ['loyalty', { power: 2, from: 1, to: null }, 'Ann (power 2) deserts Orange'],
  ['instalment', { paid: 2, rounds: 3, cost }, 'Blue brings Dome to 2 of 3 for 2 solidi'],
  ['stall', {}, 'Blue cannot pay for Dome, which waits'],
  ['setback', { paid: 0, rounds: 3 }, "Blue's Dome is set back to 0 of 3"],
  ['complete', {}, 'Blue completes Dome'],
  ['stability', { amount: -1, total: 9, source: null }, 'Stability falls to 9'],
  ['stability', { amount: 2, total: 9 }, 'Omen raises stability to 9'],
  ['level', { level: 2 }, 'The empire sinks to level 2, whose cards and events are shuffled in'],
  ['attack', { aim: 'rob', at: null, ...roll }, 'Blue tries to rob Orange, and fails (rolled 61, needing 60 or less)'],
  [
    'attack',
    { aim: 'seize', at: 'Port', ...roll, roll: 7, success: true },
    "Blue tries to seize Orange's estates in Port, and succeeds (rolled 7, needing 60 or less)",
  ],
  ['gamble', roll, "Blue's gamble on Omen fails (rolled 61, needing 60 or less)"],
  ['option', { option: 1, cost }, 'Blue takes the second choice of Omen for 2 solidi'],
  ['offer', {}, 'Blue offers Orange the Omen'],
  ['answer', { accepted: false }, 'Blue declines the Omen'],
  ['draw', { count: 2 }, 'Blue draws 2 cards'],
  ['drawn', { cards: ['Dome', 'Wall'] }, 'Only Blue sees that it drew Dome and Wall'],
  ['take', { from: 'claimant' }, 'Blue takes Dome from its claimant'],
  ['expose', { cards: ['Dome'] }, 'Blue is shown to hold Dome'],
  ['foresee', { count: 1 }, 'Blue looks 1 event ahead'],
  ['foreseen', { events: ['Comet'] }, 'Only Blue sees Comet coming'],
  ['reveal', { events: ['Comet', 'Flood'] }, 'Blue turns up Comet and Flood'],
  ['steer', {}, 'Blue makes Comet the next event'],
  ['reshuffle', { deck: 'events' }, 'The discarded events are shuffled into a new deck'],
];

test('each kind of event in the schema has a test', () => {
  const types = Event.anyOf.map(({ properties }) => properties.type.const);
  expect(new Set(sentences.map(([type]) => type))).toEqual(new Set(types));
});

test.each(sentences)('%s with %j reads "%s"', (type, fields, sentence) => {
  expect(ascension.describe({ type, ...usual, ...fields })).toBe(`${sentence}.`);
});

test('a replay folds away passes, and heads a turn with an attack before its play, and a play before its gains', () => {
  const [pass, change, play, attack] = ['pass', 'change', 'play', 'attack'].map((type) =>
    ascension.importance({ type }),
  );
  expect([pass, change > pass, play > change, attack > play]).toEqual([0, true, true, true]);
});

test('a timeline marks completions, new levels, forfeits and attacks that cost a rival power, and nothing else', () => {
  const marked = sentences.filter(([type, fields]) => ascension.importance({ type, ...usual, ...fields }) > 1);
  expect(marked.map(([type, { aim }]) => aim ?? type)).toEqual(['forfeit', 'complete', 'level', 'seize']);
});

test.each([
  [{ type: 'claim', character: 'Ann' }, 'Put forward Ann'],
  [{ type: 'draft', card: 'Dome', section: 2 }, 'Draft Dome from II'],
  [{ type: 'use', character: 'Ann' }, 'Use the action of Ann'],
  [{ type: 'target', county: 'Port' }, 'Choose Port'],
  [{ type: 'target', county: 'Port', rival: 0 }, 'Attack Blue in Port'],
  [{ type: 'target', card: 'Dome', rival: 2 }, "Attack Green's Dome"],
  [{ type: 'target', rival: 0 }, 'Choose Blue'],
  [{ type: 'target', option: 3 }, 'Take the fourth choice'],
  [{ type: 'target', accept: false }, 'Decline the offer'],
])('the action %j reads "%s"', (action, words) => {
  expect(ascension.describeAction(action, 1)).toBe(words);
});

test.each([
  ['draft', { type: 'pass' }, 'Orange drafts nothing'],
  ['play', { type: 'pass' }, 'Orange plays nothing'],
  ['play', { type: 'target', accept: true }, 'Accept the offer'],
])('in the %s phase, a search marks %j as "%s"', (phase, action, text) => {
  expect(ascension.marksOf({ phase }, 1, action)).toEqual([{ type: 'label', at: 1, text }]);
});
