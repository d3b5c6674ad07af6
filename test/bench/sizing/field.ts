import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOf } from '../../../arena/contest/bookings.ts';
import { Ladder } from '../../../arena/contest/ladder/ladder.ts';
import { nameKey } from '../../../arena/contest/names.ts';
import { readContestPlan } from '../../../arena/contest/plan.ts';
import { claimContest } from '../../../arena/contest/terms.ts';
import { openStore } from '../../../arena/store/store.ts';
import { fastChance } from '../../../games/kit/chance.ts';
import { printTable, shown } from '../figures.ts';
import { cpuMsOf, storedBytes } from './served.ts';

export const teamCount = 1000;
/** 200 for each team. */
const ratedMatches = 100_000;
/** Pairing is the slow part, so most of the history is between neighbours. */
const pairedSets = 2000;

export interface Team {
  id: string;
  name: string;
  token: string;
}

/**
 * Writes a contest whose ladder has a long history, and is paused. The pairing, rating and storing are the server's own,
 * and the results are drawn by lot, since so many matches would take a day.
 */
export async function seedContest(folder: string): Promise<Team[]> {
  const [file, db] = [join(folder, 'contest.json'), join(folder, 'matchyard.db')];
  writeFileSync(file, JSON.stringify({ game: 'volcanoes', ladder: { rest: 0 }, startup: 60 }));
  const [plan, store, chance] = [await readContestPlan(file), openStore(db), fastChance('sizing')];
  const { teams, tokens, submissions, bookings, state } = store.contest;
  claimContest(store, plan.terms, false);
  state.change({ ladderPaused: true });
  const field = store.transact(() =>
    Array.from({ length: teamCount }, (_, index) => {
      const name = `Team number ${index}`;
      const { seq, id } = teams.add({ name, contact: '' }, nameKey(name));
      teams.setActive(seq, submissions.add(seq, { status: 'passed', hash: '', files: 1, bytes: 1, message: '' }).seq);
      return { id, name, token: tokens.issue(seq).token };
    }),
  );

  const ladder = new Ladder(store, plan);
  let played = 0;
  function playSet(table: number[]): void {
    for (const booking of store.transact(() => bookings.add('ladder', setOf(table)))) {
      const [one, other] = booking.entries;
      const ranks = chance.float() < 1 / (1 + 10 ** ((other - one) / 400)) ? [1, 2] : [2, 1];
      const forget = ladder.expect(booking);
      ladder.rate(booking, ranks, () => bookings.close(booking.seq, String(played++).padStart(10, '0')));
      forget();
    }
  }
  const before = storedBytes(db);
  store.transact(() => {
    for (let set = 0; set < ratedMatches / 2 - pairedSets; set++) {
      playSet([set, set + 1 + Math.floor(100 * chance.float())].map((team) => 1 + (team % teamCount)));
    }
  });
  const ms = { pairing: 0, rating: 0, ranking: 0, history: 0 };
  for (let set = 0; set < pairedSets; set++) {
    let table: number[];
    ms.pairing += cpuMsOf(() => (table = ladder.pair()));
    ms.rating += cpuMsOf(() => playSet(table)) / 2;
    ms.ranking += cpuMsOf(() => ladder.standings());
    ms.history += cpuMsOf(() => ladder.history(table[0]));
  }
  const bytes = (storedBytes(db) - before) / ratedMatches;
  const revising = cpuMsOf(() => ladder.revise(bookings.decidedBy('0'.repeat(10)), [1, 1], () => {}));
  state.release();
  store.close();
  printTable([
    ['the ladder', 'CPU, ms'],
    ['pairing a set', shown(ms.pairing / pairedSets)],
    ['booking and rating a match', shown(ms.rating / pairedSets)],
    ['ranking it again, for the first poll after a result', shown(ms.ranking / pairedSets)],
    ["reading a team's history again, likewise", shown(ms.history / pairedSets)],
    ['rating all again, when the first match is played again', shown(revising)],
  ]);
  console.log(`A rated match stores ${shown(bytes)} bytes besides its gamelog.\n`);
  return field;
}
