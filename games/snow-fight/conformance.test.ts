import { describeConformance } from '../../test/support/conformance.ts';
import { game } from './game.ts';

describeConformance(game, {
  also: [{ inventory: 'cards', consequenceCards: true, noMoveAfterThrow: true, stepsPerTurn: 6, piecesPerSeat: 3 }],
  short: { roundLimit: 8 },
  matches: 1,
});
