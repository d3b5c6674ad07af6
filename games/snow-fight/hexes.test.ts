import { describe, expect, test } from 'vitest';
import { lineTouches } from './hexes.ts';
import { directions, distance, hexesWithin, hexName, lineOfSight, neighbours, sameHex } from './index.ts';
import { hex, Position } from './staging.ts';

const origin = hex(0, 0);

test('distance counts the steps between neighbours', () => {
  let ring = [origin];
  const seen = new Set([hexName(origin)]);
  for (let steps = 1; steps <= 5; steps++) {
    ring = ring.flatMap(neighbours).filter((next) => !seen.has(hexName(next)) && seen.add(hexName(next)));
    expect(ring.map((far) => distance(origin, far))).toEqual(Array(6 * steps).fill(steps));
    expect(new Set(hexesWithin(origin, steps).map(hexName))).toEqual(seen);
  }
  expect(neighbours(origin)).toEqual(directions);
  expect(distance(hex(-2, 3), hex(1, -1))).toBe(4);
});

test('a piece that is off the board is on no hex', () => {
  expect([sameHex(origin, hex(0, 0)), sameHex(origin, hex(0, 1)), sameHex(null, null)]).toEqual([true, false, false]);
});

describe('line of sight', () => {
  /** Clips the drawn line against the six sides of the drawn hexagon, made a hair larger so that a touch counts. */
  function touchesWhenDrawn(from, to, cell) {
    const [a, b, centre] = [from, to, cell].map(({ q, r }) => [q + r / 2, (r * Math.sqrt(3)) / 2]);
    let [enter, leave] = [0, 1];
    for (let side = 0; side < 6; side++) {
      const angle = (side * Math.PI) / 3;
      const beyond = ([x, y]) => (x - centre[0]) * Math.cos(angle) + (y - centre[1]) * Math.sin(angle) - 0.5 - 1e-9;
      const [start, end] = [beyond(a), beyond(b)];
      if (start > 0 && end > 0) return false;
      if (start > 0) enter = Math.max(enter, start / (start - end));
      if (end > 0) leave = Math.min(leave, start / (start - end));
    }
    return enter <= leave;
  }

  test('agrees with drawn geometry, both ways, for every line up to 12 hexes long', () => {
    const from = hex(2, -3);
    const wrong = hexesWithin(from, 12).flatMap((to) =>
      hexesWithin(from, 13).filter((cell) => {
        const drawn = touchesWhenDrawn(from, to, cell);
        return lineTouches(from, to, cell) !== drawn || lineTouches(to, from, cell) !== drawn;
      }),
    );
    expect(wrong).toEqual([]);
  });

  test.each([
    [hex(1, 0), []],
    [hex(2, 0), ['(1, 0)']],
    [hex(1, 1), ['(1, 0)', '(0, 1)']],
    [hex(3, 0), ['(1, 0)', '(2, 0)']],
    [hex(2, 1), ['(1, 0)', '(1, 1)']],
  ])('from (0, 0) to %j is blocked by any one of %j, and by nothing else', (to, blockers) => {
    const blocks = ({ q, r }) => !lineOfSight(new Position({ barriers: [[q, r]] }).state, origin, to);
    expect(hexesWithin(origin, 3).filter(blocks).map(hexName)).toEqual(blockers);
  });
});
