import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { anyConnection } from './connections.ts';
import { cheapestPath, ownerAt, tileCount, winningPath } from './index.ts';

/** The rule book's path, found the plain way. */
function plainPath(board, seat) {
  for (let start = 0; start < tileCount; start++) {
    const path = cheapestPath(start, (tile) => (ownerAt(board, tile) === seat ? 1 : Number.POSITIVE_INFINITY));
    if (path) return path.tiles;
  }
  return [];
}

test('the fast test and the reported path agree with a plain search, on boards that no match led to', () => {
  const chance = fastChance('boards');
  let connected = 0;
  for (let count = 0; count < 600; count++) {
    const blue = chance.float();
    const level = () => (chance.int(8) === 0 ? 0 : (chance.float() < blue ? 1 : -1) * (1 + chance.int(4)));
    const board = Int8Array.from({ length: tileCount }, level);
    const paths = [0, 1].map((seat) => plainPath(board, seat));
    expect([0, 1].map((seat) => winningPath(board, seat))).toEqual(paths);
    expect(anyConnection(board)).toBe(paths.flat().length > 0);
    connected += Number(anyConnection(board));
  }
  expect(connected).toSatisfy((count) => count > 100 && count < 500);
});
