import { expect, test } from 'vitest';
import { formatRating } from '../../protocol/figures.ts';
import { estimate, momentsOf } from './elo.ts';

// From the tests of fastchess (github.com/Disservin/fastchess), and two runs of it on the engine Cinder (pull requests 813 and 869).
test.each([
  [[89, 123, 76], { score: 0.477, nElo: -20.76, nEloError: 40.13, losPercent: 15.53 }],
  [[96, 111, 136], { score: 0.558, elo: 40.7, eloError: 30.43, nElo: 49.77, nEloError: 36.77, losPercent: 99.6 }],
  [[356, 0, 34], { score: 0.087, nElo: -508.44, nEloError: 34.48 }],
  [
    [34, 54, 63, 64, 75],
    { score: 0.579, elo: 55.58, eloError: 27.65, nElo: 57.94, nEloError: 28.28, losPercent: 100.0 },
  ],
  [
    [332, 433, 498, 333, 334],
    { score: 0.488, elo: -8.64, eloError: 10.33, nElo: -9.17, nEloError: 10.96, losPercent: 5.05 },
  ],
  [
    [7895, 8757, 5685, 568, 9999],
    { score: 0.47, elo: -21.04, eloError: 2.95, nElo: -19.01, nEloError: 2.65, losPercent: 0.0 },
  ],
  [[177, 1629, 3083, 1780, 221], { elo: 6.03, eloError: 3.49, nElo: 10.01, nEloError: 5.8, losPercent: 99.96 }],
  [[775, 7232, 13896, 7255, 842], { elo: 0.91, eloError: 1.64, nElo: 1.54, nEloError: 2.78, losPercent: 86.09 }],
])('%j gives the published figures', (counts, published) => {
  const { elo, normalizedElo, los } = estimate(counts);
  const ours = {
    score: momentsOf(counts).mean,
    elo: elo.value,
    eloError: elo.error,
    nElo: normalizedElo.value,
    nEloError: normalizedElo.error,
    losPercent: 100 * los,
  };
  for (const [name, figure] of Object.entries(published))
    expect(ours[name], name).toBeCloseTo(figure, name === 'score' ? 3 : 2);
});

test('a clean sweep gives a bound, which rises with its length', () => {
  const shown = (counts) => formatRating(estimate(counts).elo, 'elo');
  // 10 pairs are swept one time in 40 by a bot that scores 69.15%, which is 140 Elo.
  expect([shown([0, 0, 0, 0, 10]), shown([0, 0, 0, 0, 100]), shown([10, 0, 0, 0, 0])]).toEqual([
    '≥ +140',
    '≥ +570',
    '≤ -140',
  ]);
});

test('pairs that are all level still have an error', () => {
  expect(estimate([0, 0, 10, 0, 0])).toEqual({
    elo: { value: 0, error: expect.closeTo(110.8, 0), sweep: null },
    normalizedElo: null,
    los: null,
  });
});

test('no small set of pairs gives NaN or Infinity', () => {
  for (let code = 1; code < 4 ** 5; code++) {
    const counts = [...code.toString(4).padStart(5, '0')].map(Number);
    const { elo, normalizedElo, los } = estimate(counts);
    expect(
      [elo.value, elo.error, ...Object.values(normalizedElo ?? {}), los ?? 0].every(Number.isFinite),
      `${counts}`,
    ).toBe(true);
    expect(elo.error, `${counts}`).toBeGreaterThan(0);
  }
});
