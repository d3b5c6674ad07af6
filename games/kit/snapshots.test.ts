import { expect, test } from 'vitest';
import { fingerprint, isConstant } from './snapshots.ts';

const { freeze } = Object;

test('only what is frozen all the way down is constant', () => {
  expect(isConstant(freeze({ cards: freeze([freeze({ cost: 1, bonus: null })]) }))).toBe(true);
  expect(isConstant(freeze({ cards: freeze([{ cost: 1 }]) }))).toBe(false);
  expect(isConstant(freeze({ cards: freeze(new Map()) }))).toBe(false);
});

test('a change under a frozen surface still changes the fingerprint', () => {
  const state = { table: freeze({ costs: [1] }) };
  const before = fingerprint(state);
  state.table.costs[0] = 2;
  expect(fingerprint(state)).not.toBe(before);
});

test('a frozen part and its thawed copy have one fingerprint, whatever the order of keys', () => {
  const table = freeze({ a: 1, b: freeze([2]) });
  expect(fingerprint({ turn: 1, table })).toBe(fingerprint({ table: { b: [2], a: 1 }, turn: 1 }));
  expect(fingerprint({ turn: 1, table })).not.toBe(fingerprint({ table: { b: [3], a: 1 }, turn: 1 }));
});
