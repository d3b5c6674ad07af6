import { expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { Recorder } from './recorder.ts';
import { matchSeeds } from './seeds.ts';

test.each([
  [
    { type: 'bid', card: 'ace' },
    /^action.card must be integer, not "ace"; an action looks like {"type":"bid","card":\d}$/,
  ],
  [{ type: 'bud' }, /^unknown action type "bud"; did you mean "bid"\?$/],
  [7, /; an action looks like {"type":"commit"}$/],
])('%j is refused with what is nearest to it', (action, reason) => {
  const recorder = new Recorder(auction, { settings: { rounds: 1 }, seats: 2, seeds: matchSeeds('', 2) });
  expect(recorder.check(0, action)).toMatch(reason);
});
