import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { fetchMatches } from '../api.ts';
import { usePolled } from '../polling.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { MatchTable } from './match-table.tsx';
import { Standings, useTournaments } from './standings.tsx';
import './list.css';

const pageLength = 50;

function NoMatches(): VNode {
  return (
    <Notice title="No matches yet">
      <p>List the games, then play one. The match will appear here by itself.</p>
      <pre>{'matchyard games\nmatchyard match <game> starter random'}</pre>
      <p class="muted">
        If this server was given <code>--db</code>, give the match the same file.
      </p>
    </Notice>
  );
}

export function ListPage({ tournament }: { tournament: string | undefined }): VNode {
  const [count, setCount] = useState(pageLength);
  // Every row is fetched again, because a match far down the list may have just ended.
  const matches = usePolled<Page<Summary>>(count, { load: () => fetchMatches(count, tournament), everyMs: 1500 });
  const tournaments = useTournaments(tournament);
  const page = matches.value;

  function content(): VNode {
    if (tournament && !tournaments.value) return <Pending what="this tournament" error={tournaments.error} />;
    if (!page) return <Pending what="the matches" error={matches.error} />;
    if (page.items.length === 0 && !tournament) return <NoMatches />;
    return (
      <>
        {tournaments.value && <Standings {...tournaments.value} filtered={tournament !== undefined} />}
        <div class="heading">
          <h1>{tournament ? `Matches of ${tournament}` : 'Matches'}</h1>
          {tournament && <a href="/">All matches</a>}
        </div>
        {page.items.length > 0 ? (
          <MatchTable matches={page.items} withTournament={!tournament} />
        ) : (
          <p class="muted">None has started yet.</p>
        )}
        {page.next !== null && (
          <button class="more" type="button" onClick={() => setCount(page.items.length + pageLength)}>
            Show more
          </button>
        )}
      </>
    );
  }

  return (
    <Shell title={tournament ?? 'Matches'}>
      <main class="list">
        {content()}
        {page && <Stale error={matches.error} />}
      </main>
    </Shell>
  );
}
