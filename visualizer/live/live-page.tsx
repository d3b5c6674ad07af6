import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import { tournamentAddress } from '../addresses.ts';
import { fetchMatches, fetchTournaments } from '../api.ts';
import { pageLength, ShowMore } from '../list/show-more.tsx';
import { usePolled } from '../polling.ts';
import { projectorAddress } from '../projector/address.ts';
import { hosted } from '../shell/hosted.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { describeProgress, describeTournament } from '../tournament/descriptions.ts';
import { MatchCard } from './match-card.tsx';
import '../list/list.css';
import './live.css';

const latestResults = 4;
/** Running tournaments are looked for among this many of the newest. */
const latestTournaments = 20;

interface Now {
  running: Page<Summary>;
  finished: Summary[];
  tournaments: TournamentSummary[];
}

async function loadNow(count: number): Promise<Now> {
  const [running, finished, tournaments] = await Promise.all([
    fetchMatches(count, { status: 'running' }),
    fetchMatches(latestResults, { status: 'finished' }),
    fetchTournaments(latestTournaments),
  ]);
  return {
    running,
    // One that ended between the two answers is in both.
    finished: finished.items.filter(({ id }) => !running.items.some((match) => match.id === id)),
    tournaments: tournaments.items.filter(({ status }) => status === 'running'),
  };
}

function Cards({ label, matches }: { label: string; matches: Summary[] }): VNode {
  return (
    <ul class="match-cards" aria-label={label}>
      {matches.map((match) => (
        <MatchCard key={match.id} match={match} />
      ))}
    </ul>
  );
}

function Tournaments({ tournaments }: Pick<Now, 'tournaments'>): VNode {
  return (
    <ul class="under-way" aria-label="Tournaments under way">
      {tournaments.map((tournament) => (
        <li key={tournament.id} class="card">
          <div>
            <a href={tournamentAddress(tournament.id)}>{tournament.id}</a>
            <p class="muted">
              {describeTournament(tournament)} · {describeProgress(tournament)}
            </p>
          </div>
          <a class="button" href={projectorAddress(tournament.id)}>
            Projector
          </a>
        </li>
      ))}
    </ul>
  );
}

function NothingInPlay(): VNode {
  if (hosted.contest) {
    return (
      <Notice title="No match is in play">
        <p>A match appears here by itself as it starts.</p>
      </Notice>
    );
  }
  return (
    <Notice title="No match is in play">
      <p>A match appears here by itself as it starts. To have some to watch:</p>
      <pre>{'matchyard tournament <game> mcts starter random'}</pre>
      <p>
        Or <a href="/play">take a seat yourself</a>.
      </p>
    </Notice>
  );
}

export function LivePage(): VNode {
  const [count, setCount] = useState(pageLength);
  const { value: now, error } = usePolled(count, { load: () => loadNow(count), everyMs: 1500 });

  function content({ running: { items, next }, finished, tournaments }: Now): VNode {
    return (
      <>
        <div class="heading">
          <h1>Live</h1>
          <p class="muted">{items.length > 0 && `${items.length}${next === null ? '' : '+'} in play`}</p>
        </div>
        {tournaments.length > 0 && <Tournaments tournaments={tournaments} />}
        {items.length > 0 && <Cards label="Matches in play" matches={items} />}
        {items.length === 0 && tournaments.length === 0 && <NothingInPlay />}
        <ShowMore page={{ items, next }} onCount={setCount} />
        {finished.length > 0 && (
          <>
            <div class="heading">
              <h2>Latest results</h2>
              <a href="/">All matches</a>
            </div>
            <Cards label="Latest results" matches={finished} />
          </>
        )}
        <Stale error={error} />
      </>
    );
  }

  return (
    <Shell title="Live">
      <main class="list live">{now ? content(now) : <Pending what="the matches in play" error={error} />}</main>
    </Shell>
  );
}
