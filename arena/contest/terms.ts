import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../protocol/refusal.ts';
import type { Terms } from '../store/contest/state.ts';
import type { Store } from '../store/store.ts';

const names: Record<keyof Terms, string> = {
  game: 'game',
  gameVersion: 'version of the game',
  seats: 'number of seats',
  settings: 'settings',
  clock: 'clock',
};

/** Once a bot has been uploaded, the terms change only on purpose, and the game and its seats not at all. */
function checkChanges(store: Store, terms: Terms, allowChanged: boolean): void {
  const { state, submissions, ratings, finals } = store.contest;
  const before = state.get()?.terms;
  const uploads = Object.values(submissions.countByStatus()).reduce((sum, count) => sum + count);
  if (!before || (uploads === 0 && ratings.careers().length === 0)) return;
  const changed = (Object.keys(names) as (keyof Terms)[]).filter((key) => !isDeepStrictEqual(before[key], terms[key]));
  if (changed.includes('game') || changed.includes('seats')) {
    const held = `a contest of ${before.game} with ${before.seats} seats`;
    throw new Refusal(`${store.file} holds ${held}; for another, name a new database with --db`);
  }
  const unfinished = finals
    .all()
    .find(({ id, stopped }) => !stopped && store.tournaments.get(id).status !== 'finished');
  if (changed.includes('gameVersion') && unfinished) {
    throw new Refusal(
      `${unfinished.id} began under version ${before.gameVersion} of ${before.game}; finish or stop it under that`,
    );
  }
  if (changed.length === 0 || allowChanged) return;
  const what = changed.map((key) => names[key]).join(' and ');
  throw new Refusal(`the contest has been played with different ${what}; put that back, or add --allow-changed`);
}

/** Makes the database's contest this process's, or begins one there. */
export function claimContest(store: Store, terms: Terms, allowChanged: boolean): void {
  store.transact(() => {
    checkChanges(store, JSON.parse(JSON.stringify(terms)), allowChanged);
    store.contest.state.claim(terms);
  });
}
