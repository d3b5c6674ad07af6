import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

describeConformance(game, {
  short: { roundLimit: 6 },
  also: [
    { turnStructure: 'alternating', debrisFields: true },
    { preset: 'classic', turnStructure: 'simultaneous', defence: 'guard', debrisFields: true },
  ],
  mixes: 6,
  matches: 1,
});
