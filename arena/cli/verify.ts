import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { explainStoreError, isStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { exitCodes } from './exit.ts';
import type { ReadFlags } from './flags.ts';
import { changedHint, type GameFlag, givenGames, knownGames, lacking } from './known-games.ts';
import { matchesIn, namesFile } from './targets.ts';
import { say, sayJson } from './terminal.ts';
import { withStore } from './with-store.ts';

interface Finding {
  id: string;
  status: 'verified' | 'failed' | 'skipped';
  reason?: string;
}

function check(id: string, read: () => Gamelog, games: readonly Game[]): Finding {
  let hint = '';
  try {
    const log = read();
    const game = gameOf(log, games);
    if (log.status === 'running') return { id, status: 'skipped', reason: 'it is still running' };
    if (!game) return { id, status: 'skipped', reason: lacking(log) };
    hint = changedHint(game);
    verifyGamelog(game, log);
    return { id, status: 'verified' };
  } catch (error) {
    return {
      id,
      status: 'failed',
      reason: isStoreError(error) ? `the database failed: ${explainStoreError(error)}` : messageOf(error) + hint,
    };
  }
}

function idsOf({ matches, tournaments }: Store, target: string | undefined): string[] {
  if (target === undefined) return matches.ids();
  return (tournaments.has(target) ? [...matches.results(target).values()] : [matches.summary(target)]).map(
    ({ id }) => id,
  );
}

async function findings(target: string | undefined, flags: ReadFlags & GameFlag): Promise<Finding[]> {
  if (target !== undefined && namesFile(target)) {
    const games = await givenGames(flags);
    return (await matchesIn(target, flags, games)).map((log) => check(log.id, () => log, games));
  }
  return withStore(flags.db, { create: false, reading: true }, async (store) => {
    const ids = idsOf(store, target);
    const only = target !== undefined && ids[0] !== undefined ? store.matches.summary(ids[0]).game : undefined;
    const games = await knownGames(store, flags, only);
    return ids.map((id) => check(id, () => store.matches.gamelog(id), games));
  });
}

export async function verify(target: string | undefined, flags: ReadFlags & GameFlag): Promise<void> {
  const found = await findings(target, flags);
  const count = (wanted: Finding['status']): number => found.filter(({ status }) => status === wanted).length;
  // A match that was asked for by name and could not be checked has not been verified.
  if (count('failed') > 0 || (target !== undefined && count('skipped') > 0)) process.exitCode = exitCodes.failed;
  if (flags.json) return sayJson(found);
  for (const { id, status, reason } of found) if (reason) say(printableLine(`${id} ${status}: ${reason}`));
  const others = (['failed', 'skipped'] as const).flatMap((status) =>
    count(status) > 0 ? [`${count(status)} ${status}`] : [],
  );
  say(`${[`${plural(count('verified'), 'match', 'matches')} verified`, ...others].join(', ')}.`);
}
