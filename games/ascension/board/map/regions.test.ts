import { describe, expect, test } from 'vitest';
import { mapFor } from '../../content/maps.ts';
import { coasts, lanes, plaques } from './atlas.ts';
import { frameOf, plaqueSize, regionsOf, siteOf } from './regions.ts';

function isInside([x, y], polygon) {
  const crossed = polygon.filter(([fromX, fromY], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossed.length % 2 === 1;
}

function polygonOf(path) {
  return path.match(/-?[\d.]+ -?[\d.]+/g).map((pair) => pair.split(' ').map(Number));
}

describe.each([2, 3, 4, 5])('the map for %i seats', (seats) => {
  const map = mapFor(seats);

  test("each county's label is on land, in its own region and in no other", () => {
    const regions = regionsOf(map.counties);
    for (const { name, province } of map.counties) {
      const { at, land } = siteOf(name);
      const around = regions.filter((region) => region.land === land && isInside(at, polygonOf(region.outline)));
      expect(around).toMatchObject([{ name, province }]);
      expect(isInside(at, coasts[land]), name).toBe(true);
    }
  });

  test('labels at their widest and plaques keep clear of each other, inside the frame', () => {
    const boxes = [
      ...map.counties.map(({ name }) => ({ name, at: siteOf(name).at, width: 80, height: 30 })),
      ...map.provinces.map((name) => ({ name, at: plaques[name], ...plaqueSize })),
    ];
    const meet = (one, other) =>
      Math.abs(one.at[0] - other.at[0]) < (one.width + other.width) / 2 &&
      Math.abs(one.at[1] - other.at[1]) < (one.height + other.height) / 2;
    const { x, y, width, height } = frameOf(map);
    const clashes = boxes.flatMap((box, place) =>
      boxes.slice(place + 1).flatMap((other) => (meet(box, other) ? `${box.name} and ${other.name}` : [])),
    );
    expect(clashes).toEqual([]);
    for (const box of boxes) {
      expect(Math.abs(box.at[0] - x - width / 2), box.name).toBeLessThanOrEqual((width - box.width) / 2);
      expect(Math.abs(box.at[1] - y - height / 2), box.name).toBeLessThanOrEqual((height - box.height) / 2);
    }
  });

  test('each trade route has a lane between its termini', () => {
    for (const { name, termini } of map.routes) expect(Object.keys(lanes[name].ends)).toEqual(termini);
  });
});

test('a county that the atlas lacks is named in the error', () => {
  expect(() => siteOf('Atlantis')).toThrow('the map has no place for Atlantis');
});
