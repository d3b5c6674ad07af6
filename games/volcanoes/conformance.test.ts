import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

describeConformance(game, { also: [{ eruptionsSeedEmptyTiles: false }], mixes: 0, matches: 4 });
