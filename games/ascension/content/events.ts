import type { EventCard } from '../content-schema.ts';
import type { Cost, Effect, PlainEffect, Prerequisite } from '../effect-schema.ts';
import type { Measure } from '../vocabulary.ts';
import { costing, gain, lose } from './shorthand.ts';

type Hits = EventCard['hits'];
type Draft = [name: string, stability: number, hits: Hits, ...effects: Effect[]];

const every = (...requires: Prerequisite[]): Hits => ({ type: 'every', requires });
const most = (of: Measure): Hits => ({ type: 'most', tally: { of } });
const fewest = (of: Measure): Hits => ({ type: 'fewest', tally: { of } });
const abandon = (amount: number): PlainEffect => ({ type: 'abandon', amount });
const dismiss = (amount: number): PlainEffect => ({ type: 'dismiss', amount });

/** A seat may pay for something good, or go without. */
function mayPay(cost: Partial<Cost>, ...effects: PlainEffect[]): Effect {
  return {
    type: 'either',
    options: [
      { cost: costing(cost), effects },
      { cost: costing(), effects: [] },
    ],
  };
}

/** A seat pays, or suffers something bad. */
function payOr(cost: Partial<Cost>, ...effects: PlainEffect[]): Effect {
  return {
    type: 'either',
    options: [
      { cost: costing(cost), effects: [] },
      { cost: costing(), effects },
    ],
  };
}

const byLevel: [level: number, drafts: Draft[]][] = [
  [
    4,
    [
      ['Rich Harvest', 0, every(), gain(1, 'solidi', { of: 'counties', most: 3 })],
      ['Venetian Convoy', 0, every(), gain(1, 'solidi', { of: 'termini' })],
      ['State Funeral', 0, every(), mayPay({ solidi: 4 }, gain(1, 'legitimacy'))],
      ['Refugees', 0, fewest('power'), { type: 'settle', amount: 1 }],
      ['Veterans Return', 0, every(), gain(1, 'manpower')],
      ['Tax Audit', 0, most('estates'), lose(2, 'solidi')],
      ['Comet', -1, every(), { type: 'draw', amount: 1 }],
    ],
  ],
  [
    3,
    [
      ['Failed Harvest', 0, every(), lose(1, 'solidi', { of: 'estates', every: 3 })],
      ['Pirates', 0, every(), lose(1, 'solidi', { of: 'termini' })],
      ['Court Scandal', 0, most('legitimacy'), lose(2, 'legitimacy')],
      ['Bandits', 0, every({ of: 'castles', atMost: 0 }), lose(3, 'solidi')],
      ['Greedy Courtiers', 0, every({ of: 'loyal', atLeast: 2 }), payOr({ solidi: 3 }, dismiss(1))],
      ['Doctrinal Quarrel', 0, every({ of: 'loyal', role: 'churchLeader', atLeast: 1 }), gain(1, 'legitimacy')],
      ['Border Alarm', -1, every(), mayPay({ manpower: 1 }, gain(1, 'legitimacy'))],
    ],
  ],
  [
    2,
    [
      ['Bulgar Raid', -1, every(), { type: 'abandon', amount: 1, province: 'Thrace' }],
      [
        'Earthquake',
        0,
        every({ of: 'castles', atLeast: 1 }),
        payOr({ solidi: 4 }, { type: 'demolish', building: 'castle' }),
      ],
      ['Debased Coin', 0, every(), lose(1, 'solidi', { of: 'solidi', every: 3 })],
      ['Peasant Revolt', -1, most('estates'), payOr({ manpower: 2 }, abandon(2))],
      ['Bread Riots', 0, every(), payOr({ solidi: 3 }, lose(1, 'legitimacy'))],
      ['Purge', 0, most('loyal'), dismiss(1)],
      ['Mutiny', 0, every(), lose(2, 'manpower'), { type: 'demolish', building: 'barracks' }],
    ],
  ],
  [
    1,
    [
      ['Plague', 0, every(), abandon(2), lose(2, 'manpower')],
      ['Turkish Invasion', -1, every(), payOr({ manpower: 2 }, abandon(2))],
      ['Great Fire', 0, every(), lose(1, 'legitimacy', { of: 'improvements', every: 2 }), lose(3, 'solidi')],
      ['Empty Treasury', 0, every(), lose(1, 'solidi', { of: 'solidi', every: 2 })],
      ['Schism', -1, every(), lose(2, 'legitimacy')],
      ['Night of Knives', 0, every({ of: 'loyal', atLeast: 1 }), payOr({ solidi: 7 }, dismiss(1))],
      ['Latin Fleet', 0, every(), { type: 'abandon', amount: 2, terminus: true }],
    ],
  ],
];

export const events: readonly EventCard[] = byLevel.flatMap(([level, drafts]) =>
  drafts.map(([name, stability, hits, ...effects]) => ({ name, level, stability, hits, effects })),
);
