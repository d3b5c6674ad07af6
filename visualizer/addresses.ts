export type Query = Record<string, string | readonly string[] | undefined>;

export type MatchFilter = {
  game?: string;
  tournament?: string;
  bot?: readonly string[];
  ending?: string;
  status?: string;
};

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value = []]) => [value].flat().map((one) => [name, one]));
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export function matchAddress(id: string): string {
  return `/matches/${encodeURIComponent(id)}`;
}

export function gameAddress(id: string): string {
  return `/games/${encodeURIComponent(id)}`;
}

export function botAddress(name: string): string {
  return withQuery('/bot', { name });
}

export function listAddress(filter: MatchFilter): string {
  return withQuery('/', filter);
}

export function tournamentAddress(id: string): string {
  return `/tournaments/${encodeURIComponent(id)}`;
}

/** The list of a tournament's matches in which all of these bots played. */
export function matchesAddress(tournament: string, ...bot: string[]): string {
  return withQuery('/', { tournament, bot });
}
