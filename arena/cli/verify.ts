import { bundledGames, gameOf } from '../../games/catalog.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { readMatches } from '../records/import.ts';
import type { Store } from '../store/store.ts';
import { exitCodes } from './exit.ts';
import type { OutputFlags } from './flags.ts';
import { namesFile } from './targets.ts';
import { say, sayJson, tell } from './terminal.ts';
import { withStore } from './with-store.ts';

interface Finding {
  id: string;
  status: 'verified' | 'failed' | 'skipped';
  reason?: string;
}

function check(id: string, read: () => Gamelog): Finding {
  try {
    const log = read();
    const game = gameOf(log);
    if (log.status === 'running') return { id, status: 'skipped', reason: 'it is still running' };
    if (!game)
      return {
        id,
        status: 'skipped',
        reason: `it needs version ${log.gameVersion} of ${log.game}, which this Matchyard lacks`,
      };
    verifyGamelog(game, log);
    return { id, status: 'verified' };
  } catch (error) {
    return { id, status: 'failed', reason: messageOf(error) };
  }
}

async function findings(target: string | undefined, db: string): Promise<Finding[]> {
  if (target !== undefined && namesFile(target)) {
    const logs = await readMatches(target, { games: bundledGames, warn: tell });
    return logs.map((log) => check(log.id, () => log));
  }
  return withStore(db, { create: false }, ({ matches }: Store) => {
    const ids = target === undefined ? matches.ids() : [matches.summary(target).id];
    return ids.map((id) => check(id, () => matches.gamelog(id)));
  });
}

export async function verify(target: string | undefined, flags: OutputFlags): Promise<void> {
  const found = await findings(target, flags.db);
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
