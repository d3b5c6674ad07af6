import { type Options, type Rating, rate, rating } from 'openskill';
import { thurstoneMostellerFull } from 'openskill/models';
import type { Estimate } from './bradley-terry.ts';
import { z95 } from './confidence.ts';

/** One match, by seat. Players are numbered from 0. */
export interface Placing {
  players: readonly number[];
  ranks: readonly number[];
}

/**
 * Of the library's models, this one has a scale that does not depend on the number of seats. A bot's strength does not
 * drift, so `tau` is 0. `gamma`, which slows the narrowing, is set where the intervals hold their 95% in simulation.
 */
const options: Options = { model: thurstoneMostellerFull, tau: 0, epsilon: 0.1, gamma: () => 0.75 };

/**
 * The model takes a table for so many separate duels, though one good or bad match decides them all. The variance of
 * a rank is (seats + 1) / 3 times that of separate duels, so only the inverse share of each update is kept.
 */
function tempered(before: Rating, after: Rating, seats: number): Rating {
  const towards = (from: number, to: number): number => from + ((to - from) * 3) / (seats + 1);
  return { mu: towards(before.mu, after.mu), sigma: Math.sqrt(towards(before.sigma ** 2, after.sigma ** 2)) };
}

/** By seat, the ratings after one match. */
export function rateMatch(before: readonly Rating[], ranks: readonly number[]): Rating[] {
  const teams = before.map((own) => [own]);
  const after = rate(teams, { ...options, rank: [...ranks] }).flat();
  return before.map((own, seat) => tempered(own, after[seat] ?? own, ranks.length));
}

/** OpenSkill ratings after these matches, in this order. They are shifted to average 25, where each starts. */
export function openSkill(count: number, placings: readonly Placing[]): Estimate[] {
  const ratings = Array.from({ length: count }, () => rating());
  for (const { players, ranks } of placings) {
    const before = players.map((player) => ratings[player] ?? rating());
    for (const [seat, after] of rateMatch(before, ranks).entries()) ratings[players[seat] ?? 0] = after;
  }
  const shift = rating().mu - ratings.reduce((sum, { mu }) => sum + mu, 0) / count;
  return ratings.map(({ mu, sigma }) => ({ value: mu + shift, error: z95 * sigma }));
}
