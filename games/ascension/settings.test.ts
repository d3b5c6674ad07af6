import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { resolveSettings } from '../kit/settings.ts';
import { game } from './game.ts';

const resolved = (settings) => resolveSettings(game, settings, 2);

test("the designers' numbers and readings are the defaults, and the variants are off", () => {
  expect(resolved({})).toMatchObject({
    ...{ victory: 'both', collapse: 'power', claimants: 'chosen', npcsFirst: false },
    ...{ drafting: 'repeated', extraRowCards: 0, instalments: 'each-round', castleUpkeep: 1, diplomacy: false },
  });
});

test("handLimit must leave room for the opening hand and the claimant's improvement", () => {
  expect(() => resolved({ openingHand: 4, handLimit: 4 })).toThrow('handLimit (4) must be above openingHand (4)');
  expect(resolved({ openingHand: 4, handLimit: 5 })).toMatchObject({ handLimit: 5 });
});

test('npcsFirst is refused with dealt claimants, where it would do nothing', () => {
  expect(() => resolved({ npcsFirst: true, claimants: 'dealt' })).toThrow(
    'npcsFirst does nothing while claimants is "dealt"; set claimants=chosen',
  );
  expect(resolved({ npcsFirst: true })).toMatchObject({ npcsFirst: true });
});

test('diplomacy adds the cards that make offers, and changes no other', () => {
  const [without, added] = [false, true].map((diplomacy) => {
    const state = game.setup(resolved({ diplomacy }), 2, fastChance(1), fastChance(2));
    return Object.values(state.content.cards);
  });
  expect(added.length).toBeGreaterThan(without.length);
  expect(added.filter(({ effects }) => effects.every(({ type }) => type !== 'offer'))).toEqual(without);
});

test('secondSeatSolidi can be changed only for two seats', () => {
  expect(resolveSettings(game, { secondSeatSolidi: 0 }, 2).secondSeatSolidi).toBe(0);
  expect(() => resolveSettings(game, { secondSeatSolidi: 0 }, 3)).toThrow('secondSeatSolidi does nothing with 3 seats');
});
