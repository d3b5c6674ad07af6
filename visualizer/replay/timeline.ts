import { useRef } from 'preact/hooks';
import type { Scene } from '../../games/kit/board.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { Seat } from '../../protocol/values.ts';
import { attempt } from '../stage/drawing.ts';

/** One view in this many is kept, so a seek applies fewer patches than this. */
const stride = 32;

export interface TimeUse {
  /** null without a clock. */
  leftMs: number | null;
  /** null in a match that was not timed, such as an imported one. */
  usedMs: number | null;
}

function timesOf({ frames, clock }: Gamelog, seat: Seat): TimeUse[] {
  const timed = frames.some(({ reports }) => reports.length > 0);
  let time: TimeUse = { leftMs: timed ? clock.bankMs : null, usedMs: timed ? 0 : null };
  const times = [time];
  for (const { reports } of frames) {
    const report = reports.find((candidate) => candidate.seat === seat);
    if (report) time = { leftMs: report.bankMs, usedMs: (time.usedMs ?? 0) + report.ms };
    times.push(time);
  }
  return times;
}

/** A gamelog, opened at any turn. Turn 0 is the first view, and turn N is the view after N frames. */
export class Timeline {
  readonly log: Gamelog;
  readonly #kept: unknown[];
  /** The last view that was asked for. Play, and a chart, go on from there. */
  #recent: { turn: number; view: unknown };
  /** By seat, then by turn. */
  readonly #times: TimeUse[][];

  /** It travels the whole log once, or as much as is new since `earlier`, so that no seek has to. */
  constructor(log: Gamelog, earlier?: Timeline) {
    this.log = log;
    const goesOn =
      earlier && earlier.log.firstView === log.firstView && earlier.log.frames.at(-1) === log.frames[earlier.last - 1];
    this.#kept = goesOn ? [...earlier.#kept] : [log.firstView];
    this.#recent = { turn: 0, view: log.firstView };
    this.#times = log.players.map((_, seat) => timesOf(log, seat));
    attempt(() => this.viewAt(this.last));
  }

  get last(): number {
    return this.log.frames.length;
  }

  /** Throws if a patch on the way does not fit. */
  viewAt(turn: number): unknown {
    const nearest = Math.min(Math.floor(turn / stride), this.#kept.length - 1);
    let [view, at] = [this.#kept[nearest], nearest * stride];
    if (this.#recent.turn > at && this.#recent.turn <= turn) [view, at] = [this.#recent.view, this.#recent.turn];
    for (const { patch } of this.log.frames.slice(at, turn)) {
      view = applyPatch(view, patch);
      if (++at % stride === 0) this.#kept[at / stride] = view;
    }
    this.#recent = { turn: at, view };
    return view;
  }

  eventsAt(turn: number): unknown[] {
    return this.log.frames[turn - 1]?.events.map(({ event }) => event) ?? [];
  }

  /** The error, if a patch on the way does not fit. */
  sceneAt(turn: number): Scene | Error {
    try {
      const previous = this.viewAt(Math.max(0, turn - 1));
      const view = applyPatch(previous, this.log.frames[turn - 1]?.patch ?? []);
      return { view, previous, events: this.eventsAt(turn), progress: 1 };
    } catch (error) {
      return error as Error;
    }
  }

  timeAt(turn: number, seat: Seat): TimeUse {
    return this.#times[seat]?.[turn] ?? { leftMs: null, usedMs: null };
  }
}

/** The timeline of a log that may be replaced by a longer one. */
export function useTimeline(log: Gamelog): Timeline {
  const latest = useRef<Timeline | undefined>(undefined);
  if (latest.current?.log !== log) latest.current = new Timeline(log, latest.current);
  return latest.current;
}
