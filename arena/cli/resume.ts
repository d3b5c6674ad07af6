import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Store } from '../store/store.ts';
import type { Habits, StoredTournament } from '../store/tournaments.ts';
import { storedPlan } from '../tournament/plan.ts';
import { readTournament } from '../tournament/stored.ts';
import { knownGames } from './known-games.ts';
import { type SandboxFlags, sandboxOf } from './sandbox-flags.ts';
import { checkOutputs, playAndReport, type SittingFlags } from './sitting.ts';
import { tell } from './terminal.ts';
import { report } from './tournament-report.ts';
import { withStore } from './with-store.ts';

/** Those that change no result. */
const freeFlags = [
  'resume',
  'db',
  'json',
  'jobs',
  'redis',
  'startup',
  'csv',
  'standings',
  'allowBroken',
  'allowChanged',
];

function checkKnown({ tournaments }: Store, id: string, db: string): void {
  if (tournaments.has(id)) return;
  const stopped = tournaments.interrupted();
  const message =
    stopped.length > 0 ? unknownName('tournament', id, stopped) : `there is no tournament ${quote(id)} in ${db}`;
  throw new Refusal(message, 'not-found');
}

function checkChanges({ id, format }: StoredTournament, changed: string[], { allowChanged }: SittingFlags): void {
  const story = `the files of ${changed.map(quote).join(', ')} have changed since ${id} last ran`;
  if (format === 'compare')
    throw new Refusal(`${story}; a verdict is on one version, so put them back, or compare anew`);
  if (!allowChanged) throw new Refusal(`${story}; put them back, or add --allow-changed`);
  tell(`note: ${story}. Their results stand, and their ratings start afresh.`);
}

/** A file whose folder is gone, as on another machine, is not written there. */
function habitsOf({ launch }: StoredTournament): Habits {
  const { csv, standings, allowBroken } = launch?.habits ?? {};
  function reachable(path: string | undefined): string | undefined {
    if (path === undefined || existsSync(dirname(path))) return path;
    tell(`note: ${path} is not written, since its folder is gone`);
    return undefined;
  }
  return { csv: reachable(csv), standings: reachable(standings), allowBroken };
}

/** Output files are made empty at the start, and stay so if the arena dies just after the last result. */
function unwrittenFiles({ launch }: StoredTournament): Habits {
  const empty = (path: string | undefined): string | undefined =>
    path && statSync(path, { throwIfNoEntry: false })?.size === 0 ? path : undefined;
  return { csv: empty(launch?.habits.csv), standings: empty(launch?.habits.standings) };
}

/** Finishes a tournament or a comparison that was stopped. One that is finished is only reported again. */
export async function resume(
  command: 'tournament' | 'compare',
  id: string,
  game: string | undefined,
  flags: SittingFlags & SandboxFlags & { startup?: number },
): Promise<void> {
  const fixed = Object.keys(flags).filter((flag) => !freeFlags.includes(flag) && flag !== 'sandbox');
  const extras = fixed.map((flag) => `--${flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
  if (game !== undefined) extras.unshift('the game and the bots');
  if (extras.length > 0)
    throw new Refusal(`--resume plays on as the tournament began, so leave out ${extras.join(', ')}`);

  const reported = await withStore(flags.db, { create: false, reading: true }, async (store) => {
    checkKnown(store, id, flags.db);
    const stored = store.tournaments.get(id);
    // Its exit code would read as a verdict.
    if (command === 'compare' && stored.format !== 'compare')
      throw new Refusal(`${id} is no comparison; use "matchyard tournament --resume"`);
    if (stored.status !== 'finished') return false;
    const owed = { ...unwrittenFiles(stored), ...flags };
    checkOutputs(owed, stored.launch?.bots ?? []);
    tell(`${id} is already finished.`);
    report(store, readTournament(store, id), owed, await knownGames(store, {}, stored.game));
    return true;
  });
  if (reported) return;

  await withStore(flags.db, { create: false }, async (store) => {
    const stored = store.tournaments.get(id);
    const { plan, changed, rulesChanged } = await storedPlan(stored);
    if (flags.sandbox && !plan.sandbox)
      throw new Refusal(`${id} began without the sandbox, and --resume plays on as it began, so leave out --sandbox`);
    // This refuses on a machine that has none.
    if (plan.sandbox && flags.redis === undefined) await sandboxOf({ sandbox: true });
    if (rulesChanged && !flags.allowChanged) {
      throw new Refusal(
        `the rules in ${plan.game.folder} have changed since ${id} last ran; put them back, or add --allow-changed`,
      );
    }
    if (changed.length > 0) checkChanges(stored, changed, flags);
    const sitting = { ...habitsOf(stored), ...flags };
    checkOutputs(sitting, plan.entrants);
    return playAndReport(store, { ...plan, startupMs: flags.startup ?? plan.startupMs }, sitting);
  });
}
