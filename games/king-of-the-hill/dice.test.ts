import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { kingOfTheHill, pieceById, seatOf } from './index.ts';
import { at, collide, end, engaging, guard, shoot } from './staging.ts';

const trials = 40_000;

/** The percentage of simultaneous turns with these orders in which the piece is destroyed. */
function lossRate({ state: start }, orders, id) {
  const chance = fastChance('dice');
  for (const order of orders) kingOfTheHill.apply(start, seatOf(order.piece), order, chance);
  kingOfTheHill.apply(start, 0, end, chance);
  let losses = 0;
  for (let trial = 0; trial < trials; trial++) {
    const state = kingOfTheHill.clone(start);
    kingOfTheHill.apply(state, 1, end, chance);
    if (!pieceById(state, id)) losses++;
  }
  return (100 * losses) / trials;
}

/** Three standard errors are at most 0.75 here, so odds that are out by one point fail. */
function expectNear(rate, odds) {
  expect(Math.abs(rate - odds)).toBeLessThan(3 * Math.sqrt((odds * (100 - odds)) / trials));
}

test.each([
  [[shoot('B0', 'OX')], 70],
  [[shoot('B1', 'OX')], 50],
  [[collide('B0', 'OX')], 85],
  [[collide('B1', 'OX')], 75],
  [[collide('B0', 'OX', true)], 95],
  [[shoot('B0', 'OX'), guard('O0', 'OX')], 70 * 0.2],
  [[shoot('B0', 'OX'), guard('O1', 'OX')], 70 * 0.6],
])('%j destroys the asset %d times in 100', (orders, odds) => {
  const stage = engaging({ B0: [4, 8], B1: [4, 7], O0: [4, 8], O1: [4, 9] }, { boosts: true });
  expectNear(lossRate(stage, orders, 'OX'), odds);
});

test.each([
  [at(4, 1), 5],
  [at(4, 2), 1],
])('debris in %j destroys a piece that drifts to (4,1) %i times in 100', (field, odds) => {
  const stage = engaging({}, { debrisFields: true });
  stage.state.debris = [field];
  expectNear(lossRate(stage, [], 'BX'), odds);
});

test.each([
  ['B0', 'O0', 'B1'],
  ['O0', 'B0', 'O1'],
])('when %s rams %s, which rams %s, each goes first half the time', (first, second, third) => {
  const stage = engaging({ [first]: [2, 0], [second]: [2, 0], [third]: [2, 0] }, { collisionOdds: 100 });
  expectNear(lossRate(stage, [collide(first, second), collide(second, third)], third), 50);
});
