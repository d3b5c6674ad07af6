import { expect, test } from 'vitest';
import { ascension } from './index.ts';
import { Position } from './staging.ts';

test('the measures count legitimacy towards the throne only as far as it helps, and income as the rules pay it', () => {
  const blue = { legitimacy: 12, solidi: 4, estates: { Port: 2, Bay: 1 }, castles: ['Port'] };
  const { state } = new Position({
    legitimacyToWin: 10,
    startingStability: 14,
    houses: { 0: blue, 1: { legitimacy: 3, estates: { Hill: 1 } } },
    offices: { Ann: { power: 4, loyalTo: 1 } },
  });
  expect(ascension.measures(ascension.view(state, 'spectator'))).toEqual({
    'Throne score': [13, 8],
    Power: [3, 5],
    Legitimacy: [12, 3],
    Income: [3 + 3 - 1, 1],
    Solidi: [4, 0],
    Stability: 14,
  });
});

test('a seat that has forfeited has no income, whatever its stipend', () => {
  const claimant = { start: { solidi: 0, legitimacy: 0, stipend: 2, counties: [] } };
  const position = new Position({ seats: 3, houses: { 1: { claimant }, 2: { claimant } } });
  position.forfeit(1);
  expect(ascension.measures(position.state).Income).toEqual([0, 0, 2]);
});
