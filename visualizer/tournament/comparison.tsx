import type { VNode } from 'preact';
import { eloUnits } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Comparison, Standing } from '../../protocol/tournament.ts';
import './comparison.css';

const pairScores = ['0', '½', '1', '1½', '2'];

/** The verdict, how near the evidence is to each bound, and how the pairs went. */
export function ComparisonCard({ comparison, newer }: { comparison: Comparison; newer?: Standing }): VNode {
  const { sentence, verdict, llr, bounds, pentanomial, elo0, elo1, model } = comparison;
  const at = (ratio: number): number =>
    100 * Math.min(1, Math.max(0, (ratio - bounds.lower) / (bounds.upper - bounds.lower)));
  const unit = eloUnits[model];
  return (
    <div class={`comparison card ${verdict}`}>
      <p class="sentence">{printableLine(sentence)}</p>
      <section>
        <h2>Evidence: a log-likelihood ratio of {llr.toFixed(2)}</h2>
        <div class="gauge" aria-hidden="true">
          <span style={{ left: `${Math.min(at(0), at(llr))}%`, width: `${Math.abs(at(llr) - at(0))}%` }} />
          <i style={{ left: `${at(0)}%` }} />
        </div>
        <p class="ends muted">
          <span>{`No, at ${bounds.lower.toFixed(2)}`}</span>
          <span>{`Yes, at ${bounds.upper.toFixed(2)}`}</span>
        </p>
        <p class="terms muted">
          {`The test weighs a gain of ${elo0} ${unit} against ${elo1}. `}
          {newer && printableLine(`${newer.name} won ${newer.wins}, drew ${newer.draws} and lost ${newer.losses}.`)}
        </p>
      </section>
      <section>
        <h2 class="clipped">Pairs, by the points that {printableLine(newer?.name ?? '')} took</h2>
        <ol class="pairs">
          {pentanomial.map((count, index) => (
            <li key={pairScores[index]}>
              <b>{count}</b>
              <span style={{ height: `${(4 * count) / Math.max(1, ...pentanomial)}rem` }} />
              <small class="muted">{pairScores[index]}</small>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
