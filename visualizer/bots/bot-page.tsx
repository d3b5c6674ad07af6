import type { VNode } from 'preact';
import type { BotRecord } from '../../protocol/browse.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import { meetGames } from '../added-games.ts';
import { listAddress } from '../addresses.ts';
import { FinalError, fetchMatches, get } from '../api.ts';
import { MatchTable } from '../list/match-table.tsx';
import { usePolled } from '../polling.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { GameSection } from './game-record.tsx';
import '../list/list.css';
import './bots.css';

const recentCount = 10;

async function load(name: string): Promise<BotRecord & { recent: Summary[] }> {
  if (name === '') throw new FinalError('the address names no bot');
  const [record, { items }] = await Promise.all([
    get<BotRecord>('/api/bots/record', { name }),
    fetchMatches(recentCount, { bot: [name] }),
  ]);
  await meetGames(record.games.map(({ game }) => game));
  return { ...record, recent: items };
}

export function BotPage(): VNode {
  const name = new URLSearchParams(location.search).get('name') ?? '';
  const { value: bot, error } = usePolled(name, { load: () => load(name), everyMs: 3000 });
  return (
    <Shell title={printableLine(name) || 'Bot'}>
      <main class="list bots">
        {bot ? (
          <>
            <div class="heading">
              <h1 class="bot-name">{printableLine(name)}</h1>
              <a href="/bots">All bots</a>
            </div>
            {bot.games.length === 0 && <p class="muted">It has not finished a match yet.</p>}
            {bot.games.map((record) => (
              <GameSection key={record.game} bot={name} record={record} />
            ))}
            <div class="heading">
              <h2>Recent matches</h2>
              <a href={listAddress({ bot: [name] })}>All its matches</a>
            </div>
            <MatchTable matches={bot.recent} withTournament />
            <Stale error={error} />
          </>
        ) : (
          <Pending what="this bot" error={error} />
        )}
      </main>
    </Shell>
  );
}
