import { expect, test } from 'vitest';
import { coordinatesIn, placeKey } from './places.ts';

test("a name or a number is its own key, and an object's does not depend on the order of its fields", () => {
  expect([placeKey('N17'), placeKey(3)]).toEqual(['N17', '3']);
  expect(placeKey({ y: 9, x: { b: 1, a: [2, 1] } })).toBe('{"x":{"a":[2,1],"b":1},"y":9}');
});

test('coordinates are whole numbers, whatever else the place has', () => {
  expect(coordinatesIn({ id: 3, x: 4, y: 0 }, 'x', 'y')).toEqual({ x: 4, y: 0 });
  for (const place of [{ x: 4 }, { x: 4, y: '0' }, { x: 4, y: 0.5 }, null, 'x']) {
    expect(coordinatesIn(place, 'x', 'y')).toBeUndefined();
  }
});
