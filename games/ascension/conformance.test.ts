import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

describeConformance(game, {
  also: [{ claimants: 'dealt', diplomacy: true, startingStability: 6 }],
  short: { roundLimit: 3 },
  mixes: 6,
  matches: 1,
});
