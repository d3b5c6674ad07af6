import type { Frame } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import { eventInWords, type Subject, seatName } from '../narration.ts';
import { attempt } from '../stage/drawing.ts';

/** A turn that the timeline marks. */
export interface Landmark {
  turn: number;
  kind: 'forfeit' | 'rejection' | 'event';
  text: string;
}

/** Lesser events are marked too, level by level, while there are no more than this. */
const fewEvents = 30;
/** The timeline has this many places for marks. Where two turns share one, the graver stays. */
const places = 120;

function weightiest({ importance }: Subject['rules'], { events }: Frame): { event?: unknown; level: number } {
  return events.reduce<{ event?: unknown; level: number }>(
    (best, { event }) => {
      const level = attempt(() => importance?.(event)) ?? 1;
      return level > best.level ? { event, level } : best;
    },
    { level: 1 },
  );
}

function keyEvents({ log, rules }: Subject): Landmark[] {
  const rated = log.frames
    .map((frame, index) => ({ turn: index + 1, ...weightiest(rules, frame) }))
    .filter(({ level }) => level > 1)
    .sort((a, b) => b.level - a.level);
  const [top, tooMany] = [rated[0]?.level, rated[fewEvents]?.level ?? 1];
  return rated
    .filter(({ level }) => level === top || level > tooMany)
    .map(({ turn, event }) => ({ turn, kind: 'event', text: eventInWords(rules, event).text }));
}

/** In order of turn. */
export function landmarksOf({ log, rules }: Subject): Landmark[] {
  const forfeits = log.frames.flatMap(({ steps }, index) =>
    steps.flatMap((step): Landmark[] =>
      'cause' in step
        ? [{ turn: index + 1, kind: 'forfeit', text: `${seatName(rules, step.seat)} forfeits: ${step.detail}.` }]
        : [],
    ),
  );
  const rejections = log.frames.flatMap(({ reports }, index) =>
    reports.flatMap(({ seat, rejected: [first] = [] }): Landmark[] =>
      first
        ? [{ turn: index + 1, kind: 'rejection', text: `${seatName(rules, seat)} was refused: ${first.reason}.` }]
        : [],
    ),
  );
  const placed = new Map<number, Landmark>();
  for (const landmark of [...forfeits, ...rejections, ...keyEvents({ log, rules })]) {
    const place = Math.round((places * landmark.turn) / log.frames.length);
    if (!placed.has(place)) placed.set(place, { ...landmark, text: printableLine(landmark.text) });
  }
  return [...placed.values()].sort((a, b) => a.turn - b.turn);
}
