import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tournamentAddress } from '../addresses.ts';
import { fetchTournaments } from '../api.ts';
import { pageLength, ShowMore } from '../list/show-more.tsx';
import { usePolled } from '../polling.ts';
import { hosted } from '../shell/hosted.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { ago } from '../wording.ts';
import { describeProgress, describeTournament } from './descriptions.ts';
import '../list/list.css';

export function TournamentsPage(): VNode {
  const [count, setCount] = useState(pageLength);
  const { value: page, error } = usePolled(count, { load: () => fetchTournaments(count), everyMs: 3000 });

  function content(): VNode {
    if (!page) return <Pending what="the tournaments" error={error} />;
    if (page.items.length === 0) {
      return (
        <Notice title="No tournaments yet" level={1}>
          {hosted.contest ? (
            <p>A final appears here once its results are public.</p>
          ) : (
            <pre>{'matchyard tournament <game> starter random'}</pre>
          )}
        </Notice>
      );
    }
    return (
      <>
        <div class="heading">
          <h1>Tournaments</h1>
          <a href="/">All matches</a>
        </div>
        <ol class="tournaments card">
          {page.items.map((tournament) => (
            <li key={tournament.id}>
              <a href={tournamentAddress(tournament.id)}>{tournament.id}</a>
              <span>
                {describeTournament(tournament)} · {tournament.bots.length} bots
              </span>
              <span class="muted">
                {describeProgress(tournament)} · {ago(tournament.startedAt)}
              </span>
            </li>
          ))}
        </ol>
        <ShowMore page={page} onCount={setCount} />
        <Stale error={error} />
      </>
    );
  }

  return (
    <Shell title="Tournaments">
      <main class="list">{content()}</main>
    </Shell>
  );
}
