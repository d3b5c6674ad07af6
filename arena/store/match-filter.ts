import type { MatchEnding } from '../../protocol/browse.ts';
import type { MatchStatus } from '../../protocol/gamelog.ts';
import { isHidden } from './hiding.ts';

export interface MatchFilter {
  game?: string;
  tournament?: string;
  status?: MatchStatus;
  ending?: MatchEnding;
  /** Names that must all be among the players. */
  bot?: readonly string[];
}

const causes = ['timeout', 'crash', 'illegal', 'resign'];

/** The values of `listings.ending` that a filter lets through. */
function endingsOf({ status, ending }: MatchFilter): string[] {
  const asked = ending === 'forfeit' ? causes : ending ? [ending] : ['decisive', 'draw', ...causes, 'aborted'];
  return asked.filter((one) => status === undefined || status === (one === 'aborted' ? one : 'finished'));
}

const hasEveryBot = `NOT EXISTS (SELECT 1 FROM json_each(:bots) AS wanted
  WHERE wanted.value NOT IN (SELECT value ->> 'name' FROM json_each(players)))`;

/** Of three bots or more, the two that have met least. */
const rarestPair = `SELECT one.value AS bot, other.value AS rival FROM json_each(:bots) AS one, json_each(:bots) AS other
  WHERE one.value < other.value
  ORDER BY (SELECT total(ahead + level + behind) FROM bot_rivals
            WHERE bot = one.value AND game IN (SELECT id FROM played_games) AND rival = other.value), 1, 2 LIMIT 1`;

function listedUnder(bots: number): string {
  if (bots < 2) return `bot = coalesce(:bots ->> 0, '') AND rival = ''`;
  if (bots === 2) return 'bot = min(:bots ->> 0, :bots ->> 1) AND rival = max(:bots ->> 0, :bots ->> 1)';
  return `(bot, rival) = (${rarestPair}) AND (SELECT ${hasEveryBot} FROM matches WHERE seq = match)`;
}

/**
 * A condition on `matches` that holds for at least the newest `:count` below `:before` that pass the filter, and for
 * none that fails it. It reads that many listings for each game and ending at most, and the matches in play.
 * The matches of a hidden tournament pass only a filter that names it.
 */
export function conditionOf(filter: MatchFilter): { where: string; values: Record<string, string> } {
  const { game, tournament, status, ending } = filter;
  const bots = [...new Set(filter.bot)];
  if (bots.length === 0 && [game, tournament, status, ending].every((value) => value === undefined)) {
    return { where: `seq < :before AND NOT ${isHidden}`, values: {} };
  }
  const ended = `SELECT match FROM listings WHERE tournament = :tournament AND ${listedUnder(bots.length)}
    AND game ${game === undefined ? 'IN (SELECT id FROM played_games)' : '= :game'}
    AND ending IN (SELECT value FROM json_each(:endings)) AND match < :before ORDER BY match DESC LIMIT :count`;
  const running = `SELECT seq FROM matches INDEXED BY matches_by_status WHERE status = 'running' AND seq < :before
    AND :game IN ('', game) AND iif(:tournament = '', NOT ${isHidden}, :tournament = tournament)
    AND ${hasEveryBot} ORDER BY seq DESC LIMIT :count`;
  const parts = ending === undefined && (status ?? 'running') === 'running' ? [ended, running] : [ended];
  return {
    where: `seq IN (${parts.map((part) => `SELECT * FROM (${part})`).join(' UNION ALL ')})`,
    values: {
      game: game ?? '',
      tournament: tournament ?? '',
      bots: JSON.stringify(bots),
      endings: JSON.stringify(endingsOf(filter)),
    },
  };
}
