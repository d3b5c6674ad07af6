import { expect, test } from 'vitest';
import { drifted, kingOfTheHill, presets } from '../index.ts';
import { berthsOf, pieceRadius, smallest } from './berths.ts';
import { distance, pointOf, reach, unwound, wedgeOf } from './geometry.ts';

const { pieces } = kingOfTheHill.setup(presets.amended);
const crowd = (count, sector) => pieces.slice(0, count).map((piece) => ({ ...piece, sector }));
const places = [4, 5, 6].flatMap((rings) => Array.from({ length: rings }, (_, ring) => [rings, ring + 1]));

test.each(places)(
  'with %i rings, any number of pieces in a sector of ring %i stay apart and in view',
  (rings, ring) => {
    const sector = { ring, index: 1 };
    const { inner, outer, angle, span } = wedgeOf(sector, rings);
    for (let count = 1; count <= pieces.length; count++) {
      const berths = [...berthsOf(crowd(count, sector), rings).values()];
      expect(berths).toHaveLength(count);
      for (const [index, one] of berths.entries()) {
        expect(one.size).toBeGreaterThanOrEqual(smallest);
        expect(one.radius + pieceRadius * one.size).toBeLessThanOrEqual(reach);
        const gaps = berths
          .slice(index + 1)
          .map((other) => distance(pointOf(one), pointOf(other)) - pieceRadius * (one.size + other.size));
        expect(Math.min(...gaps)).toBeGreaterThan(-0.1);
        const inside =
          one.radius > inner && one.radius < outer && Math.abs(unwound(one.angle, angle) - angle) < span / 2;
        expect(inside || one.spilt).toBe(true);
      }
    }
  },
);

test.each(places)('with %i rings, an asset alone in ring %i is inside its sector', (rings, ring) => {
  expect(berthsOf(crowd(1, { ring, index: 0 }), rings).get('BX').spilt).toBe(false);
});

test('a hill holds a whole side', () => {
  const berths = [...berthsOf(crowd(11, { ring: 4, index: 3 }), 5).values()];
  expect(berths.filter(({ spilt }) => spilt)).toEqual([]);
});

test('a crowd keeps its shape as it drifts, even one that overflows', () => {
  const sector = { ring: 5, index: 6 };
  const [before, after] = [sector, drifted(sector)].map((place) => berthsOf(crowd(22, place), 5));
  for (const [id, { radius, angle }] of before) {
    const turned = pointOf({ radius, angle: angle + wedgeOf(sector, 5).span });
    expect(distance(turned, pointOf(after.get(id)))).toBeLessThan(0.01);
  }
});
