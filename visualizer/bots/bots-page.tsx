import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BotSummary } from '../../protocol/browse.ts';
import { limits } from '../../protocol/limits.ts';
import { printableLine, quote } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { botAddress } from '../addresses.ts';
import { fetchBots } from '../api.ts';
import { pageLength, ShowMore } from '../list/show-more.tsx';
import { usePolled } from '../polling.ts';
import { useQuery } from '../query.ts';
import { hosted } from '../shell/hosted.ts';
import { Notice, Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { ago } from '../wording.ts';
import { ResultCells, ResultHeads } from './results.tsx';
import '../list/list.css';
import './bots.css';

function BotRow({ bot }: { bot: BotSummary }): VNode {
  const { name, games, won, drawn, lost, lastPlayedAt } = bot;
  return (
    <tr>
      <td>
        <div class="clipped name">
          <a class="row-link" href={botAddress(name)}>
            {printableLine(name)}
          </a>
        </div>
        <div class="clipped muted">
          {games.map((id) => presentationOf(id).rules.title).join(', ') || 'No finished match'}
        </div>
      </td>
      <ResultCells counts={[won, drawn, lost]} />
      <td class="when number muted">{lastPlayedAt && <time dateTime={lastPlayedAt}>{ago(lastPlayedAt)}</time>}</td>
    </tr>
  );
}

export function BotsPage(): VNode {
  const [query, go] = useQuery();
  const search = (query.get('search') ?? '').slice(0, limits.nameLength);
  const [count, setCount] = useState(pageLength);
  const { value: page, error } = usePolled(`${count} ${search}`, {
    load: async () => ({ ...(await fetchBots(count, search)), search }),
    everyMs: 3000,
  });

  function content(): VNode {
    if (!page) return <Pending what="the bots" error={error} />;
    if (page.items.length === 0 && page.search === '') {
      return (
        <Notice title="No bots yet" level={1}>
          <p>A bot is listed here from its first match.</p>
          {!hosted.contest && <pre>{'matchyard match <game> starter random'}</pre>}
        </Notice>
      );
    }
    return (
      <>
        <div class="heading">
          <h1>Bots</h1>
          <input
            type="search"
            aria-label="Search bots"
            placeholder="Search by name"
            maxLength={limits.nameLength}
            value={search}
            onInput={({ currentTarget }) => {
              setCount(pageLength);
              go({ search: currentTarget.value || undefined }, 'replace');
            }}
          />
        </div>
        {page.items.length === 0 ? (
          <Notice title="No bots">
            <p role="status">No name has {printableLine(quote(page.search))} in it.</p>
          </Notice>
        ) : (
          <table class="card results">
            <thead>
              <tr>
                <th>Bot</th>
                <ResultHeads />
                <th class="when number">Last played</th>
              </tr>
            </thead>
            <tbody>
              {page.items.map((bot) => (
                <BotRow key={bot.name} bot={bot} />
              ))}
            </tbody>
          </table>
        )}
        <ShowMore page={page} onCount={setCount} />
        <Stale error={error} />
      </>
    );
  }

  return (
    <Shell title="Bots">
      <main class="list bots">{content()}</main>
    </Shell>
  );
}
