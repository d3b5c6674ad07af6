import { type Pace, paceOf, type Timing } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';

/** How long each event takes, and the events that it runs together with if it comes straight after one. */
const timings: Record<Event['type'], { ms: number; joins?: Event['type'][] }> = {
  move: { ms: 500, joins: ['move'] },
  guard: { ms: 400, joins: ['guard', 'closeIn'] },
  incoming: { ms: 250 },
  intercept: { ms: 500, joins: ['intercept'] },
  shot: { ms: 700, joins: ['shot'] },
  collision: { ms: 700 },
  calledOff: { ms: 200, joins: ['calledOff'] },
  penalty: { ms: 250, joins: ['penalty', 'destroyed', 'debris', 'score'] },
  closeIn: { ms: 400, joins: ['closeIn', 'guard'] },
  standDown: { ms: 150 },
  destroyed: { ms: 550, joins: ['destroyed', 'debris', 'score'] },
  debris: { ms: 550, joins: ['destroyed'] },
  drift: { ms: 480 },
  failure: { ms: 400 },
  score: { ms: 100, joins: ['score', 'destroyed', 'debris'] },
};

/** A gamelog from a later version of the game may have other events, which are passed over. */
export function isKnown({ type }: Event): boolean {
  return Object.hasOwn(timings, type);
}

export function timingOf(event: Event, before: Event | undefined): Timing {
  const { ms = 0, joins = [] } = isKnown(event) ? timings[event.type] : {};
  return { ms, together: before !== undefined && joins.includes(before.type) };
}

export const pace: Pace<Event> = paceOf(timingOf, 6000);

/** The part of a shot or a collision at which it arrives, and its result is known. */
export const impact = 0.7;
