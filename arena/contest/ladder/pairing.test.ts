import { expect, test } from 'vitest';
import { fastChance } from '../../../games/kit/chance.ts';
import { misranked } from '../../../test/support/ladder-simulation.ts';
import { type Contender, nextTable } from './pairing.ts';

const pace = { placement: 4, restMs: 100 };
const settled = { mu: 25, sigma: 2, played: 10, pending: 0, idleMs: 0, recent: [] };
const fieldOf = (...teams: Partial<Contender>[]) => teams.map((own, team) => ({ ...settled, team, ...own }));
const due = (...teams) => nextTable(fieldOf(...teams), 2, pace, fastChance(1))?.[0].team;

test('a new version is due at once, and then whichever team has rested longest', () => {
  expect(due({ idleMs: 99 }, {})).toBeUndefined();
  expect(due({ idleMs: 100 }, { idleMs: 300 }, { idleMs: 900, pending: 1 })).toBe(1);
  expect(due({ idleMs: 900 }, { played: 2 }, { played: 1 })).toBe(2);
  expect(due({}, { played: 2, pending: 2 })).toBeUndefined();
  expect(due({ played: 0 })).toBeUndefined();
});

test('a new version that the arena cannot play takes no more than its turn', () => {
  expect(due({ idleMs: 900 }, { played: 0, faulty: true, idleMs: 100 })).toBe(0);
  expect(due({}, { played: 0, faulty: true, idleMs: 100 })).toBe(1);
});

test('opponents are near in rating, and vary', () => {
  const field = fieldOf({ played: 0, recent: [1] }, { mu: 26 }, { mu: 24 }, { mu: 45 });
  const [met, chance] = [[0, 0, 0, 0], fastChance(2)];
  for (let draw = 0; draw < 1000; draw++) met[nextTable(field, 2, pace, chance)[1].team]++;
  expect([met[0], met[3] < 5, met[1] > 100, met[2] > 2 * met[1]]).toEqual([0, true, true, true]);
});

test('a bot that is far from every other is still given a table', () => {
  const table = nextTable(fieldOf({ mu: 1e6, played: 0 }, {}, {}), 3, pace, fastChance(3));
  expect(table.map(({ team }) => team).sort()).toEqual([0, 1, 2]);
});

test('pairing for information ranks a field better than pairing at random', () => {
  const [informed, blind] = (['information', 'random'] as const).map((pairing) =>
    [1, 2, 3, 4].reduce((sum, seed) => sum + misranked({ teams: 60, matches: 40, pairing, seed }), 0),
  );
  expect(informed).toBeLessThan(0.9 * blind);
});
