import type { Summary } from '../../protocol/gamelog.ts';
import type { Meeting, Tournament } from '../../protocol/tournament.ts';
import type { Store } from '../store/store.ts';
import { type StoredTournament, summaryOf } from '../store/tournaments.ts';
import { Comparing } from './comparison.ts';
import { cutSchedule } from './cut-schedule.ts';
import { livesAfter } from './formats/lives.ts';
import { marksFrom, marksPerPoint } from './meetings.ts';
import { ratingSystemFor } from './ratings.ts';
import { Schedule } from './schedule.ts';
import { standingsOf } from './standings.ts';
import { warningsOf } from './warnings.ts';

interface Loaded {
  stored: StoredTournament;
  schedule: Schedule;
  /** By slot. */
  results: Map<number, Summary>;
}

export function loadTournament(store: Store, id: string): Loaded {
  return store.snapshot(() => {
    const [stored, results] = [store.tournaments.get(id), store.matches.results(id)];
    const schedule = new Schedule(stored.structure, store.schedules.meetings(id));
    for (const slot of schedule.slots) slot.ranks = results.get(slot.number)?.result?.ranks;
    return { stored, schedule, results };
  });
}

function asItStood({ stored, schedule, results }: Loaded, played: number): Loaded {
  const kept = new Map([...results].slice(0, played));
  const cut = cutSchedule(schedule, (slot) => kept.has(slot));
  return {
    stored: { ...stored, status: 'running', played, scheduled: cut.slots.length },
    schedule: cut,
    results: kept,
  };
}

function meetingsOf({ stored, schedule: { structure, meetings }, results }: Loaded): Meeting[] {
  const decisions = structure.format === 'elimination' ? livesAfter(structure, meetings).decisions : undefined;
  const names = (bots: readonly number[] = []): string[] => bots.map((bot) => stored.bots[bot]?.name ?? '');
  return meetings.map((meeting) => {
    const { round, bots, slots, bracket = null } = meeting;
    const marks = bots.map((bot) => marksFrom(structure, meeting, bot));
    const decision = decisions?.get(meeting);
    return {
      round,
      bots: names(bots),
      points: marks.map((own) => own / marksPerPoint(structure.seats)),
      scheduled: slots.length,
      matches: slots.flatMap(({ number }) => results.get(number)?.id ?? []),
      bracket,
      losers: names(decision?.losers),
      eliminated: names(decision?.eliminated),
      decidedBy: decision?.decidedBy ?? null,
    };
  });
}

/**
 * A tournament as it stands. Every figure is worked out from its stored matches, so none can drift from them. The
 * seed is withheld until it is finished, because the dice of every match follow from it. With `through`, it is
 * as it stood with only so many of its matches.
 */
export function readTournament(store: Store, id: string, through = Infinity): Tournament {
  const whole = loadTournament(store, id);
  const loaded = through < whole.results.size ? asItStood(whole, through) : whole;
  const { stored, schedule, results } = loaded;
  const [{ sprt, seats }, matches] = [stored.structure, [...results.values()]];
  return {
    ...summaryOf(stored),
    seed: stored.status === 'finished' ? stored.seed : null,
    ratingSystem: ratingSystemFor(seats),
    standings: standingsOf(schedule, stored.bots, results),
    comparison: sprt && new Comparing(sprt, schedule.meetings).report(stored.bots.map(({ name }) => name)),
    warnings: warningsOf(stored, matches),
    meetings: meetingsOf(loaded),
    matches,
  };
}
