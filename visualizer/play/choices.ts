import { placeKey } from '../../games/kit/board/places.ts';
import type { Gesture } from '../../games/kit/board.ts';
import type { Place } from '../../protocol/notes.ts';
import type { Cue } from '../stage/marks/marking.ts';

/** What a person can do next, after some clicks. */
export interface Choices {
  /** The places that lead on. */
  open: Cue[];
  /** The gestures that these clicks complete. */
  ready: Gesture[];
  /** The gesture to send at once, if the clicks leave no doubt. */
  certain?: Gesture;
}

export function choicesAfter(gestures: readonly Gesture[], clicked: readonly Place[]): Choices {
  const keys = clicked.map(placeKey);
  const fitting = gestures.filter(({ clicks }) =>
    keys.every((key, index) => index < clicks.length && placeKey(clicks[index] as Place) === key),
  );
  const open = new Map<string, Cue>();
  for (const { clicks, colour } of fitting) {
    const place = clicks[keys.length];
    if (place === undefined) continue;
    const own = clicks.length === keys.length + 1 ? colour : undefined;
    open.set(placeKey(place), { place, kind: 'open', colour: open.get(placeKey(place))?.colour ?? own });
  }
  const ready = keys.length === 0 ? [] : fitting.filter(({ clicks }) => clicks.length === keys.length);
  const [only] = ready;
  return { open: [...open.values()], ready, ...(fitting.length === 1 && only && !only.confirm && { certain: only }) };
}

/** Up to this many legal actions that have no gesture become buttons. More are left to the list. */
const fewLeftovers = 8;

/** A board's gestures, and a button for each legal action that they leave out. */
export function withLeftovers(
  gestures: readonly Gesture[],
  legal: readonly unknown[],
  inWords: (action: unknown) => string,
): Gesture[] {
  const covered = new Set(gestures.flatMap(({ actions }) => (actions.length === 1 ? JSON.stringify(actions[0]) : [])));
  const left = legal.filter((action) => !covered.has(JSON.stringify(action)));
  if (left.length > fewLeftovers) return [...gestures];
  return [...gestures, ...left.map((action) => ({ clicks: [], label: inWords(action), actions: [action] }))];
}
