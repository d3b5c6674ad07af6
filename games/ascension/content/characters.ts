import type { Arms, Character } from '../content-schema.ts';
import { costing, gain, stability } from './shorthand.ts';

interface Draft extends Pick<Character, 'name' | 'power' | 'roles'>, Partial<Pick<Character, 'perks' | 'action'>> {
  arms: [Arms['field'], Arms['division'], Arms['second'], Arms['charge'], Arms['tincture']];
  start: [solidi: number, legitimacy: number, stipend: number, ...counties: string[]];
}

const drafts: Draft[] = [
  {
    name: 'Basil Tornikes',
    arms: ['red', 'plain', 'red', 'sword', 'silver'],
    power: 3,
    roles: ['general', 'governor'],
    perks: [
      { type: 'muster', amount: 1 },
      { type: 'attack', amount: 15 },
      { type: 'after', on: 'aggression', effects: [gain(4, 'solidi')] },
    ],
    start: [5, 1, 1, 'Adrianople', 'Adrianople', 'Mesembria'],
  },
  {
    name: 'Anna Synadene',
    arms: ['purple', 'border', 'gold', 'crown', 'gold'],
    power: 3,
    roles: ['notable', 'governor'],
    perks: [{ type: 'discount', on: 'influence', amount: 3 }],
    start: [7, 2, 2, 'Selymbria', 'Adrianople'],
  },
  {
    name: 'Photios Xeros',
    arms: ['silver', 'border', 'black', 'cross', 'red'],
    power: 2,
    roles: ['churchLeader', 'scholar'],
    action: { cost: costing({ solidi: 5 }), effects: [gain(1, 'legitimacy')] },
    start: [8, 1, 2, 'Gallipoli', 'Adrianople'],
  },
  {
    name: 'Zoe Melissene',
    arms: ['blue', 'fess', 'black', 'scales', 'gold'],
    power: 2,
    roles: ['merchant', 'notable'],
    perks: [{ type: 'income', amount: 1, per: { of: 'termini', most: 3 } }],
    start: [7, 0, 1, 'Gallipoli', 'Adrianople'],
  },
  {
    name: 'Manuel Kontos',
    arms: ['blue', 'plain', 'blue', 'anchor', 'silver'],
    power: 3,
    roles: ['admiral', 'governor'],
    action: { cost: costing({ solidi: 8 }), effects: [{ type: 'settle', amount: 1, terminus: true }] },
    start: [8, 1, 2, 'Smyrna', 'Ephesus'],
  },
  {
    name: 'Irene Kamatera',
    arms: ['green', 'pale', 'black', 'book', 'silver'],
    power: 2,
    roles: ['scholar', 'notable'],
    action: { cost: costing({ solidi: 2 }), effects: [{ type: 'draw', amount: 1 }] },
    start: [8, 2, 3, 'Pergamon', 'Ephesus'],
  },
  {
    name: 'Isaac Maleinos',
    arms: ['green', 'plain', 'green', 'wheat', 'gold'],
    power: 4,
    roles: ['governor'],
    perks: [{ type: 'after', on: 'development', effects: [gain(2, 'solidi')] }],
    start: [7, 0, 2, 'Ephesus', 'Pergamon', 'Ephesus'],
  },
  {
    name: 'Euphemia Chiotissa',
    arms: ['blue', 'chevron', 'purple', 'lily', 'silver'],
    power: 2,
    roles: ['churchLeader', 'notable'],
    action: { cost: costing({ solidi: 1 }), effects: [stability(1), gain(1, 'wards')] },
    start: [9, 3, 2, 'Smyrna', 'Ephesus'],
  },
  {
    name: 'Leo Dokeianos',
    arms: ['gold', 'border', 'red', 'tower', 'black'],
    power: 3,
    roles: ['general', 'governor'],
    perks: [
      { type: 'income', amount: 2, per: { of: 'castles' } },
      { type: 'defence', amount: 15 },
    ],
    start: [7, 0, 2, 'Kastamon', 'Kastamon', 'Gangra'],
  },
  {
    name: 'Theodora Gabraina',
    arms: ['red', 'bend', 'purple', 'key', 'gold'],
    power: 2,
    roles: ['merchant', 'governor'],
    perks: [{ type: 'discount', on: 'draft', amount: 1 }],
    start: [6, 0, 2, 'Amastris', 'Gangra'],
  },
  {
    name: 'Symeon Kalos',
    arms: ['black', 'plain', 'black', 'star', 'gold'],
    power: 2,
    roles: ['scholar', 'churchLeader'],
    action: { cost: costing(), effects: [{ type: 'steer', amount: 2 }, gain(1, 'solidi')] },
    start: [6, 1, 1, 'Gangra', 'Kastamon', 'Sinope'],
  },
  {
    name: 'Demetrios Raoul',
    arms: ['silver', 'fess', 'gold', 'ship', 'blue'],
    power: 3,
    roles: ['admiral', 'merchant'],
    action: {
      cost: costing({ solidi: 1 }),
      effects: [{ type: 'gamble', percent: 50, won: [gain(5, 'solidi')], lost: [] }],
    },
    start: [6, 0, 2, 'Sinope', 'Kastamon'],
  },
  {
    name: 'Maria Kourtikina',
    arms: ['gold', 'quarterly', 'silver', 'rose', 'red'],
    power: 3,
    roles: ['notable', 'governor'],
    perks: [{ type: 'after', on: 'influence', effects: [gain(1, 'legitimacy')] }],
    start: [7, 0, 2, 'Attaleia', 'Korykos'],
  },
  {
    name: 'George Phokas',
    arms: ['gold', 'plain', 'gold', 'eagle', 'black'],
    power: 4,
    roles: ['general', 'admiral'],
    action: { cost: costing({ manpower: 2 }), effects: [gain(1, 'legitimacy')] },
    start: [9, 1, 2, 'Tarsus', 'Korykos'],
  },
  {
    name: 'Neilos Stoudites',
    arms: ['black', 'chevron', 'red', 'bell', 'silver'],
    power: 2,
    roles: ['churchLeader'],
    action: { cost: costing(), effects: [gain(1, 'solidi', { of: 'legitimacy', every: 2, most: 3 })] },
    start: [7, 1, 2, 'Tarsus', 'Anemourion'],
  },
  {
    name: 'Helena Zarida',
    arms: ['silver', 'bend', 'gold', 'compass', 'green'],
    power: 2,
    roles: ['scholar', 'merchant'],
    perks: [{ type: 'discount', on: 'improvement', amount: 1 }],
    start: [8, 1, 2, 'Attaleia', 'Korykos'],
  },
  {
    name: 'Gregory Taronas',
    arms: ['green', 'quarterly', 'red', 'horseshoe', 'silver'],
    power: 3,
    roles: ['governor', 'general'],
    action: { cost: costing({ solidi: 7 }), effects: [{ type: 'settle', amount: 1, holding: 'own' }] },
    start: [10, 2, 2, 'Trebizond', 'Koloneia'],
  },
  {
    name: 'Eudokia Mouzala',
    arms: ['purple', 'plain', 'purple', 'quill', 'silver'],
    power: 2,
    roles: ['notable', 'scholar'],
    perks: [{ type: 'after', on: 'completion', effects: [gain(1, 'legitimacy'), gain(2, 'solidi')] }],
    start: [9, 0, 2, 'Trebizond', 'Kerasous'],
  },
  {
    name: 'Romanos Chrysos',
    arms: ['red', 'pale', 'black', 'coins', 'gold'],
    power: 2,
    roles: ['merchant', 'notable'],
    perks: [{ type: 'income', amount: 1, per: { of: 'loyal', most: 2 } }],
    start: [8, 0, 2, 'Selymbria', 'Pergamon'],
  },
  {
    name: 'Kosmas Tzanites',
    arms: ['black', 'border', 'silver', 'flame', 'gold'],
    power: 3,
    roles: ['admiral', 'governor', 'general'],
    perks: [{ type: 'soften', amount: 1 }],
    start: [9, 1, 2, 'Trebizond', 'Paipert'],
  },
];

export const characters: readonly Character[] = drafts.map((draft) => {
  const { name, power, roles, perks = [], action = null } = draft;
  const [field, division, second, charge, tincture] = draft.arms;
  const [solidi, legitimacy, stipend, ...counties] = draft.start;
  const arms = { field, division, second, charge, tincture };
  return { name, arms, power, roles, perks, action, start: { solidi, legitimacy, stipend, counties } };
});
