import type { Meeting } from './meetings.ts';
import { Schedule } from './schedule.ts';

/** A schedule as it was while only these slots had results. What was added because of later ones is left out. */
export function cutSchedule({ structure, meetings, slots }: Schedule, isPlayed: (slot: number) => boolean): Schedule {
  const { format, games, seats } = structure;
  /** 0 for a meeting's own matches, and then one more for each tie-break. */
  const setOf = (index: number): number => (index < games ? 0 : 1 + Math.floor((index - games) / seats));
  const next = slots.find(({ number }) => !isPlayed(number));
  const current = next && (format === 'swiss' || format === 'elimination') ? meetings[next.meeting] : undefined;
  const [lastRound, lastSet] = next && current ? [current.round, setOf(current.slots.indexOf(next))] : [Infinity, 0];

  const known = meetings.filter(({ round }) => round <= lastRound);
  return new Schedule(
    structure,
    known.map((meeting): Meeting => {
      const own = meeting.slots.filter((_, index) => meeting.round < lastRound || setOf(index) <= lastSet);
      return { ...meeting, slots: own.map((slot) => (isPlayed(slot.number) ? slot : { ...slot, ranks: undefined })) };
    }),
  );
}
