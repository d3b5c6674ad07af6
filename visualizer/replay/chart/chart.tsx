import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SeatMark } from '../../../games/kit/board/seat-mark.tsx';
import { seatColour } from '../../../games/kit/board/seats.ts';
import { printableLine } from '../../../protocol/text.ts';
import { type Subject, seatName } from '../../narration.ts';
import type { Timeline } from '../timeline.ts';
import { heightOf, pathOf, sharedRange } from './plot.ts';
import { type Measure, measuresOf, type Series } from './series.ts';
import './chart.css';

/** Lines that lie on each other both show, and colour is not all that tells them apart. */
const dashes = ['none', '5 3', '1 4', '8 4 1 4', '12 3'];

function Lines({ measure, series, last }: { measure: Measure; series: readonly Series[]; last: number }): VNode {
  const range = sharedRange(series, measure.isUnscaled);
  const zero = range && heightOf(0, range);
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="axis" d={`M0 0H100M0 ${zero ?? 100}H100`} />
        {series.map((one) => (
          <path
            key={one.seat}
            class="series"
            d={pathOf(one, last, range)}
            stroke={one.seat === undefined ? 'var(--ink)' : seatColour(one.seat)}
            stroke-dasharray={dashes[(one.seat ?? 0) % dashes.length]}
          />
        ))}
      </svg>
      <span class="bound high">{range ? measure.format(range[1]) : 'own scales'}</span>
      {range && <span class="bound low">{measure.format(range[0])}</span>}
    </>
  );
}

interface Props {
  timeline: Timeline;
  rules: Subject['rules'];
  turn: number;
  seek(turn: number): void;
}

/** One measure over the whole match. A press or a drag on it seeks; the keyboard has the slider for that. */
export function Chart({ timeline, rules, turn, seek }: Props): VNode | null {
  const { last } = timeline;
  const measures = useMemo(() => measuresOf(timeline, rules), [timeline, rules]);
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  const [pointed, setPointed] = useState<number | undefined>(undefined);
  const measure = measures.find(({ name }) => name === chosen) ?? measures[0];
  const series = useMemo(() => measure?.series() ?? [], [measure]);
  const lines = useMemo(() => measure && <Lines measure={measure} series={series} last={last} />, [series]);
  if (!measure || last === 0) return null;

  function point({ currentTarget, clientX, buttons, pointerType, type }: MouseEvent & { pointerType?: string }): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const at = Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width)));
    setPointed(pointerType === 'touch' ? undefined : at);
    if (type === 'click' || buttons === 1) seek(at);
  }
  const across = (at: number): { left: string } => ({ left: `${(100 * at) / last}%` });

  return (
    <section class="chart card" aria-label="Chart">
      <select
        aria-label="Measure"
        value={measure.name}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {measures.map(({ name }) => (
          <option key={name} value={name}>
            {printableLine(name)}
          </option>
        ))}
      </select>
      <ul class="readings">
        {series.map(({ seat, valueAt }) => {
          const value = valueAt(pointed ?? turn);
          return (
            <li key={seat}>
              {seat !== undefined && <SeatMark seat={seat} />}
              {seat !== undefined && <span class="unseen">{seatName(rules, seat)} </span>}
              {value === null ? '–' : measure.format(value)}
            </li>
          );
        })}
      </ul>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the slider does the same. */}
      <div class="plot" onClick={point} onPointerMove={point} onPointerLeave={() => setPointed(undefined)}>
        {lines}
        <span class="now" style={across(turn)} />
        {pointed !== undefined && (
          <span class={pointed > last / 2 ? 'pointed late' : 'pointed'} style={across(pointed)}>
            <span>{pointed}</span>
          </span>
        )}
      </div>
    </section>
  );
}
