import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Store } from '../store/store.ts';
import { storedPlan } from '../tournament/plan.ts';
import { readTournament } from '../tournament/stored.ts';
import { checkOutputs, playAndReport, type SittingFlags } from './sitting.ts';
import { tell } from './terminal.ts';
import { report } from './tournament-report.ts';
import { withStore } from './with-store.ts';

/** Those that change no result. */
const freeFlags = ['resume', 'db', 'json', 'jobs', 'startup', 'csv', 'standings', 'allowBroken', 'allowChanged'];

function checkKnown({ tournaments }: Store, id: string, db: string): void {
  if (tournaments.has(id)) return;
  const stopped = tournaments.interrupted();
  const message =
    stopped.length > 0 ? unknownName('tournament', id, stopped) : `there is no tournament ${quote(id)} in ${db}`;
  throw new Refusal(message, 'not-found');
}

/** Finishes a tournament or a comparison that was stopped. One that is finished is only reported again. */
export async function resume(
  id: string,
  game: string | undefined,
  flags: SittingFlags & { startup?: number },
): Promise<void> {
  const fixed = Object.keys(flags).filter((flag) => !freeFlags.includes(flag));
  const extras = fixed.map((flag) => `--${flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
  if (game !== undefined) extras.unshift('the game and the bots');
  if (extras.length > 0)
    throw new Refusal(`--resume plays on as the tournament began, so leave out ${extras.join(', ')}`);

  await withStore(flags.db, { create: false }, (store) => {
    checkKnown(store, id, flags.db);
    checkOutputs(flags);
    const stored = store.tournaments.get(id);
    if (stored.status === 'finished') {
      tell(`${id} is already finished.`);
      return report(store, readTournament(store, id), flags);
    }
    const { plan, changed } = storedPlan(stored);
    const story = `the files of ${changed.map(quote).join(', ')} have changed since tournament ${id} last ran`;
    if (changed.length > 0 && !flags.allowChanged) throw new Refusal(`${story}; put them back, or add --allow-changed`);
    if (changed.length > 0) tell(`note: ${story}. Their results stand, and their ratings start afresh.`);
    return playAndReport(store, { ...plan, startupMs: flags.startup ?? plan.startupMs }, flags);
  });
}
