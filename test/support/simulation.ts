// Tournaments and comparisons between imagined bots of known strength. They use the real schedule and figures.
import { expectedScore } from '../../arena/statistics/elo.ts';
import { SequentialTest } from '../../arena/statistics/sprt.ts';
import { ratingsOf } from '../../arena/tournament/ratings.ts';
import { Schedule } from '../../arena/tournament/schedule.ts';
import { structureOf } from '../../arena/tournament/structure.ts';
import { type Chance, fastChance } from '../../games/kit/chance.ts';

const anyTable = { title: 'Any', seats: { min: 2, max: 16 } };

export function fieldOf(count: number) {
  return Array.from({ length: count }, (_, bot) => ({ name: `bot ${bot}` }));
}

export function newSchedule(count: number, options): Schedule {
  return new Schedule(structureOf(anyTable, count, options));
}

/** Plays a schedule to its end. `ranksOf` gives a match's result, from its slot. */
export function playOut(schedule: Schedule, ranksOf): Schedule {
  for (let growths = 0; schedule.extend(); growths++) {
    if (growths > 5000) throw new Error('the tournament does not end');
    for (const slot of schedule.pending()) slot.ranks = ranksOf(slot);
  }
  return schedule;
}

export function ranksBy(merits: number[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

/** Results by chance alone, with many ties. */
export function atRandom(seed: string | number) {
  const chance = fastChance(seed);
  return ({ bots }) => ranksBy(bots.map(() => chance.int(bots.length + 1)));
}

function normal(chance: Chance): number {
  return Math.sqrt(-2 * Math.log(1 - chance.float())) * Math.cos(2 * Math.PI * chance.float());
}

/** 1, ½ or 0, with this mean. `draws` is the share of draws between equals. */
function points(mean: number, draws: number, chance: Chance): number {
  const [drawn, roll] = [2 * draws * Math.min(mean, 1 - mean), chance.float()];
  return roll < drawn ? 0.5 : roll < drawn / 2 + mean ? 1 : 0;
}

/**
 * The share of 95% intervals that hold the true strength. `spread` is the deviation of those strengths: in Elo with
 * two seats, and otherwise in OpenSkill's units, where a bot's form varies from match to match by 25/6.
 */
export function coverage({ count, spread, draws = 0, ...options }, runs: number): number {
  const chance = fastChance(JSON.stringify([count, spread, options]));
  let covered = 0;
  for (let run = 0; run < runs; run++) {
    const strengths = fieldOf(count).map(() => spread * normal(chance));
    const schedule = playOut(newSchedule(count, options), ({ bots }) => {
      if (bots.length > 2) return ranksBy(bots.map((bot) => strengths[bot] + (25 / 6) * normal(chance)));
      return ranksBy([points(expectedScore(strengths[bots[0]] - strengths[bots[1]]), draws, chance), 0.5]);
    });
    const shift = (schedule.structure.seats === 2 ? 0 : 25) - strengths.reduce((sum, own) => sum + own) / count;
    const ratings = ratingsOf(schedule, fieldOf(count), new Map());
    covered += ratings.filter(({ value, error }, bot) => Math.abs(strengths[bot] + shift - value) <= error).length;
  }
  return covered / runs / count;
}

/**
 * How often `compare` says "better" of a bot that truly gains `elo`, and how many pairs it takes. Each layout
 * favours one seat by up to `bias`, as a share of a point, which ties the two matches of a pair together.
 */
export function verdicts({ elo, draws = 0, bias = 0, ...sprt }, runs: number) {
  const [chance, mean] = [fastChance(`${elo} ${draws} ${bias}`), expectedScore(elo)];
  let [better, pairs] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const test = new SequentialTest(sprt);
    while (test.verdict === 'undecided') {
      const edge = bias * chance.float();
      test.add(2 * (points(mean + edge, draws, chance) + points(mean - edge, draws, chance)));
    }
    if (test.verdict === 'better') better++;
    pairs += test.pairs;
  }
  return { better: better / runs, pairs: pairs / runs };
}
