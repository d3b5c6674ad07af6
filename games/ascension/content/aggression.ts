import type { Card } from '../content-schema.ts';
import { maxDevelopment } from '../vocabulary.ts';
import { cardsOf, gain, stability } from './shorthand.ts';

const all = maxDevelopment;

export const aggression: readonly Card[] = cardsOf('aggression', [
  { name: 'Border Raid', level: 3, cost: { manpower: 1 }, effects: [{ type: 'rob', percent: 70, amount: 6 }] },
  { name: 'Whisper Campaign', level: 3, cost: { solidi: 3 }, effects: [{ type: 'slander', percent: 55, amount: 2 }] },
  {
    name: 'Eviction',
    level: 3,
    copies: 2,
    cost: { solidi: 2, manpower: 1 },
    effects: [{ type: 'seize', percent: 70, amount: 1 }],
  },
  { name: 'Forged Letters', level: 3, cost: { solidi: 3 }, effects: [{ type: 'estrange', percent: 50 }] },
  {
    name: 'Aegean Corsairs',
    level: 2,
    cost: { solidi: 5, manpower: 2 },
    effects: [{ type: 'seize', percent: 60, amount: all, province: 'Samos' }, stability(-1)],
  },
  {
    name: 'Siege',
    level: 2,
    cost: { solidi: 3, manpower: 2 },
    effects: [
      { type: 'raze', percent: 85 },
      { type: 'seize', percent: 60, amount: 2 },
    ],
  },
  { name: 'Arson', level: 2, cost: { manpower: 1 }, effects: [{ type: 'sabotage', percent: 65, amount: 2 }] },
  { name: 'Turncoat', level: 2, cost: { solidi: 11 }, effects: [{ type: 'suborn', percent: 55 }] },
  {
    name: 'Scorched Earth',
    level: 2,
    cost: { manpower: 2 },
    effects: [{ type: 'burn', percent: 75, amount: 3 }, stability(-1)],
  },
  {
    name: 'Civil War',
    level: 1,
    cost: { solidi: 6, manpower: 3 },
    effects: [{ type: 'seize', percent: 65, amount: all }, { type: 'rob', percent: 65, amount: 5 }, stability(-1)],
  },
  {
    name: 'Palace Coup',
    level: 1,
    cost: { solidi: 10, manpower: 2 },
    requires: [{ of: 'stability', atMost: 5 }],
    effects: [{ type: 'suborn', percent: 70 }, gain(2, 'legitimacy'), stability(-1)],
  },
]);
