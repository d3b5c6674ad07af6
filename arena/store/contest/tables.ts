import type { Database } from 'better-sqlite3';
import { BookingTable } from './bookings.ts';
import { ChallengeTable } from './challenges.ts';
import { FinalTable } from './finals.ts';
import { Queries } from './queries.ts';
import { RatingTable } from './ratings.ts';
import { StateTable } from './state.ts';
import { SubmissionTable } from './submissions.ts';
import { TeamTable } from './teams.ts';
import { TokenTable } from './tokens.ts';

export interface ContestTables {
  state: StateTable;
  teams: TeamTable;
  tokens: TokenTable;
  submissions: SubmissionTable;
  bookings: BookingTable;
  challenges: ChallengeTable;
  ratings: RatingTable;
  finals: FinalTable;
}

export function contestTables(db: Database): ContestTables {
  const sql = new Queries(db);
  return {
    state: new StateTable(sql, db.name),
    teams: new TeamTable(sql),
    tokens: new TokenTable(sql),
    submissions: new SubmissionTable(sql),
    bookings: new BookingTable(sql),
    challenges: new ChallengeTable(sql),
    ratings: new RatingTable(sql),
    finals: new FinalTable(sql),
  };
}
