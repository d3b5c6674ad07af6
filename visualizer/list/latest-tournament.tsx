import type { VNode } from 'preact';
import { printableLine } from '../../protocol/text.ts';
import type { Tournament, TournamentSummary } from '../../protocol/tournament.ts';
import { tournamentAddress } from '../addresses.ts';
import { fetchTournament, fetchTournaments } from '../api.ts';
import { usePolled } from '../polling.ts';
import { describeProgress, describeTournament } from '../tournament/descriptions.ts';
import { Standings } from '../tournament/standings.tsx';

interface Tournaments {
  newest: Tournament | undefined;
  earlier: TournamentSummary[];
}

const recentCount = 6;

/** How many bots the front page lists. A tournament's own page lists them all. */
const leaders = 5;

async function load(last: Tournaments | undefined): Promise<Tournaments> {
  const [[first, ...earlier], known] = [(await fetchTournaments(recentCount)).items, last?.newest];
  const unchanged = first?.id === known?.id && first?.status === known?.status && first?.played === known?.played;
  return { newest: unchanged ? known : first && (await fetchTournament(first.id)), earlier };
}

export function LatestTournament(): VNode | null {
  const { newest, earlier = [] } = usePolled('latest', { load, everyMs: 1500 }).value ?? {};
  if (!newest) return null;
  const { id, standings, comparison } = newest;
  const address = tournamentAddress(id);
  return (
    <section>
      <div class="heading">
        <h2>{comparison ? 'Latest comparison' : 'Latest tournament'}</h2>
        <p class="muted">
          <a href={address}>{id}</a> · {describeTournament(newest)} · {describeProgress(newest)}
        </p>
      </div>
      {comparison ? (
        <p class="card sentence">{printableLine(comparison.sentence)}</p>
      ) : (
        <Standings tournament={newest} rows={leaders} />
      )}
      <p class="elsewhere muted">
        <a href={address}>{standings.length > leaders ? `All ${standings.length} bots` : 'Full results'}</a>
        {earlier.length > 0 && <span>Earlier:</span>}
        {earlier.map((other) => (
          <a key={other.id} href={tournamentAddress(other.id)}>
            {other.id}
          </a>
        ))}
        {earlier.length > 0 && <a href="/tournaments">All tournaments</a>}
      </p>
    </section>
  );
}
