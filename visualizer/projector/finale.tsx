import type { VNode } from 'preact';
import { printableLine } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { describeTournament, describeWinner } from '../tournament/descriptions.ts';
import type { Show } from './show.ts';

const places = { 2: '2nd', 3: '3rd' } as const;

/** The second and third places, unless so many share one that it says little. */
function Podium({ standings }: Pick<Tournament, 'standings'>): VNode {
  return (
    <ol class="podium" aria-label="Runners-up">
      {Object.entries(places).flatMap(([rank, place]) => {
        const holders = standings.filter((standing) => standing.rank === Number(rank));
        return (holders.length > 2 ? [] : holders).map(({ name }) => (
          <li key={name}>
            <span class="muted">{place}</span> <b class="clipped">{printableLine(name)}</b>
          </li>
        ));
      })}
    </ol>
  );
}

/** What stands after the last match. */
export function Finale({ tournament, show }: { tournament: Tournament; show: Show }): VNode {
  const { comparison, standings } = tournament;
  const winner = describeWinner(tournament);
  return (
    <section class="interlude card">
      {winner && (
        <svg class="cup" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 3h10v6a5 5 0 0 1-10 0z" fill="currentColor" />
          <path d="M7 5H3.5v1.5a4 4 0 0 0 4 4M17 5h3.5v1.5a4 4 0 0 1-4 4M12 14v5M8 20.5h8l-1-1.5H9z" />
        </svg>
      )}
      <h2>{winner ?? 'That was the last match'}</h2>
      <p>{comparison ? printableLine(comparison.sentence) : describeTournament(tournament)}</p>
      {winner && <Podium standings={standings} />}
      <button type="button" onClick={() => show.rewind('first')}>
        Play from the first match
      </button>
    </section>
  );
}
