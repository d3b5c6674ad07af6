import { formatRating } from '../../protocol/figures.ts';
import { plural } from '../../protocol/text.ts';
import type { TournamentPlan } from '../tournament/plan.ts';
import type { Progress } from '../tournament/tournament.ts';
import { describeEvidence } from './comparison-text.ts';
import { progressBar } from './progress.ts';

interface Reading {
  value: number;
  total: number;
  text: string;
}

/** A comparison has no known length, so its bar shows how near the evidence is to either verdict. */
function readingOf({ structure }: TournamentPlan, { played, scheduled, round, comparing }: Progress): Reading {
  const comparison = comparing?.report([]);
  if (comparison) {
    const { llr, bounds, elo, pairs } = comparison;
    const text = [
      plural(pairs, 'pair'),
      ...(elo ? [`Elo ${formatRating(elo, 'elo')}`] : []),
      describeEvidence(comparison),
    ];
    return {
      value: Math.min(100, (100 * llr) / (llr < 0 ? bounds.lower : bounds.upper)),
      total: 100,
      text: text.join(', '),
    };
  }
  const stage = { swiss: `, round ${round} of ${structure.rounds}`, elimination: `, round ${round}` }[
    structure.format as string
  ];
  return { value: played, total: scheduled, text: `${played}/${scheduled} matches${stage ?? ''}` };
}

export function tournamentProgress(plan: TournamentPlan): { show(progress: Progress): void; stop(): void } {
  const bar = progressBar('{text}', plan.structure.sprt ? 10 : undefined);
  return {
    show(progress): void {
      const { value, total, text } = readingOf(plan, progress);
      if (!bar.isActive) bar.start(total, value, { text });
      bar.setTotal(total);
      bar.update(value, { text });
    },
    stop: () => bar.stop(),
  };
}
