import { expect, test } from 'vitest';
import { neighbours, tileIndex, tileNames } from '../../tiles.ts';
import { centre, distance, linesThrough, mapHeight, mapWidth, outline, seams } from './hemispheres.ts';

const tiles = [...tileNames.keys()];
const pairs = tiles.flatMap((a) => tiles.filter((b) => b > a).map((b) => [a, b]));
const edgesOf = (tile) => outline(tile).map((from, at, spots) => [from, spots[(at + 1) % 3]]);

/** How far a spot is on the inner side of an edge that runs anticlockwise on the screen. */
const inside = ([a, b], [x, y]) => ((b[1] - a[1]) * (x - a[0]) - (b[0] - a[0]) * (y - a[1])) / distance(a, b);
const shareAnEdge = (a, b) => outline(a).filter((p) => outline(b).some((q) => distance(p, q) < 0.01)).length === 2;

test('all 80 tiles are on the map, unmirrored, with room for a label', () => {
  expect(tiles).toHaveLength(80);
  for (const tile of tiles) {
    for (const [x, y] of outline(tile)) expect(Math.min(x, y, mapWidth - x, mapHeight - y)).toBeGreaterThan(20);
    for (const edge of edgesOf(tile)) expect(inside(edge, centre(tile))).toBeGreaterThan(21);
  }
});

test('no two tiles overlap', () => {
  const parts = (a, b) => edgesOf(a).some((edge) => outline(b).every((spot) => inside(edge, spot) < 0.01));
  expect(pairs.filter(([a, b]) => !parts(a, b) && !parts(b, a))).toEqual([]);
});

test('tiles are neighbours exactly if they share an edge or a seam', () => {
  const shareASeam = (a, b) => seams.some(({ tile, across }) => tile === a && across === b);
  expect(pairs.filter(([a, b]) => shareAnEdge(a, b) || shareASeam(a, b))).toEqual(
    pairs.filter(([a, b]) => neighbours(a).includes(b)),
  );
  expect(seams).toHaveLength(18);
});

test("a seam's sign is outside every tile, nearest to its own, and never upside down", () => {
  for (const { tile, spot, tilt } of seams) {
    expect(tiles.filter((other) => edgesOf(other).every((edge) => inside(edge, spot) > 0))).toEqual([]);
    expect(tiles.toSorted((a, b) => distance(centre(a), spot) - distance(centre(b), spot))[0]).toBe(tile);
    expect(Math.abs(tilt)).toBeLessThanOrEqual(90);
  }
});

test('a line breaks at a seam, and not where the hemispheres touch', () => {
  const [n21, n22, n40, s30, s32] = ['N21', 'N22', 'N40', 'S30', 'S32'].map(tileIndex);
  const sign = (of) => seams.find(({ tile }) => tile === of).spot;
  expect(linesThrough([n21, n40, s30])).toEqual([[n21, n40, s30].map(centre)]);
  expect(linesThrough([n21, n22, s32])).toEqual([
    [centre(n21), centre(n22), sign(n22)],
    [sign(s32), centre(s32)],
  ]);
});
