import type { Card } from '../content-schema.ts';
import { cardsOf, costing, gain, stability } from './shorthand.ts';

export const development: readonly Card[] = cardsOf('development', [
  { name: 'Land Grant', copies: 3, cost: { solidi: 5 }, effects: [{ type: 'settle', amount: 2 }] },
  { name: 'Enclosure', copies: 3, cost: { solidi: 3 }, effects: [{ type: 'settle', amount: 2, holding: 'own' }] },
  { name: 'Homestead', copies: 3, effects: [{ type: 'settle', amount: 1, holding: 'new' }] },
  {
    name: 'Harbour Rights',
    copies: 2,
    cost: { solidi: 2 },
    effects: [{ type: 'settle', amount: 1, terminus: true }, gain(1, 'solidi', { of: 'termini' })],
  },
  { name: 'Drain the Marshes', copies: 2, cost: { solidi: 1 }, effects: [{ type: 'develop' }] },
  {
    name: 'Land Swap',
    copies: 2,
    cost: { solidi: 3, power: 1 },
    effects: [{ type: 'settle', amount: 3, holding: 'new' }],
  },
  {
    name: 'Thracian Wheat',
    copies: 2,
    cost: { solidi: 1 },
    effects: [{ type: 'settle', amount: 1, province: 'Thrace' }, gain(1, 'wards')],
  },
  {
    name: 'Olive Terraces',
    copies: 2,
    cost: { solidi: 3 },
    effects: [
      { type: 'settle', amount: 1, province: 'Samos' },
      { type: 'develop', province: 'Samos' },
    ],
  },
  {
    name: 'Horse Farms',
    copies: 2,
    cost: { solidi: 1 },
    effects: [{ type: 'settle', amount: 1, province: 'Paphlagonia' }, gain(2, 'manpower')],
  },
  {
    name: 'Cilician Vineyards',
    copies: 2,
    cost: { solidi: 1 },
    effects: [
      { type: 'settle', amount: 1, province: 'Seleucia' },
      gain(1, 'solidi', { of: 'estates', province: 'Seleucia' }),
    ],
  },
  {
    name: 'Pontic Settlers',
    copies: 2,
    cost: { solidi: 2 },
    effects: [{ type: 'settle', amount: 2, province: 'Chaldia', holding: 'new' }],
  },
  {
    name: 'Hill Castle',
    copies: 3,
    cost: { solidi: 1 },
    effects: [{ type: 'build', building: 'castle' }, gain(1, 'legitimacy')],
  },
  {
    name: 'Soldier Farms',
    copies: 2,
    cost: { solidi: 2 },
    effects: [
      { type: 'build', building: 'barracks' },
      { type: 'settle', amount: 1, holding: 'own' },
      gain(2, 'manpower'),
    ],
  },
  {
    name: 'Frontier March',
    copies: 2,
    cost: { solidi: 2 },
    effects: [
      { type: 'settle', amount: 1, holding: 'new' },
      { type: 'build', building: 'castle' },
    ],
  },
  { name: 'Tax Farming', copies: 2, effects: [gain(2, 'solidi', { of: 'counties', most: 10 }), stability(-1)] },
  { name: 'Almsgiving', copies: 2, cost: { solidi: 5 }, effects: [gain(2, 'legitimacy'), stability(1)] },
  {
    name: 'Assize Circuit',
    copies: 2,
    cost: { solidi: 2 },
    requires: [{ of: 'provinces', atLeast: 1 }],
    effects: [gain(2, 'legitimacy', { of: 'provinces', most: 4 })],
  },
  { name: 'Guild of Masons', copies: 2, cost: { solidi: 1 }, effects: [{ type: 'hasten', amount: 2 }] },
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
]);
