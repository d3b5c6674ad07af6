import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import { type MatchFilter, tournamentAddress } from '../addresses.ts';
import { fetchMatches } from '../api.ts';
import { usePolled } from '../polling.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { LatestTournament } from './latest-tournament.tsx';
import { MatchTable } from './match-table.tsx';
import './list.css';

const pageLength = 50;

function NoMatches(): VNode {
  return (
    <Notice title="No matches yet" level={1}>
      <p>List the games, then play one. The match will appear here by itself.</p>
      <pre>{'matchyard games\nmatchyard match <game> starter random'}</pre>
      <p class="muted">
        If this server was given <code>--db</code>, give the match the same file.
      </p>
    </Notice>
  );
}

/** Such as `Matches of ann and bob in cup`. */
function titleOf({ tournament, bot = [] }: MatchFilter): string {
  const players = bot.length > 0 ? ` of ${new Intl.ListFormat('en-GB').format(bot.map(printableLine))}` : '';
  return `Matches${players}${tournament ? ` in ${tournament}` : ''}`;
}

export function ListPage(): VNode {
  const query = new URLSearchParams(location.search);
  const filter: MatchFilter = { tournament: query.get('tournament') || undefined, bot: query.getAll('bot') };
  const { tournament } = filter;
  const filtered = tournament !== undefined || Boolean(filter.bot?.length);
  const [count, setCount] = useState(pageLength);
  // Every row is fetched again, because a match far down the list may have just ended.
  const matches = usePolled<Page<Summary>>(count, { load: () => fetchMatches(count, filter), everyMs: 1500 });
  const page = matches.value;

  function content(): VNode {
    if (!page) return <Pending what="the matches" error={matches.error} />;
    if (page.items.length === 0 && !filtered) return <NoMatches />;
    return (
      <>
        {!filtered && <LatestTournament />}
        <div class="heading">
          <h1>{titleOf(filter)}</h1>
          {filtered && (
            <p class="elsewhere">
              {tournament && <a href={tournamentAddress(tournament)}>Standings</a>}
              <a href="/">All matches</a>
            </p>
          )}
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
    <Shell title={titleOf(filter)}>
      <main class="list">
        {content()}
        {page && <Stale error={matches.error} />}
      </main>
    </Shell>
  );
}
