import type { Scene } from '../../games/kit/board.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { Seat } from '../../protocol/values.ts';

/** One view in this many is kept, so a seek applies fewer patches than this once the way has been travelled. */
const stride = 32;

export interface TimeUse {
  /** null without a clock. */
  leftMs: number | null;
  /** null in a match that was not timed, such as an imported one. */
  usedMs: number | null;
}

/** A gamelog, opened at any turn. Turn 0 is the first view, and turn N is the view after N frames. */
export class Timeline {
  readonly log: Gamelog;
  readonly #kept: unknown[];
  /** By seat, then by turn. */
  readonly #times: TimeUse[][];

  constructor(log: Gamelog) {
    this.log = log;
    this.#kept = [log.firstView];
    const timed = log.frames.some(({ reports }) => reports.length > 0);
    this.#times = log.players.map((_, seat) => {
      let time: TimeUse = { leftMs: timed ? log.clock.bankMs : null, usedMs: timed ? 0 : null };
      const times = [time];
      for (const { reports } of log.frames) {
        const report = reports.find((candidate) => candidate.seat === seat);
        if (report) time = { leftMs: report.bankMs, usedMs: (time.usedMs ?? 0) + report.ms };
        times.push(time);
      }
      return times;
    });
  }

  get last(): number {
    return this.log.frames.length;
  }

  /** Throws if a patch on the way does not fit. */
  viewAt(turn: number): unknown {
    const nearest = Math.min(Math.floor(turn / stride), this.#kept.length - 1);
    let [view, at] = [this.#kept[nearest], nearest * stride];
    for (const { patch } of this.log.frames.slice(at, turn)) {
      view = applyPatch(view, patch);
      if (++at % stride === 0) this.#kept[at / stride] = view;
    }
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
