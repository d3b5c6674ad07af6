import type { Summary } from '../../protocol/gamelog.ts';
import type { Store } from '../store/store.ts';
import type { Slot } from './meetings.ts';
import { type Addition, Schedule } from './schedule.ts';
import { loadTournament } from './stored.ts';

/** The same for the same match in any schedule, whatever its number there. */
function keyOf({ meetings }: Schedule, slot: Slot): string {
  const meeting = meetings[slot.meeting];
  return `${meeting?.round} ${meeting?.slots.indexOf(slot)} ${slot.bots}`;
}

/**
 * Gives a slot the result of another match, in a tournament that is not running, and pairs its later rounds again. Results
 * stand up to the first round that then has a match still to play, and so do those of that round whose pairing is the
 * same. It must run in a transaction.
 */
export function replaceResult(store: Store, id: string, old: string, replacement: Summary): void {
  const { schedule, results } = loadTournament(store, id);
  const played = new Map<string, Summary>();
  for (const slot of schedule.slots) {
    const match = results.get(slot.number);
    if (match) played.set(keyOf(schedule, slot), match.id === old ? replacement : match);
  }

  const fresh = new Schedule(schedule.structure);
  const [additions, kept] = [[] as Addition[], new Map<number, string>()];
  while (kept.size === fresh.slots.length) {
    const addition = fresh.extend();
    if (!addition) break;
    additions.push(addition);
    for (const slot of addition.slots) {
      const match = played.get(keyOf(fresh, slot));
      slot.ranks = match?.result?.ranks;
      if (match) kept.set(slot.number, match.id);
    }
  }
  store.schedules.replace(id, additions, kept);
  store.tournaments.revise(id, kept.size === fresh.slots.length ? 'finished' : 'interrupted');
}
