import type { Database } from 'better-sqlite3';
import type { Page } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';
import type { Structure } from '../tournament/meetings.ts';
import { reveal } from './hiding.ts';
import { abandonMatches, owner, whereIs } from './owners.ts';
import { type PageQuery, pageOf } from './paging.ts';

/** What the organiser asked for at the start, and would not think to ask for again. Paths are absolute. */
export interface Habits {
  csv?: string;
  standings?: string;
  allowBroken?: boolean;
}

/** What a resume needs to play on as before. It names paths, so no route gives it out. */
export interface Launch {
  gameVersion: number;
  /** Of a game from a folder: its path, and the hash of its rules. */
  added?: { folder: string; hash: string };
  startupMs: number | null;
  sandbox?: SandboxLimits;
  /** By seed. */
  bots: readonly { source: string; base: string }[];
  habits: Habits;
}

export interface StoredTournament extends TournamentSummary {
  structure: Structure;
  seed: string;
  /** null if no command can resume it, as for a contest's final. */
  launch: Launch | null;
  hidden: 0 | 1;
  /** How often a result has been replaced. */
  revision: number;
}

type Opening = Pick<StoredTournament, 'id' | 'game' | 'bots' | 'settings' | 'clock' | 'structure' | 'seed' | 'launch'>;

type Row = Pick<TournamentSummary, 'id' | 'game' | 'format' | 'status' | 'scheduled' | 'played' | 'startedAt'> &
  Pick<StoredTournament, 'hidden' | 'revision'> &
  Record<'bots' | 'settings' | 'clock' | 'structure' | 'seed', string> & { seq: number; launch: string | null };

const select = `SELECT seq, id, game, format, status, bots, settings, clock, structure, seed, launch, hidden, revision,
  (SELECT count(*) FROM slots WHERE tournament = own.id) AS scheduled,
  (SELECT count(*) FROM matches WHERE tournament = own.id AND status = 'finished' AND slot IS NOT NULL) AS played,
  started_at AS startedAt FROM tournaments AS own`;

function toStored({ seq: _, ...row }: Row): StoredTournament {
  const bots: TournamentSummary['bots'] = JSON.parse(row.bots);
  const structure: Structure = { ...JSON.parse(row.structure), format: row.format, count: bots.length };
  const { seats, games, rounds, lives, tiebreaks } = structure;
  const [settings, clock, launch] = [row.settings, row.clock, row.launch].map((text) => JSON.parse(text ?? 'null'));
  return { ...row, bots, seats, games, rounds, lives, tiebreaks, settings, clock, structure, launch };
}

export function summaryOf({
  structure: _,
  seed: _seed,
  launch: _launch,
  hidden: _hidden,
  revision: _revision,
  ...summary
}: StoredTournament): TournamentSummary {
  return summary;
}

export const noSuchTournament = (id: string): Refusal =>
  new Refusal(`there is no tournament ${quote(id)}`, 'not-found');

/** Tournaments, apart from their schedules. One process at a time owns a running one. */
export class TournamentTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create({
    id,
    game,
    seed,
    bots,
    settings,
    clock,
    launch,
    structure: { format, count: _, ...structure },
  }: Opening): void {
    const json = [bots, settings, clock, structure, launch].map((value) => JSON.stringify(value));
    const { changes } = this.#db
      .prepare(
        `INSERT INTO tournaments (id, game, format, status, owner, started_at, seed, bots, settings, clock, structure, launch)
         VALUES (?, ?, ?, 'running', ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
      )
      .run(id, game, format, owner, new Date().toISOString(), seed, ...json);
    if (changes > 0) return;
    const advice = this.get(id).status === 'finished' ? '' : ', or finish that one with --resume';
    throw new Refusal(`there is already a tournament ${quote(id)}; choose another --id${advice}`);
  }

  /**
   * Takes over a tournament that was stopped. An owner under another host name is taken to be gone, as after a
   * container was replaced. If it is not, each slot still takes one result, and it stops at its next round.
   */
  claim(id: string): void {
    const take = (): void => {
      const place = whereIs(this.#ownerOf(id) ?? '');
      if (typeof place === 'number') throw new Refusal(`tournament ${id} is still running, in process ${place}`);
      this.#db.prepare(`${abandonMatches} AND tournament = ? AND slot IS NOT NULL`).run(id);
      this.#db.prepare(`UPDATE tournaments SET status = 'running', owner = ? WHERE id = ?`).run(owner, id);
    };
    this.#db.transaction(take).immediate();
  }

  /** Runs `write` in a transaction, if this process still owns the tournament. */
  asOwner(id: string, write: () => void): void {
    const guarded = (): void => {
      if (this.#ownerOf(id) !== owner) throw new Refusal(`another process has taken over tournament ${id}`);
      write();
    };
    this.#db.transaction(guarded).immediate();
  }

  /** Records the bots that play from now on. One with no `launch` keeps its own. */
  setBots(id: string, { bots, launch }: Pick<Opening, 'bots' | 'launch'>): void {
    const update = this.#db.prepare('UPDATE tournaments SET bots = ?, launch = ? WHERE id = ? AND launch != ?');
    update.run(JSON.stringify(bots), JSON.stringify(launch), id, 'null');
  }

  close(id: string, status: 'finished' | 'interrupted'): void {
    this.#db
      .prepare('UPDATE tournaments SET status = ?, owner = NULL WHERE id = ? AND owner = ?')
      .run(status, id, owner);
  }

  /** Keeps one that has no match yet out of every list and record. */
  hide(id: string): void {
    this.#db.prepare('UPDATE tournaments SET hidden = 1 WHERE id = ?').run(id);
  }

  /** It must run in a transaction. */
  reveal(id: string): void {
    reveal(this.#db, id);
  }

  isHidden(id: string): boolean {
    return this.#db.prepare('SELECT 1 FROM tournaments WHERE id = ? AND hidden').get(id) !== undefined;
  }

  /** Notes that a result was replaced in one that is not running, and whether it is finished even so. */
  revise(id: string, status: 'finished' | 'interrupted'): void {
    this.#db.prepare('UPDATE tournaments SET revision = revision + 1, status = ? WHERE id = ?').run(status, id);
  }

  /** Forgets a tournament that has no schedule yet. */
  discard(id: string): void {
    this.#db.prepare('DELETE FROM tournaments WHERE id = ?').run(id);
  }

  has(id: string): boolean {
    return this.#ownerOf(id) !== undefined;
  }

  get(id: string): StoredTournament {
    const row = this.#db.prepare<[string], Row>(`${select} WHERE id = ?`).get(id);
    if (!row) throw noSuchTournament(id);
    return toStored(row);
  }

  /** The ids of the last few that were stopped, newest first. */
  interrupted(): string[] {
    const newest = `SELECT id FROM tournaments WHERE status = 'interrupted' ORDER BY seq DESC LIMIT 10`;
    return this.#db.prepare<[], string>(newest).pluck().all();
  }

  /** Newest first, without the hidden ones. */
  list(page: PageQuery = {}): Page<TournamentSummary> {
    const rows = this.#db.prepare<[object], Row>(
      `${select} WHERE seq < :before AND NOT hidden ORDER BY seq DESC LIMIT :count`,
    );
    return pageOf(
      page,
      (bounds) => rows.all(bounds),
      (row) => summaryOf(toStored(row)),
    );
  }

  #ownerOf(id: string): string | null | undefined {
    return this.#db.prepare<[string], string | null>('SELECT owner FROM tournaments WHERE id = ?').pluck().get(id);
  }
}
