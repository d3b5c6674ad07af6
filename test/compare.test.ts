import { expect, test } from 'vitest';
import { logLikelihoodRatio } from '../arena/statistics/sprt.ts';
import { rawBot, seededBot } from './support/bots.ts';
import { cli, cliJson } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { storyOf } from './support/story.ts';

const compare = (folder, words) => cli(folder, 'compare', 'volcanoes', ...words.split(' '), '--seed', '1');
const lastLine = (text) => text.trimEnd().split('\n').at(-1);

test.each([
  ['starter random', 0, /^starter is better than random\. It measured .* Elo over \d\d pairs of matches/],
  ['random starter', 3, /^random is worse than starter\./],
  ['new=same.mjs old=same.mjs --elo1 100', 3, /^new is no better than old, or better by less than 100 Elo\./],
  ['new=same.mjs old=same.mjs --elo0=-100 --elo1 0', 0, /^new is no worse than old, or worse by less than 100 Elo\./],
  [
    'starter random --model normalized --elo0 20 --elo1 120',
    0,
    /^starter is better than random, by more than 20 normalized Elo\./,
  ],
  ['starter random --max-pairs 3', 4, /^To settle it, compare again/],
])('compare %s exits with %i, and answers in a sentence', async (words, exitCode, sentence) => {
  const { code, stdout, stderr } = await compare(scratch({ 'same.mjs': rawBot() }), words);
  expect([code, lastLine(stdout)], stderr).toEqual([exitCode, expect.stringMatching(sentence)]);
  expect(stderr).toMatch(/\d+ pairs, Elo .*, LLR -?\d\.\d\d \(-2\.94, 2\.94\)/);
  expect(stdout + stderr).not.toMatch(/NaN|Infinity|undefined/);
});

test('it stops at the first pair that crosses a bound, in the order scheduled, at any --jobs', async () => {
  // Matches that begin on an odd tile drag on, so with several jobs they finish out of order.
  const turn = 'if (message.turn <= 2 && state % 2 === 1) await new Promise((done) => setTimeout(done, 60))';
  const play = (jobs) =>
    cliJson(
      scratch({ 'slow.mjs': seededBot({ turn }) }),
      'compare',
      'volcanoes',
      'starter',
      'slow.mjs',
      '--elo1',
      '80',
      '--seed',
      '1',
      '--jobs',
      jobs,
    );
  const [alone, together] = [await play('1'), await play('5')];
  expect(storyOf(together)).toEqual(storyOf(alone));

  const { comparison, meetings, scheduled, played } = together;
  const counts = [0, 0, 0, 0, 0];
  const ratios = meetings.map(({ points }) => {
    counts[2 * points[0]]++;
    return logLikelihoodRatio(counts, comparison);
  });
  expect(ratios.findIndex((ratio) => ratio >= comparison.bounds.upper)).toBe(comparison.pairs - 1);
  expect([comparison.pentanomial, scheduled, played]).toEqual([counts, 2 * comparison.pairs, 2 * comparison.pairs]);
});

test('a verdict that rests on crashes, or on one match played over and over, says so', async () => {
  const folder = scratch({ 'same.mjs': rawBot(), 'crash.mjs': rawBot({ turn: "throw new Error('oops');" }) });
  expect((await compare(folder, 'crash.mjs random --elo1 200')).stdout).toMatch(
    /crash forfeited \d+ matches.*oops.*Warning: crash forfeited (\d+) of the \1 matches/s,
  );
  expect((await compare(folder, 'a=same.mjs b=same.mjs')).stdout).toMatch(/Warning: \d+ matches ended in only 2 ways/);
});
