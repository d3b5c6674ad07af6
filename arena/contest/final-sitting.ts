import { limits } from '../../protocol/limits.ts';
import type { Ending } from '../match/referee.ts';
import type { Entrant } from '../runner/entrants.ts';
import type { MatchRunner } from '../runner/match-runner.ts';
import type { StoredFinal } from '../store/contest/finals.ts';
import { playTournament } from '../tournament/tournament.ts';
import type { Parts } from './parts.ts';

/**
 * Plays a final until it is finished or stopped. Its matches wait in the contest's queue. Each bot is fetched only when
 * its match starts, so that a team which is disqualified on the way forfeits from then on.
 */
export async function playFinal(parts: Parts, { id, submissions }: StoredFinal, signal: AbortSignal): Promise<void> {
  const { store, plan, grounds, queue } = parts;
  // The last sitting is still its owner, if the database failed as that ended.
  store.tournaments.close(id, 'interrupted');
  const { bots, structure, settings, clock, seed } = store.tournaments.get(id);
  const entrants = bots.map(
    (bot): Entrant => ({ ...bot, kind: 'folder', named: true, source: '', base: '', command: [] }),
  );
  const withdraw = (): void => queue.withdraw(signal);
  const runner: MatchRunner = {
    // Every bot has passed its trial, and none is kept warm, so no order is quicker than the schedule's.
    isWarm: () => true,
    build: async () => ({ log: '' }),
    tryOut: async () => undefined,
    async play(seated, terms, log) {
      signal.throwIfAborted();
      const entries = seated.map((entrant) => submissions[entrants.indexOf(entrant)] ?? null);
      // A match that was begun has the tournament's tries. These are for a bot that could not be unpacked.
      const play = (): Promise<Ending> => grounds.persist(`a match of ${id}`, () => grounds.play(entries, terms, log));
      return queue.run('final', grounds.namesOf(entries), play, signal);
    },
    close: async () => signal.removeEventListener('abort', withdraw),
  };
  signal.addEventListener('abort', withdraw);

  const { status } = await playTournament(
    store,
    { id, game: plan.game, entrants, structure, settings, clock, seed, startupMs: plan.startupMs },
    {
      runner,
      signal,
      resume: true,
      jobs: limits.jobs,
      onFault: ({ summary, error }) => grounds.report(`a match of ${id}`, error ?? summary.fault),
    },
  );
  if (status !== 'finished' && !signal.aborted)
    throw new Error(`a match was aborted on each of its ${limits.triesPerMatch} tries; it can be resumed`);
}
