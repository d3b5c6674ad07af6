import { describe, expect, test } from 'vitest';
import { costText, effectText, perkText, prerequisiteText } from './card-text.ts';
import { costing, gain, lose, stability } from './content/shorthand.ts';
import { definitions } from './effect-schema.ts';
import { cardText, characterText, eventText } from './faces.ts';
import { card, character, eventCard, improvement } from './staging.ts';

const typesIn = (union) => new Set(union.anyOf.map(({ properties }) => properties.type.const));
const attack = (type, fields, text) => [{ type, percent: 60, ...fields }, `attack at 60%: ${text}`];
const option = (cost, ...effects) => ({ cost: costing(cost), effects });
const [coin, fame] = [gain(1, 'solidi'), gain(1, 'legitimacy')];

const effects = [
  [coin, 'gain 1 solidus'],
  [
    gain(2, 'solidi', { of: 'loyal', role: 'churchLeader', most: 6 }),
    'gain 2 solidi for each loyal church leader you have (at most 6 solidi)',
  ],
  [
    lose(2, 'wards', { of: 'estates', province: 'Samos', every: 3 }),
    'lose 2 wards for every 3 estates in Samos you have',
  ],
  [gain(1, 'solidi', { of: 'termini' }), 'gain 1 solidus for each terminus you lead'],
  [gain(2, 'wards'), 'gain 2 wards against events'],
  [stability(2), 'raise stability by 2'],
  [stability(-1), 'lower stability by 1'],
  [{ type: 'settle', amount: 2, province: 'Samos' }, 'place 2 estates in Samos'],
  [{ type: 'settle', amount: 1, holding: 'own' }, 'place 1 estate in a county where you have one'],
  [{ type: 'settle', amount: 2, terminus: true, holding: 'new' }, 'place 2 estates in termini where you have none'],
  [
    { type: 'develop', province: 'Samos' },
    'raise by 1 the development of a county of Samos where you have an estate, and place another',
  ],
  [{ type: 'build', building: 'castle' }, 'build a castle where you have an estate'],
  [{ type: 'sway', amount: 1, role: 'notable' }, 'gain the loyalty of a neutral notable citizen'],
  [{ type: 'sway', amount: 2, maxPower: 3 }, 'gain the loyalty of 2 neutral characters of power 3 or less'],
  [{ type: 'borrow', role: 'admiral' }, 'use the action of any admiral in office, for nothing'],
  [{ type: 'draw', amount: 2 }, 'draw 2 cards'],
  [{ type: 'take', from: 'discards' }, 'take a card from the discards, for nothing'],
  [{ type: 'expose' }, "turn a rival's blind cards face up"],
  [{ type: 'foresee', amount: 1 }, 'look at the next event in secret'],
  [{ type: 'steer', amount: 3 }, 'show the next 3 events, keep one on top and discard the rest'],
  [{ type: 'hasten', amount: 2 }, 'count 2 instalments of one of your improvements as paid'],
  [{ type: 'abandon', amount: 1, terminus: true }, 'give up 1 estate in a terminus'],
  [{ type: 'dismiss', amount: 2 }, 'give up 2 loyal characters'],
  [{ type: 'demolish', building: 'barracks' }, 'give up a barracks'],
  attack('seize', { amount: 6, province: 'Samos' }, "take over all of a rival's estates in one county of Samos"),
  attack('seize', { amount: 1 }, "take over 1 of a rival's estates in one county"),
  attack('burn', { amount: 2, terminus: true }, "remove up to 2 of a rival's estates in one terminus"),
  attack('raze', {}, "remove a rival's castle and barracks from one county"),
  attack('suborn', {}, "take the loyalty of a rival's character"),
  attack('estrange', {}, "make a rival's character neutral"),
  attack('rob', { amount: 4 }, 'take up to 4 solidi from a rival'),
  attack('slander', { amount: 2 }, 'make a rival lose 2 legitimacy'),
  attack('sabotage', { amount: 1 }, "undo 1 instalment of a rival's improvement"),
  [
    { type: 'either', options: [option({ solidi: 2 }, fame), option({ power: 1 }), option({}, coin), option({})] },
    'either pay 2 solidi to gain 1 legitimacy, or pay 1 power, or gain 1 solidus, or do nothing',
  ],
  [
    { type: 'gamble', percent: 30, won: [coin, fame], lost: [] },
    'gamble at 30%: if you win, gain 1 solidus and gain 1 legitimacy',
  ],
  [
    { type: 'gamble', percent: 30, won: [coin], lost: [fame] },
    'gamble at 30%: if you win, gain 1 solidus; if you lose, gain 1 legitimacy',
  ],
  [
    { type: 'offer', price: 2, yours: [coin], theirs: [fame], truce: 3 },
    'offer a rival a bargain: if they accept, they pay you 2 solidi, you gain 1 solidus, they gain 1 legitimacy ' +
      'and neither attacks the other for 3 rounds',
  ],
  [
    { type: 'offer', price: 0, yours: [], theirs: [], truce: 1 },
    'offer a rival a bargain: if they accept, neither attacks the other this round',
  ],
];

