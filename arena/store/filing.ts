import type { Database, Statement } from 'better-sqlite3';
import type { Summary } from '../../protocol/gamelog.ts';
import { endingCause } from '../match/forfeits.ts';

type Filed = Pick<Summary, 'game' | 'status' | 'players' | 'result' | 'forfeits'>;

const isDraw = (ranks: readonly number[]): boolean => ranks.length > 1 && Math.max(...ranks) === 1;

function endingOf(summary: Filed): string {
  if (summary.status === 'aborted') return 'aborted';
  return endingCause(summary) ?? (isDraw(summary.result?.ranks ?? []) ? 'draw' : 'decisive');
}

/**
 * Files a match in the tables that browsing reads, as it is closed. Triggers do the same after any other change to
 * a match, but they must parse its JSON to do so, which costs more than playing a short match does.
 */
export class Filing {
  readonly #hidden: Statement<[string]>;
  readonly #list: Statement<[object]>;
  readonly #seat: Statement<(string | number)[]>;
  readonly #rival: Statement<(string | number)[]>;
  readonly #forfeit: Statement<(string | number)[]>;

  constructor(db: Database) {
    this.#hidden = db.prepare('SELECT 1 FROM tournaments WHERE id = ? AND hidden');
    // SQLite puts the pair in order, since it does not sort all names as JavaScript does.
    this.#list = db.prepare(
      `INSERT INTO listings VALUES (:scope, iif(:rival = '', :bot, min(:bot, :rival)), iif(:rival = '', '', max(:bot, :rival)),
                                    :game, :ending, :seq) ON CONFLICT DO NOTHING`,
    );
    this.#seat = db.prepare(
      `INSERT INTO bot_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost,
         ranks = ranks + excluded.ranks, self_play = self_play + excluded.self_play, latest = max(latest, excluded.latest)`,
    );
    this.#rival = db.prepare(
      `INSERT INTO bot_rivals VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET ahead = ahead + excluded.ahead, level = level + excluded.level, behind = behind + excluded.behind`,
    );
    this.#forfeit = db.prepare(
      `INSERT INTO bot_forfeits VALUES (?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET count = count + 1, latest = max(latest, excluded.latest)`,
    );
  }

  file(seq: number, tournament: string | null, summary: Filed): void {
    const [{ game }, ending] = [summary, endingOf(summary)];
    const names = summary.players.map(({ name }) => name);
    const bots = [...new Set(names)];
    const hidden = tournament !== null && this.#hidden.get(tournament) !== undefined;
    for (const scope of tournament === null ? [''] : hidden ? [tournament] : ['', tournament]) {
      const list = (bot: string, rival: string): unknown => this.#list.run({ scope, bot, rival, game, ending, seq });
      list('', '');
      for (const [index, bot] of bots.entries()) for (const rival of ['', ...bots.slice(0, index)]) list(bot, rival);
    }
    if (summary.status === 'finished' && !hidden) this.#tally(seq, names, summary);
  }

  #tally(seq: number, names: readonly string[], { game, result, forfeits }: Filed): void {
    const given = result?.ranks ?? [];
    const ranks = names.map((_, seat) => 1 + given.filter((other) => other < (given[seat] ?? 0)).length);
    const drawn = isDraw(given);
    const bestOf = (bot: string): number => Math.min(...ranks.filter((_, seat) => names[seat] === bot));
    const bots = new Set(names);
    for (const bot of bots) {
      const [seat, rank] = [names.indexOf(bot), bestOf(bot)];
      if (seat !== names.lastIndexOf(bot)) {
        this.#seat.run(bot, game, names.length, seat, 0, 0, 0, 0, 1, seq);
        continue;
      }
      this.#seat.run(bot, game, names.length, seat, +(rank === 1 && !drawn), +drawn, +(rank > 1), rank, 0, seq);
      for (const rival of bots) {
        const other = bestOf(rival);
        if (rival !== bot) this.#rival.run(bot, game, rival, +(rank < other), +(rank === other), +(rank > other));
      }
    }
    for (const { seat, cause } of forfeits) {
      const bot = names[seat];
      if (bot !== undefined) this.#forfeit.run(bot, game, cause, seq);
    }
  }
}
