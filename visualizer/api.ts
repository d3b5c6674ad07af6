import type { ApiError, GameInfo, Page } from '../protocol/api.ts';
import type { BotSummary, PlayedGame } from '../protocol/browse.ts';
import type { Gamelog, Summary } from '../protocol/gamelog.ts';
import { limits } from '../protocol/limits.ts';
import type { Tournament, TournamentSummary } from '../protocol/tournament.ts';
import { gamelogVersion } from '../protocol/versions.ts';
import { meetGames } from './added-games.ts';
import { type MatchFilter, type Query, withQuery } from './addresses.ts';

/** An answer that asking again will not change. */
export class FinalError extends Error {}

/** Rejects with the arena's own words if it refuses. */
export async function answerTo(path: string, query: Query, request?: RequestInit): Promise<Response> {
  const response = await fetch(withQuery(path, query), request).catch(() => {
    throw new Error('the arena does not answer');
  });
  if (response.ok) return response;
  const { status } = response;
  const error: Partial<ApiError> = await response.json().catch(() => ({}));
  const message = error.message ?? `the arena answered with status ${status}`;
  throw status < 500 && status !== 429 ? new FinalError(message) : new Error(message);
}

export async function get<T>(path: string, query: Query = {}): Promise<T> {
  return (await answerTo(path, query)).json();
}

export async function getText(path: string, query: Query = {}): Promise<string> {
  return (await answerTo(path, query)).text();
}

/** The first `count` of a list, however many requests that takes. */
export async function first<Item>(path: string, count: number, filter: Query = {}): Promise<Page<Item>> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const limit = String(Math.min(count - items.length, limits.pageSize));
    const page = await get<Page<Item>>(path, { limit, after, ...filter });
    items.push(...page.items);
    after = page.next ?? undefined;
  } while (after !== undefined && items.length < count);
  return { items, next: after ?? null };
}

async function newest<Item extends { game: string }>(
  path: string,
  count: number,
  filter: Query = {},
): Promise<Page<Item>> {
  const page = await first<Item>(path, count, filter);
  await meetGames(page.items.map(({ game }) => game));
  return page;
}

export async function fetchBots(count: number, search: string): Promise<Page<BotSummary>> {
  const page = await first<BotSummary>('/api/bots', count, { search: search || undefined });
  await meetGames(page.items.flatMap(({ games }) => games));
  return page;
}

export async function fetchPlayedGames(): Promise<PlayedGame[]> {
  const { items } = await get<Page<PlayedGame>>('/api/played-games');
  await meetGames(items.map(({ id }) => id));
  return items;
}

export async function fetchGames(): Promise<GameInfo[]> {
  const { items } = await get<Page<GameInfo>>('/api/games');
  await meetGames(items.map(({ id }) => id));
  return items;
}

export function fetchMatches(count: number, filter: MatchFilter): Promise<Page<Summary>> {
  return newest('/api/matches', count, filter);
}

export function fetchTournaments(count: number): Promise<Page<TournamentSummary>> {
  return newest('/api/tournaments', count);
}

/** Never with its matches, and with its meetings only if asked: a large round robin has megabytes of each. */
export async function fetchTournament(id: string, withMeetings = false): Promise<Tournament> {
  const tournament = await get<Tournament>(`/api/tournaments/${encodeURIComponent(id)}`, {
    omit: withMeetings ? 'matches' : ['matches', 'meetings'],
  });
  await meetGames([tournament.game]);
  return tournament;
}

export function gamelogPath(id: string): string {
  return `/api/matches/${id}/gamelog`;
}

/** Returns `known` itself if the match has not moved on since, which costs only a summary. */
export async function fetchGamelog(id: string, known?: Gamelog): Promise<Gamelog> {
  if (known) {
    const { status, turns } = await get<Summary>(`/api/matches/${id}`);
    if (status === known.status && turns === known.turns) return known;
  }
  const log = await get<Gamelog>(gamelogPath(id));
  if (log.formatVersion > gamelogVersion) {
    throw new FinalError(
      `its gamelog has format ${log.formatVersion}, and this page reads format ${gamelogVersion}; update Matchyard`,
    );
  }
  await meetGames([log.game]);
  return log;
}
