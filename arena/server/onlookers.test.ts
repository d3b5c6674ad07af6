import { expect, test, vi } from 'vitest';
import { playBack } from '../../games/kit/playback.ts';
import { playAtRandom } from '../../games/kit/random-play.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { Onlookers } from './onlookers.ts';

const played = playAtRandom(auction, { settings: { rounds: 6 }, seats: 3, seed: 'watched' });
const upTo = (turns, id = 'm') => ({
  ...played,
  id,
  game: 'auction',
  gameVersion: auction.version,
  status: 'running',
  result: null,
  frames: played.frames.slice(0, turns),
});
const stepsIn = (turns) => upTo(turns).frames.flatMap(({ steps }) => steps).length;

function watching() {
  const apply = vi.fn(auction.apply);
  return { apply, onlookers: new Onlookers([{ ...auction, apply }]) };
}

test('a match that is followed is played once, and looks as it does to a late arrival', () => {
  const { apply, onlookers } = watching();
  const seen = [0, 3, 3, 4, 9].map((turns) => onlookers.see(upTo(turns)));
  expect(apply).toHaveBeenCalledTimes(stepsIn(9));
  expect(seen.map(({ frames }) => frames.length)).toEqual([0, 3, 3, 4, 9]);
  const { frames } = playBack(auction, upTo(9), 'spectator');
  expect(seen[4]).toMatchObject({ seeds: null, turns: 9, frames: frames.map((frame) => ({ ...frame, steps: [] })) });
});

test('only the matches watched most recently are kept', () => {
  const { apply, onlookers } = watching();
  for (let match = 0; match <= 32; match++) onlookers.see(upTo(2, `m${match}`));
  apply.mockClear();
  onlookers.see(upTo(2, 'm1'));
  expect(apply).not.toHaveBeenCalled();
  onlookers.see(upTo(2, 'm0'));
  expect(apply).toHaveBeenCalledTimes(stepsIn(2));
});

test('a running match of a game that we lack shows nothing', () => {
  expect(new Onlookers([]).see(upTo(5))).toMatchObject({ seeds: null, firstView: null, frames: [] });
});
