import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

describeConformance(game, {
  also: [{ fogOfWar: true, sight: 4, extraGear: true, zombiesChaseLeader: true, foodPerExtraSurvivor: 10 }],
  short: { roundLimit: 2 },
  mixes: 3,
  matches: 1,
});
