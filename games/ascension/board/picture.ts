import { type Beat, type Pace, paceOf, type Timing } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { View } from '../schema.ts';
import { positionAfter } from './position.ts';

const lengths: Partial<Record<Event['type'], number>> = {
  ...{ claim: 500, appoint: 40, round: 250, income: 500, event: 700, ward: 300, row: 300, forfeit: 400, pass: 60 },
  ...{ draft: 500, discard: 300, play: 500, use: 450, draw: 350, take: 400, expose: 300, foresee: 300, reveal: 300 },
  ...{ change: 350, estate: 450, develop: 250, building: 450, loyalty: 550, stability: 300, level: 300 },
  ...{ instalment: 300, setback: 300, complete: 450, attack: 1200, gamble: 900, offer: 450, answer: 450, steer: 300 },
};

/** What the seats all do at one time is shown at one time. */
const communal: ReadonlySet<Event['type']> = new Set(['income', 'change', 'pass']);

function timing({ type }: Event, before: Event | undefined): Timing {
  return { ms: lengths[type] ?? 0, together: communal.has(type) && before?.type === type };
}

export const pace: Pace<Event> = paceOf(timing, 4000);

/** Where a turn has got to. An event takes effect when its time is over, and after all those before it. */
export interface Moment {
  /** How many events have taken effect. */
  landed: number;
  /** The events that are being shown. */
  moving: Beat<Event>[];
}

export function momentOf(scene: Pick<Scene<View, Event>, 'events' | 'progress'>): Moment {
  const beats = pace.beats(scene);
  const first = beats.findIndex(({ part }) => part < 1);
  return { landed: first < 0 ? beats.length : first, moving: beats.filter(({ part }) => part > 0 && part < 1) };
}

/** All that stands still between one event and the next. */
export interface Picture {
  shown: View;
  /** The view before the turn, against which gains and losses are marked. */
  previous: View;
  /** The events that have taken effect. */
  past: readonly Event[];
}

export function pictureOf({ previous, view, events, progress }: Scene<View, Event>): Picture {
  if (progress >= 1) return { shown: view, previous, past: events };
  const past = events.slice(0, momentOf({ events, progress }).landed);
  return { shown: positionAfter(previous, past, view), previous, past };
}
