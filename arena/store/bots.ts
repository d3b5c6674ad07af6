import type { Database } from 'better-sqlite3';
import type { Page } from '../../protocol/api.ts';
import type { BotRecord, BotSummary, GameRecord } from '../../protocol/browse.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { defaultPageSize, type PageQuery } from './paging.ts';

const totals = `coalesce(sum(won + drawn + lost + self_play), 0) AS matches, coalesce(sum(won), 0) AS won,
  coalesce(sum(drawn), 0) AS drawn, coalesce(sum(lost), 0) AS lost, coalesce(sum(self_play), 0) AS selfPlay`;

type Totals = Pick<GameRecord, 'matches' | 'won' | 'drawn' | 'lost' | 'selfPlay'>;

/** Every name that has taken a seat, and what came of its finished matches. */
export class BotTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  has(name: string): boolean {
    return this.#all('SELECT 1 FROM bots WHERE name = ?', name).length > 0;
  }

  /** By name. `search` is any part of one; it and the order ignore the case of A to Z. */
  list({ search = '', limit = defaultPageSize, after }: PageQuery & { search?: string } = {}): Page<BotSummary> {
    const [last] = this.#all<{ name: string }>('SELECT name FROM bots WHERE seq = ?', Number(after ?? 0));
    const rows = this.#all<{ seq: number; name: string }>(
      `SELECT seq, name FROM bots
       WHERE lower(name) >= lower(:last) AND (lower(name), name) > (lower(:last), :last)
         AND instr(lower(name), lower(:search)) > 0
       ORDER BY lower(name), name LIMIT :count`,
      { last: last?.name ?? '', search, count: limit + 1 },
    );
    const summary = this.#db.prepare<[string], Totals & { games: string; lastPlayedAt: string | null }>(
      `SELECT *, (SELECT started_at FROM matches WHERE seq = latest) AS lastPlayedAt
       FROM (SELECT json_group_array(DISTINCT game) AS games, ${totals}, max(latest) AS latest
             FROM bot_seats WHERE bot = ?)`,
    );
    const items = rows.slice(0, limit).flatMap(({ name }) =>
      summary.all(name).map(({ games, matches, won, drawn, lost, selfPlay, lastPlayedAt }) => {
        return { name, games: JSON.parse(games), matches, won, drawn, lost, selfPlay, lastPlayedAt };
      }),
    );
    return { items, next: rows.length > limit ? String(rows[limit - 1]?.seq) : null };
  }

  record(name: string): BotRecord {
    if (!this.has(name)) throw new Refusal(`there is no bot ${quote(name)}`, 'not-found');
    const games = this.#all<Totals & { game: string }>(
      `SELECT game, ${totals} FROM bot_seats WHERE bot = ? GROUP BY game ORDER BY matches DESC, game`,
      name,
    );
    return { name, games: games.map((played) => ({ ...played, ...this.#details(name, played.game) })) };
  }

  #details(bot: string, game: string): Omit<GameRecord, keyof Totals | 'game'> {
    const of = <Row>(columns: string, table: string, rest = ''): Row[] =>
      this.#all(`SELECT ${columns} FROM ${table} WHERE bot = ? AND game = ? ${rest}`, bot, game);
    return {
      bySeat: of(
        'seats, seat, won, drawn, lost, 1.0 * ranks / (won + drawn + lost) AS meanRank',
        'bot_seats',
        'AND won + drawn + lost > 0 ORDER BY seats, seat',
      ),
      byOpponent: of(
        'rival AS name, ahead, level, behind',
        'bot_rivals',
        `ORDER BY ahead + level + behind DESC, rival LIMIT ${limits.listedOpponents}`,
      ),
      opponents: of<{ count: number }>('count(*) AS count', 'bot_rivals')[0]?.count ?? 0,
      forfeits: of(
        'cause, count, (SELECT id FROM matches WHERE seq = latest) AS latestMatch',
        'bot_forfeits',
        'ORDER BY count DESC, cause',
      ),
    };
  }

  #all<Row>(query: string, ...values: unknown[]): Row[] {
    return this.#db.prepare<unknown[], Row>(query).all(...values);
  }
}
