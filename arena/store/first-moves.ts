import type { Database } from 'better-sqlite3';
import type { MatchStatus } from '../../protocol/gamelog.ts';
import { isHidden } from './hiding.ts';

/** How a match began and ended. All after `forfeited` is JSON. */
export interface FirstMoves {
  seq: number;
  id: string;
  /** One that is hidden counts as running. */
  status: MatchStatus;
  gameVersion: number;
  forfeited: 0 | 1;
  settings: string;
  names: string;
  ranks: string | null;
  /** Empty unless the match is finished, since until then they may be secret. */
  actions: string;
}

const select = `SELECT seq, id, iif(${isHidden}, 'running', status) AS status,
  game_version AS gameVersion, forfeits != '[]' AS forfeited, settings,
  (SELECT json_group_array(value ->> 'name') FROM json_each(players)) AS names, result -> 'ranks' AS ranks,
  (SELECT json_group_array(frame -> '$.steps[0].action' ORDER BY number) FROM frames
   WHERE match = seq AND number < :turns AND status = 'finished') AS actions
  FROM matches`;

/** Reads the first action of each of a match's first turns, for opening tables. */
export class FirstMoveReader {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The `seq` after which a game has its newest `count` matches. */
  startOfNewest(game: string, count: number): number {
    const query = 'SELECT seq FROM matches WHERE game = ? ORDER BY seq DESC LIMIT 1 OFFSET ?';
    return this.#db.prepare<[string, number], number>(query).pluck().get(game, count) ?? 0;
  }

  /** The next matches of a game, oldest first. */
  after(seq: number, game: string, turns: number, count: number): FirstMoves[] {
    const query = `${select} WHERE game = :game AND seq > :seq ORDER BY seq LIMIT :count`;
    return this.#db.prepare<[object], FirstMoves>(query).all({ seq, game, turns, count });
  }

  /** Those of these matches that are no longer running. */
  ended(seqs: readonly number[], turns: number): FirstMoves[] {
    const query = `${select} WHERE seq IN (SELECT value FROM json_each(:seqs)) AND status != 'running'
      AND NOT ${isHidden}`;
    return this.#db.prepare<[object], FirstMoves>(query).all({ seqs: JSON.stringify(seqs), turns });
  }
}
