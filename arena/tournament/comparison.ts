import { eloUnits, formatRating } from '../../protocol/figures.ts';
import { plural } from '../../protocol/text.ts';
import type { Comparison, Sprt } from '../../protocol/tournament.ts';
import { estimate } from '../statistics/elo.ts';
import { boundsOf, SequentialTest } from '../statistics/sprt.ts';
import { type Meeting, marksIn, type Structure } from './meetings.ts';

/** Two bots meet again and again, each time for a pair of matches on a new layout. */
export function comparisonStructure(sprt: Sprt, maxPairs: number): Structure {
  return { format: 'compare', count: 2, seats: 2, games: 2, rounds: maxPairs, lives: null, tiebreaks: null, sprt };
}

function sentenceOf(figures: Omit<Comparison, 'sentence'>, [newer, older]: readonly string[]): string {
  const { verdict, elo, elo0, elo1, model, pairs } = figures;
  if (!elo) return `Nothing is known yet about ${newer} and ${older}.`;
  const unit = eloUnits[model];
  const swept = elo.sweep ? `, and ${elo.sweep} every match` : '';
  const evidence = `It measured ${formatRating(elo, 'elo')} Elo over ${plural(pairs, 'pair')} of matches${swept}.`;
  if (verdict === 'undecided') return `It is not yet clear whether ${newer} is better than ${older}. ${evidence}`;
  if (verdict === 'better') {
    if (elo0 < 0) return `${newer} is no worse than ${older}, or worse by less than ${-elo0} ${unit}. ${evidence}`;
    return `${newer} is better than ${older}${elo0 > 0 ? `, by more than ${elo0} ${unit}` : ''}. ${evidence}`;
  }
  if (elo1 <= 0 || elo.value + elo.error < 0) return `${newer} is worse than ${older}. ${evidence}`;
  return `${newer} is no better than ${older}, or better by less than ${elo1} ${unit}. ${evidence}`;
}

/** The test of a comparison, kept up with its meetings. It reads them in the order scheduled, up to its verdict. */
export class Comparing {
  readonly #test: SequentialTest;
  readonly #meetings: readonly Meeting[];

  constructor(sprt: Sprt, meetings: readonly Meeting[]) {
    this.#test = new SequentialTest(sprt);
    this.#meetings = meetings;
  }

  /** How many pairs it took to reach a verdict; undefined while there is none. */
  decidedAfter(): number | undefined {
    const test = this.#test;
    while (test.verdict === 'undecided') {
      const next = this.#meetings[test.pairs];
      if (!next?.slots.every(({ ranks }) => ranks)) return undefined;
      test.add(marksIn(next, 0));
    }
    return test.pairs;
  }

  report(names: readonly string[]): Comparison {
    this.decidedAfter();
    const { sprt, verdict, pairs, pentanomial, llr } = this.#test;
    const figures = { ...sprt, verdict, pairs, pentanomial: [...pentanomial], llr, bounds: boundsOf(sprt) };
    const measured = { ...figures, ...estimate(pentanomial) };
    return { ...measured, sentence: sentenceOf(measured, names) };
  }
}
