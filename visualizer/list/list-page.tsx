import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { idPattern, printableLine, quote } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { botAddress, listAddress, type MatchFilter, tournamentAddress } from '../addresses.ts';
import { FinalError, fetchMatches, fetchTournament } from '../api.ts';
import { usePolled } from '../polling.ts';
import { inPlace, useQuery } from '../query.ts';
import { hosted } from '../shell/hosted.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { namesOf, sentence } from '../wording.ts';
import { Filters, filterIn, isFiltered } from './filters.tsx';
import { LatestTournament } from './latest-tournament.tsx';
import { MatchTable } from './match-table.tsx';
import { pageLength, ShowMore } from './show-more.tsx';
import './list.css';

function NoMatches(): VNode {
  if (hosted.contest) {
    return (
      <Notice title="No matches yet" level={1}>
        <p>They appear here by themselves, once a team has uploaded a bot.</p>
      </Notice>
    );
  }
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

/** Such as `Volcanoes matches of ann and bob in cup`. */
function titleOf({ game, tournament, bot = [] }: MatchFilter): string {
  const kind = game ? `${presentationOf(game).rules.title} matches` : 'Matches';
  const players = bot.length > 0 ? ` of ${namesOf(bot)}` : '';
  return printableLine(`${kind}${players}${tournament ? ` in ${tournament}` : ''}`);
}

/** Refuses a tournament that is not known. An imported match may name one that the database does not hold. */
async function load(count: number, filter: MatchFilter): Promise<Page<Summary> & { filter: MatchFilter }> {
  const { tournament } = filter;
  if (tournament && !idPattern.test(tournament)) {
    throw new FinalError(`there is no tournament ${printableLine(quote(tournament))}`);
  }
  const page = await fetchMatches(count, filter);
  if (tournament && page.items.length === 0 && (await fetchMatches(1, { tournament })).items.length === 0) {
    await fetchTournament(tournament);
  }
  return { ...page, filter };
}

export function ListPage(): VNode {
  const [query, go] = useQuery();
  const filter = filterIn(query);
  const { tournament, bot = [] } = filter;
  const [address, filtered] = [listAddress(filter), isFiltered(filter)];
  const [more, setMore] = useState({ address, count: pageLength });
  const count = more.address === address ? more.count : pageLength;
  // Every row is fetched again, because a match far down the list may have just ended.
  const { value: page, error } = usePolled(`${count} ${address}`, { load: () => load(count, filter), everyMs: 1500 });
  const refused = error instanceof FinalError;
  const clear = (
    <a href="/" onClick={inPlace(() => go({}))}>
      Clear filters
    </a>
  );

  function rows(): VNode {
    if (refused || page?.items.length === 0) {
      return (
        <Notice title="No matches">
          <p role={refused ? 'alert' : 'status'}>
            {refused ? sentence(error.message) : 'None fits these filters yet.'}
          </p>
          <p>{clear}</p>
        </Notice>
      );
    }
    if (!page) return <Pending what="the matches" error={error} />;
    return (
      <div aria-busy={listAddress(page.filter) !== address}>
        <MatchTable matches={page.items} withTournament={!page.filter.tournament} />
        <ShowMore page={page} onCount={(count) => setMore({ address, count })} />
      </div>
    );
  }

  function content(): VNode {
    if (!page && !refused) return <Pending what="the matches" error={error} />;
    if (page?.items.length === 0 && !filtered && !isFiltered(page.filter)) return <NoMatches />;
    const found = !refused && Boolean(page?.items.length);
    return (
      <>
        {!filtered && <LatestTournament />}
        <div class="heading">
          <h1>{titleOf(filter)}</h1>
          {filtered && (
            <p class="elsewhere">
              {found && bot.length === 1 && bot[0] && <a href={botAddress(bot[0])}>Its record</a>}
              {tournament && !refused && <a href={tournamentAddress(tournament)}>Standings</a>}
              {found && clear}
            </p>
          )}
        </div>
        <Filters filter={filter} onChange={go} />
        {rows()}
      </>
    );
  }

  return (
    <Shell title={titleOf(filter)}>
      <main class="list">
        {hosted.contest && !filtered && <hosted.contest.Welcome />}
        {content()}
        {page && !refused && <Stale error={error} />}
      </main>
    </Shell>
  );
}
