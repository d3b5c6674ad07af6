import type { Card } from '../content-schema.ts';
import { cardsOf, gain, lose, stability } from './shorthand.ts';

const anyone = { type: 'sway', amount: 1 } as const;

export const influence: readonly Card[] = cardsOf('influence', [
  { name: 'Purse of Gold', cost: { solidi: 14 }, effects: [anyone] },
  { name: 'Show of Force', cost: { solidi: 9 }, requires: [{ of: 'power', atLeast: 11 }], effects: [anyone] },
  {
    name: 'Marriage Alliance',
    cost: { solidi: 14 },
    requires: [{ of: 'legitimacy', atLeast: 4 }],
    effects: [anyone, gain(1, 'legitimacy')],
  },
  { name: 'Grant of Lands', cost: { solidi: 7, power: 1 }, effects: [anyone] },
  {
    name: 'Flattery',
    cost: { solidi: 6 },
    effects: [{ type: 'gamble', percent: 65, won: [anyone], lost: [lose(1, 'legitimacy')] }],
  },
  { name: 'Lavish Banquet', cost: { solidi: 17 }, effects: [{ type: 'sway', amount: 2, maxPower: 2 }] },
  {
    name: 'Provincial Charter',
    cost: { solidi: 10 },
    requires: [{ of: 'provinces', atLeast: 1 }],
    effects: [{ ...anyone, role: 'governor' }],
  },
  { name: 'Holy Relic', cost: { solidi: 9 }, effects: [{ ...anyone, role: 'churchLeader' }, gain(1, 'legitimacy')] },
  {
    name: 'Rare Manuscript',
    cost: { solidi: 7 },
    effects: [
      { ...anyone, role: 'scholar' },
      { type: 'foresee', amount: 3 },
    ],
  },
  { name: 'Donative', cost: { solidi: 11 }, effects: [{ ...anyone, role: 'general' }, gain(2, 'manpower')] },
  {
    name: 'Letters of Marque',
    cost: { solidi: 10 },
    effects: [{ ...anyone, role: 'admiral' }, gain(1, 'solidi', { of: 'termini' })],
  },
  { name: 'Tax Exemption', cost: { solidi: 7 }, effects: [{ ...anyone, role: 'merchant' }, stability(-1)] },
  { name: 'Court Title', cost: { solidi: 8 }, effects: [{ ...anyone, role: 'notable' }] },
  { name: 'Patriarchal Audience', effects: [{ type: 'borrow', role: 'churchLeader' }, gain(1, 'wards')] },
  { name: 'Favour Owed', cost: { solidi: 3 }, effects: [{ type: 'borrow' }, { type: 'draw', amount: 1 }] },
  {
    name: 'Acclamation',
    cost: { solidi: 6 },
    requires: [{ of: 'loyal', atLeast: 2 }],
    effects: [gain(1, 'legitimacy', { of: 'loyal', most: 5 })],
  },
  {
    name: 'Call in Debts',
    requires: [{ of: 'loyal', atLeast: 1 }],
    effects: [gain(2, 'solidi', { of: 'loyal', most: 8 })],
  },
  { name: 'Informers', cost: { solidi: 3 }, effects: [{ type: 'draw', amount: 2 }, { type: 'expose' }] },
  {
    name: 'Court Astrologer',
    effects: [
      { type: 'steer', amount: 3 },
      { type: 'draw', amount: 1 },
    ],
  },
  {
    name: 'Chancery Clerk',
    effects: [
      { type: 'take', from: 'row' },
      { type: 'foresee', amount: 1 },
    ],
  },
  { name: 'Archivist', cost: { solidi: 1 }, effects: [{ type: 'take', from: 'discards' }] },
  { name: 'Blackmail', level: 3, cost: { solidi: 6, legitimacy: 1 }, effects: [anyone] },
  {
    name: 'Church Council',
    level: 2,
    cost: { solidi: 8 },
    requires: [{ of: 'stability', atMost: 10 }],
    effects: [stability(3), gain(2, 'legitimacy')],
  },
  {
    name: 'Regency Council',
    level: 1,
    cost: { solidi: 3 },
    requires: [{ of: 'loyal', atLeast: 2 }],
    effects: [stability(2), gain(1, 'wards'), { type: 'draw', amount: 1 }],
  },
]);

/** In the deck only with the `diplomacy` setting. */
export const diplomacy: readonly Card[] = cardsOf('influence', [
  {
    name: 'Peace Embassy',
    effects: [{ type: 'offer', price: 0, yours: [gain(2, 'legitimacy')], theirs: [gain(1, 'legitimacy')], truce: 3 }],
  },
  {
    name: 'Sale of Deeds',
    effects: [{ type: 'offer', price: 5, yours: [], theirs: [{ type: 'settle', amount: 1 }], truce: 0 }],
  },
  {
    name: 'Joint Venture',
    effects: [
      {
        type: 'offer',
        price: 2,
        yours: [{ type: 'settle', amount: 1, terminus: true }],
        theirs: [{ type: 'settle', amount: 1, terminus: true }],
        truce: 1,
      },
    ],
  },
]);
