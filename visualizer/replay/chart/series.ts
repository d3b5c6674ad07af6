import type { Presentation } from '../../../games/kit/board.ts';
import type { Measures } from '../../../games/kit/game.ts';
import type { Frame, Gamelog, Report } from '../../../protocol/gamelog.ts';
import { isRecord } from '../../../protocol/patch.ts';
import type { Seat } from '../../../protocol/values.ts';
import { countInBrief, evaluationInBrief } from '../../phrases.ts';
import { attempt } from '../../stage/drawing.ts';
import { duration } from '../../wording.ts';
import type { Timeline } from '../timeline.ts';

/** A value of null is a gap: the view hid it. */
export type Sample = readonly [turn: number, value: number | null];

/** One line of a chart. Without a seat, it is of the whole match. */
export interface Series {
  seat?: Seat;
  samples: Sample[];
  valueAt(turn: number): number | null;
}

export interface Measure {
  name: string;
  /** Whether seats may count in units of their own. */
  isUnscaled?: boolean;
  series(): Series[];
  format(value: number): string;
}

/** A longer match is sampled, since its chart has no more pixels than this. */
const mostSamples = 400;

function isFigure(value: unknown): value is number {
  return typeof value === 'number' && Number.isFinite(value);
}

/** By frame, which lasts while a live match grows. */
const measured = new WeakMap<Frame, Measures>();

function gameMeasures(timeline: Timeline, { measures }: Presentation['rules']): Measure[] {
  function at(turn: number): Measures {
    const frame = timeline.log.frames[turn - 1];
    const figures = (frame && measured.get(frame)) ?? attempt(() => measures?.(timeline.viewAt(turn))) ?? {};
    if (frame) measured.set(frame, figures);
    return figures;
  }
  // A power of two, so that a growing match keeps to the turns that it has measured.
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(timeline.last / mostSamples)));
  const turns = Array.from({ length: Math.ceil(timeline.last / step) + 1 }, (_, n) =>
    Math.min(n * step, timeline.last),
  );

  return Object.entries(at(0)).map(([name, first]) => ({
    name,
    format: countInBrief,
    series: () =>
      (Array.isArray(first) ? [...first.keys()] : [undefined]).map((seat) => {
        function valueAt(turn: number): number | null {
          const value = [at(turn)[name]].flat()[seat ?? 0];
          return isFigure(value) ? value : null;
        }
        return { seat, valueAt, samples: turns.map((turn) => [turn, valueAt(turn)]) };
      }),
  }));
}

/** Of too many samples, the lowest and the highest in each stretch, so that one slow turn still shows. */
function thinned(samples: readonly (readonly [number, number])[]): Sample[] {
  const size = Math.ceil((2 * samples.length) / mostSamples);
  if (size <= 2) return [...samples];
  return Array.from({ length: Math.ceil(samples.length / size) }).flatMap((_, index) => {
    const stretch = samples.slice(index * size, (index + 1) * size).sort((a, b) => a[1] - b[1]);
    return [...stretch.slice(0, 1), ...stretch.slice(-1)].sort((a, b) => a[0] - b[0]);
  });
}

/** A figure that seats report when they act. It stands until their next. There is no chart if none ever did. */
function reported(log: Gamelog, measure: Omit<Measure, 'series'>, read: (report: Report) => unknown): Measure[] {
  if (!log.frames.some(({ reports }) => reports.map(read).some(isFigure))) return [];
  function seriesOf(seat: Seat): Series[] {
    const [samples, standing]: [[number, number][], (number | null)[]] = [[], [null]];
    for (const { reports } of log.frames) {
      const value = reports.flatMap((report) => (report.seat === seat ? [read(report)] : [])).find(isFigure);
      if (value !== undefined) samples.push([standing.length, value]);
      standing.push(samples.at(-1)?.[1] ?? null);
    }
    return samples.length === 0 ? [] : [{ seat, samples: thinned(samples), valueAt: (turn) => standing[turn] ?? null }];
  }
  return [{ ...measure, series: () => log.players.flatMap((_, seat) => seriesOf(seat)) }];
}

function lastEvaluation({ notes = [] }: Report): unknown {
  return notes.map(({ search }) => isRecord(search) && search.evaluation).findLast(isFigure);
}

/** All that can be charted of a match: the game's own measures, and then what the bots reported. */
export function measuresOf(timeline: Timeline, rules: Presentation['rules']): Measure[] {
  const { log } = timeline;
  return [
    ...gameMeasures(timeline, rules),
    ...reported(log, { name: 'Bots’ evaluations', format: evaluationInBrief, isUnscaled: true }, lastEvaluation),
    ...reported(log, { name: 'Thinking time', format: duration }, ({ ms }) => ms),
    ...reported(log, { name: 'Time left', format: duration }, ({ bankMs }) => bankMs && Math.max(0, bankMs)),
  ];
}
