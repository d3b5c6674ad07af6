import { BotTable } from './bots.ts';
import { Commits } from './commits.ts';
import { type ContestTables, contestTables } from './contest/tables.ts';
import { type Access, openDatabase } from './database.ts';
import { FirstMoveReader } from './first-moves.ts';
import { GameFolderTable } from './game-folders.ts';
import { LeftMatchTable } from './left-matches.ts';
import { MatchReader } from './match-reader.ts';
import { MatchRows } from './match-rows.ts';
import { MatchWriter } from './match-writer.ts';
import { closeOrphans } from './owners.ts';
import { ScheduleTable } from './schedules.ts';
import { TournamentTable } from './tournaments.ts';

export interface Store {
  matches: MatchReader;
  writer: MatchWriter;
  commits: Commits;
  left: LeftMatchTable;
  /** False for one in memory, which goes with its process. */
  lasting: boolean;
  bots: BotTable;
  firstMoves: FirstMoveReader;
  tournaments: TournamentTable;
  schedules: ScheduleTable;
  gameFolders: GameFolderTable;
  contest: ContestTables;
  /** The database's own path. */
  file: string;
  /** Runs writes that are stored together or not at all. */
  transact<T>(write: () => T): T;
  /** Runs reads that must agree with each other, whatever other processes commit meanwhile. */
  snapshot<T>(read: () => T): T;
  /** Marks what dead processes left running as aborted. Opening the store does so too. */
  closeOrphans(): void;
  close(): void;
}

/** Opens a database, and brings it up to date. Several processes may have the same one open. */
export function openStore(file: string, access: Access = { create: true }): Store {
  const db = openDatabase(file, access, closeOrphans);
  const commits = new Commits(db);
  return {
    matches: new MatchReader(db, commits),
    writer: new MatchWriter(new MatchRows(db), commits),
    commits,
    left: new LeftMatchTable(db, commits),
    lasting: !db.memory,
    bots: new BotTable(db),
    firstMoves: new FirstMoveReader(db),
    tournaments: new TournamentTable(db),
    schedules: new ScheduleTable(db),
    gameFolders: new GameFolderTable(db),
    contest: contestTables(db),
    file: db.name,
    transact<T>(write: () => T): T {
      commits.flush();
      return db.transaction(write).immediate();
    },
    snapshot<T>(read: () => T): T {
      commits.flush();
      return db.transaction(read)();
    },
    closeOrphans: () => commits.briefly(() => closeOrphans(db)),
    close(): void {
      try {
        commits.close();
      } finally {
        db.close();
      }
    },
  };
}
