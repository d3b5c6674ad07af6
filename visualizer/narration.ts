import type { Presentation } from '../games/kit/board.ts';
import type { Frame, Gamelog } from '../protocol/gamelog.ts';
import { printableLine, quote } from '../protocol/text.ts';
import type { Seat } from '../protocol/values.ts';
import { actionInBrief } from './phrases.ts';
import { attempt } from './stage/drawing.ts';

/** What each part of the side panel is given. */
export interface Subject {
  log: Gamelog;
  rules: Presentation['rules'];
}

export function seatName({ seatNames }: Subject['rules'], seat: Seat): string {
  return seatNames?.[seat] ?? `Seat ${seat}`;
}

export interface Line {
  text: string;
  /** As the game rates the event. 0 is routine. */
  importance: number;
}

/** An event that the game has no words for, as may be one from another version, is given as JSON. */
export function eventInWords({ describe, importance }: Subject['rules'], event: unknown): Line {
  try {
    return { text: printableLine(describe?.(event) ?? quote(event)), importance: importance?.(event) ?? 1 };
  } catch {
    return { text: quote(event), importance: 1 };
  }
}

/** An action that the game has no words for is given by its fields. */
export function actionInWords({ describeAction }: Subject['rules'], action: unknown, seat: Seat): string {
  return printableLine(attempt(() => describeAction?.(action, seat)) ?? actionInBrief(action));
}

/** A turn as sentences: its events, and then its forfeits. A game with no words of its own may have only actions. */
export function narrate(rules: Subject['rules'], { events, steps }: Frame): Line[] {
  const actions = steps.flatMap((step) =>
    'action' in step && !rules.describe && events.length === 0
      ? { text: `${seatName(rules, step.seat)}: ${actionInWords(rules, step.action, step.seat)}`, importance: 1 }
      : [],
  );
  const forfeits = steps.flatMap((step) =>
    'cause' in step ? { text: `${seatName(rules, step.seat)} forfeits: ${step.detail}.`, importance: Infinity } : [],
  );
  const lines = [...actions, ...events.map(({ event }) => eventInWords(rules, event)), ...forfeits];
  if (lines.length === 0) return [{ text: 'Nothing happens.', importance: 0 }];
  return lines.map((line) => ({ ...line, text: printableLine(line.text) }));
}

/** The first of the lines that matter most. There must be one. */
export function headline(lines: readonly Line[]): Line {
  return lines.reduce((best, line) => (line.importance > best.importance ? line : best));
}

/** A turn in one line. Without a frame, it is the start. */
export function turnInBrief(rules: Subject['rules'], frame: Frame | undefined): string {
  return frame ? headline(narrate(rules, frame)).text : 'The opening position.';
}

/** A turn of up to this many lines is told whole. */
const shortTurn = 6;

/** A long turn without its routine. If it was all routine, its first lines. */
export function abridge(lines: readonly Line[]): Line[] {
  const notable = lines.filter(({ importance }) => importance > 0);
  return lines.length <= shortTurn || notable.length === 0 ? lines.slice(0, shortTurn) : notable;
}
