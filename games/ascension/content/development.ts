import type { Card } from '../content-schema.ts';
import type { Effect, PlainEffect } from '../effect-schema.ts';
import { cardsOf, costing, gain, stability } from './shorthand.ts';

/** A choice of how much to buy: 1 at the first price, 2 at the second, and so on. */
function sliding(prices: readonly number[], goods: (amount: number) => PlainEffect): Effect {
  const options = prices.map((solidi, place) => ({ cost: costing({ solidi }), effects: [goods(place + 1)] }));
  return { type: 'either', options };
}

export const development: readonly Card[] = cardsOf('development', [
  { name: 'Land Grant', copies: 3, cost: { solidi: 11 }, effects: [{ type: 'settle', amount: 2 }] },
  { name: 'Enclosure', copies: 3, cost: { solidi: 9 }, effects: [{ type: 'settle', amount: 2, holding: 'own' }] },
  { name: 'Homestead', copies: 3, cost: { solidi: 4 }, effects: [{ type: 'settle', amount: 1, holding: 'new' }] },
  {
    name: 'Harbour Rights',
    copies: 2,
    cost: { solidi: 7 },
    effects: [{ type: 'settle', amount: 1, terminus: true }, gain(1, 'solidi', { of: 'termini' })],
  },
  { name: 'Drain the Marshes', copies: 2, cost: { solidi: 5 }, effects: [{ type: 'develop' }] },
  {
    name: 'Land Swap',
    copies: 2,
    cost: { solidi: 9, power: 1 },
    effects: [{ type: 'settle', amount: 3, holding: 'new' }],
  },
  {
    name: 'Thracian Wheat',
    copies: 2,
    cost: { solidi: 5 },
    effects: [{ type: 'settle', amount: 1, province: 'Thrace' }, gain(1, 'wards')],
  },
  {
    name: 'Olive Terraces',
    copies: 2,
    cost: { solidi: 10 },
    effects: [
      { type: 'settle', amount: 1, province: 'Samos' },
      { type: 'develop', province: 'Samos' },
    ],
  },
  {
    name: 'Horse Farms',
    copies: 2,
    cost: { solidi: 5 },
    effects: [{ type: 'settle', amount: 1, province: 'Paphlagonia' }, gain(2, 'manpower')],
  },
  {
    name: 'Cilician Vineyards',
    copies: 2,
    cost: { solidi: 6 },
    effects: [
      { type: 'settle', amount: 1, province: 'Seleucia' },
      gain(1, 'solidi', { of: 'estates', province: 'Seleucia' }),
    ],
  },
  {
    name: 'Pontic Settlers',
    copies: 2,
    cost: { solidi: 8 },
    effects: [{ type: 'settle', amount: 2, province: 'Chaldia', holding: 'new' }],
  },
  {
    name: 'Hill Castle',
    copies: 3,
    cost: { solidi: 3 },
    effects: [{ type: 'build', building: 'castle' }, gain(1, 'legitimacy')],
  },
  {
    name: 'Soldier Farms',
    copies: 2,
    cost: { solidi: 6 },
    effects: [
      { type: 'build', building: 'barracks' },
      { type: 'settle', amount: 1, holding: 'own' },
      gain(2, 'manpower'),
    ],
  },
  {
    name: 'Frontier March',
    copies: 2,
    cost: { solidi: 6 },
    effects: [
      { type: 'settle', amount: 1, holding: 'new' },
      { type: 'build', building: 'castle' },
    ],
  },
  { name: 'Tax Farming', copies: 2, effects: [gain(1, 'solidi', { of: 'estates', most: 7 }), stability(-1)] },
  { name: 'Almsgiving', copies: 2, cost: { solidi: 9 }, effects: [gain(2, 'legitimacy'), stability(1)] },
  {
    name: 'Assize Circuit',
    copies: 2,
    cost: { solidi: 8 },
    requires: [{ of: 'provinces', atLeast: 1 }],
    effects: [gain(2, 'legitimacy', { of: 'provinces', most: 4 })],
  },
  { name: 'Guild of Masons', copies: 2, cost: { solidi: 5 }, effects: [{ type: 'hasten', amount: 2 }] },
  {
    name: 'Market Fair',
    copies: 2,
    effects: [
      {
        type: 'either',
        options: [
          { cost: costing(), effects: [gain(5, 'solidi')] },
          { cost: costing(), effects: [gain(4, 'manpower')] },
          { cost: costing({ solidi: 1 }), effects: [{ type: 'draw', amount: 2 }] },
        ],
      },
    ],
  },
  {
    name: 'Distress Sale',
    level: 3,
    copies: 2,
    effects: [sliding([5, 13, 22], (amount) => ({ type: 'settle', amount }))],
  },
  {
    name: 'Largesse',
    level: 3,
    copies: 2,
    effects: [sliding([4, 10, 17, 25], (amount) => gain(amount, 'legitimacy'))],
  },
]);