const perks = [
  [{ type: 'income', amount: 2, per: { of: 'castles' } }, 'raise your income by 2 solidi for each castle you have'],
  [{ type: 'income', amount: -1 }, 'lower your income by 1 solidus'],
  [{ type: 'muster', amount: 2 }, 'gain 2 manpower each round'],
  [{ type: 'discount', on: 'draft', amount: 1 }, 'your drafts cost 1 solidus less, but not under 1'],
  [{ type: 'discount', on: 'improvement', amount: 2 }, 'your instalments cost 2 solidi less, but not under 1'],
  [{ type: 'discount', on: 'influence', amount: 2 }, 'your influence cards cost 2 solidi less, but not under 1'],
  [{ type: 'attack', amount: 15 }, 'add 15 points to the percentage of your attacks'],
  [{ type: 'defence', amount: 15 }, 'take 15 points from the percentage of attacks on you'],
  [{ type: 'soften', amount: 1 }, 'each loss of estates, solidi, manpower or legitimacy to an event is 1 smaller'],
  [{ type: 'after', on: 'development', effects: [coin] }, 'after you play a development card, gain 1 solidus'],
  [{ type: 'after', on: 'aggression', effects: [coin] }, 'after you play an aggression card, gain 1 solidus'],
  [{ type: 'after', on: 'completion', effects: [coin] }, 'after you complete an improvement, gain 1 solidus'],
];

describe.each([
  ['effect', effects, effectText, definitions.Effect],
  ['perk', perks, perkText, definitions.Perk],
])('the text of each %s', (_, cases, textOf, union) => {
  test('is tested for every kind in the schema', () => {
    expect(new Set(cases.map(([{ type }]) => type))).toEqual(typesIn(union));
  });

  test.each(cases)('%j', (thing, text) => {
    expect(textOf(thing)).toBe(text);
  });
});

test.each([
  [{ of: 'provinces', atLeast: 1 }, 'at least 1 province led'],
  [{ of: 'stability', atMost: 5 }, 'at most 5 stability'],
  [{ of: 'termini', atLeast: 1, atMost: 2 }, '1 to 2 termini led'],
  [{ of: 'castles', atMost: 0 }, 'no castles'],
])('the prerequisite %j reads "%s"', (prerequisite, text) => {
  expect(prerequisiteText(prerequisite)).toBe(text);
});

test('a cost names only what it takes', () => {
  expect([{}, { solidi: 1, power: 2 }].map(costing).map(costText)).toEqual(['nothing', '1 solidus and 2 power']);
});

describe('a whole face', () => {
  const requires = [{ of: 'power', atLeast: 6 }];
  const muster = { type: 'muster', amount: 1 };

  test('of a card', () => {
    expect(cardText(card('Farm', { requires, cost: { solidi: 2 }, effects: [coin, fame] }))).toBe(
      'Needs at least 6 power. Costs 2 solidi. Gain 1 solidus. Gain 1 legitimacy.',
    );
  });

  test('of an improvement', () => {
    const plan = { instalment: { solidi: 3 }, legitimacy: 4, perks: [muster], character: 'Ann', bonus: [fame] };
    expect(cardText(improvement('Dome', plan, { cost: { power: 1 }, effects: [coin] }))).toBe(
      'Costs 1 power, and 3 solidi a round for 3 rounds. On completion: gain 4 legitimacy, then gain 1 solidus. ' +
        'From then on: gain 1 manpower each round. If Ann is loyal to you as you play it: Gain 1 legitimacy.',
    );
    expect(cardText(improvement('Games', { instalment: { solidi: 9 }, rounds: 1, legitimacy: 2 }))).toBe(
      'Costs 9 solidi. On completion: gain 2 legitimacy.',
    );
  });

  test('of a character', () => {
    expect(characterText(character('Ann', { perks: [muster], action: option({ solidi: 2 }, fame) }))).toBe(
      'Gain 1 manpower each round. Action, for 2 solidi: gain 1 legitimacy.',
    );
  });

  test.each([
    [{ effects: [coin, coin] }, 'Each seat: gain 1 solidus, then do so again.'],
    [{ stability: -2 }, 'Stability falls by 2.'],
    [
      { stability: 1, effects: [coin, fame] },
      'Stability rises by 1. Each seat: gain 1 solidus, then gain 1 legitimacy.',
    ],
    [{ hits: { type: 'every', requires }, effects: [fame] }, 'Each seat with at least 6 power: gain 1 legitimacy.'],
    [
      { hits: { type: 'most', tally: { of: 'estates' } }, effects: [fame] },
      'Whoever has the most estates: gain 1 legitimacy.',
    ],
    [
      { hits: { type: 'fewest', tally: { of: 'power' } }, effects: [fame] },
      'Whoever has the least power: gain 1 legitimacy.',
    ],
  ])('of the event %j', (parts, text) => {
    expect(eventText(eventCard('Omen', parts))).toBe(text);
  });
});
