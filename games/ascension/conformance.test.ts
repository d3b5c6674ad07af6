import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

// Whole matches at each seat count.
describeConformance(game, { mixes: 0, matches: 1 });

// Free drafts and a low stability bring out every kind of card within a few rounds.
const busy = { claimants: 'dealt', diplomacy: true, startingStability: 10, sectionCost1: 0, sectionCost2: 0 };
describeConformance(game, { also: [busy], short: { roundLimit: 5 }, mixes: 8, matches: 1 });
