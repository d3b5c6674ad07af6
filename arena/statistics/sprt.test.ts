import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdicts } from '../../test/support/simulation.ts';
import { usualSprt } from '../cli/flags.ts';
import { boundsOf, logLikelihoodRatio } from './sprt.ts';

// From the tests of fastchess (github.com/Disservin/fastchess), and two runs of it on the engine Cinder (pull
// requests 813 and 869). Its two clean sweeps are published a little off, and so get more room.
test.each([
  ['normalized', [36027, 68692, 36433], 0, 2, 0.92, 0.005],
  ['normalized', [10650, 20431, 10871], -1.75, 0.25, 2.3, 0.005],
  ['normalized', [0, 0, 4250], 0, 10, 120.56, 0.03],
  ['logistic', [21184, 40708, 21404], 0.5, 2.5, -1.57, 0.005],
  ['logistic', [57030, 106593, 57433], 0, 2, -2.59, 0.005],
  ['normalized', [365, 16618, 36229, 16974, 390], 0, 2, 2.25, 0.005],
  ['normalized', [127, 4883, 10712, 5150, 104], -1.75, 0.25, 3.01, 0.005],
  ['normalized', [0, 0, 0, 0, 5550], 0, 5, 111.82, 0.03],
  ['logistic', [223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07, 0.005],
  ['logistic', [871, 26175, 55983, 26678, 821], 0, 2, -4.98, 0.005],
  ['normalized', [177, 1629, 3083, 1780, 221], 0, 3, 2.91, 0.005],
  ['normalized', [775, 7232, 13896, 7255, 842], 0, 3, 0.06, 0.005],
])('the %s ratio of %j between %d and %d Elo is the published %d', (model, counts, elo0, elo1, published, room) => {
  expect(Math.abs(logLikelihoodRatio(counts, { model, elo0, elo1 }) - published)).toBeLessThanOrEqual(room);
});

test('the bounds are the published ones', () => {
  const rounded = (alpha, beta) => Object.values(boundsOf({ alpha, beta })).map((bound) => bound.toFixed(2));
  expect([rounded(0.05, 0.05), rounded(0.05, 0.1)]).toEqual([
    ['-2.94', '2.94'],
    ['-2.25', '2.89'],
  ]);
});

test('any counts and allowed hypotheses give a finite ratio, which changes sign when the bots change places', () => {
  const counts = fc.array(fc.oneof(fc.constant(0), fc.nat(5), fc.nat(50_000)), { minLength: 5, maxLength: 5 });
  const elo = fc.integer({ min: -200, max: 200 });
  fc.assert(
    fc.property(counts, fc.constantFrom('logistic', 'normalized'), elo, elo, (pairs, model, elo0, elo1) => {
      const ratio = logLikelihoodRatio(pairs, { model, elo0, elo1 });
      const mirrored = logLikelihoodRatio(pairs.toReversed(), { model, elo0: -elo1, elo1: -elo0 });
      expect(Math.abs(ratio + mirrored)).toBeLessThan(0.01 + Math.abs(ratio) / 1000);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

// 1,500 runs measure a rate of 5% to within 1.1 points, and one of 20% to within 2.
test.each([
  [{}, [0.03, 0.065], [0.03, 0.065]],
  [{ draws: 0.3, bias: 0.3 }, [0.03, 0.065], [0.03, 0.065]],
  [{ alpha: 0.01, beta: 0.2 }, [0.002, 0.018], [0.16, 0.22]],
])('in simulation with %j it is wrong as often as it says', (own, [leastYes, mostYes], [leastNo, mostNo]) => {
  const terms = { ...usualSprt, elo1: 70, ...own };
  const wrongYes = verdicts({ ...terms, elo: 0 }, 1500).better;
  const wrongNo = 1 - verdicts({ ...terms, elo: 70 }, 1500).better;
  expect(wrongYes).toSatisfy((rate) => rate >= leastYes && rate <= mostYes);
  expect(wrongNo).toSatisfy((rate) => rate >= leastNo && rate <= mostNo);
});
