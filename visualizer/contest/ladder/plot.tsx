import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SeatMark } from '../../../games/kit/board/seat-mark.tsx';
import { seatColour, seatShape } from '../../../games/kit/board/seats.ts';
import { axisFor } from '../../tournament/axis.ts';
import { ratingOf } from '../wording.ts';
import { type Line, type Point, spread, standingAt, timeTicks } from './lines.ts';

const [height, top, bottom, left] = [300, 8, 274, 32];
/** The room for the names at the lines' ends, which a plot narrower than `namesFrom` does without. */
const [namesWidth, namesFrom, nameHeight] = [170, 600, 17];
/** With a mark's shape, these tell the lines apart without colour. */
const dashes = ['none', '7 3', '2 3', '10 3 2 3'];
/** The arrow keys cross the plot in this many steps. */
const steps = 50;

interface Scale {
  x(ms: number): number;
  y(rating: number): number;
}

function Trace({ line, scale: { x, y }, endMs }: { line: Line; scale: Scale; endMs: number }): VNode {
  const { points, style, isOwn } = line;
  const last = { ...(points.at(-1) as Point), ms: endMs };
  const place = ({ ms, rating }: Point): string => `${x(ms).toFixed(1)} ${y(rating).toFixed(1)}`;
  const fresh = points.filter(({ version }, index) => index > 0 && version !== points[index - 1]?.version);
  // A rating stands until the next match, so the line goes by steps.
  const course = [...points, last].map(({ ms, rating }) => `H${x(ms).toFixed(1)}V${y(rating).toFixed(1)}`).join('');
  const mark = (point: Point, kind: string): VNode => (
    <path class={kind} d={seatShape(style)} transform={`translate(${place(point)}) scale(5.5)`} />
  );
  return (
    <g class={isOwn ? 'trace own' : 'trace'} style={{ color: seatColour(style) }}>
      <path d={`M${place(points[0] as Point)}${course}`} stroke-dasharray={dashes[style % dashes.length]} />
      {fresh.map((point) => mark(point, 'version'))}
      {mark(last, 'latest')}
    </g>
  );
}

function useWidth(): [{ current: HTMLDivElement | null }, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(namesFrom);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? namesFrom);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

/** Lines of ratings. Pointing at it, or the arrow keys, read them all at one time. */
export function Plot({ lines }: { lines: Line[] }): VNode {
  const [element, width] = useWidth();
  /** How far across the reader is, from 0 to 1. */
  const [cursor, setCursor] = useState<number | undefined>(undefined);
  const points = lines.flatMap((line) => line.points);
  const endMs = Math.max(...points.map(({ ms }) => ms));
  const startMs = Math.min(endMs - 1000, ...points.map(({ ms }) => ms));
  const hasNames = width >= namesFrom;
  const right = width - (hasNames ? namesWidth : 8);
  const axis = axisFor(points.map(({ rating }) => rating));
  const x = (ms: number): number => left + ((right - left) * (ms - startMs)) / (endMs - startMs);
  const y = (rating: number): number => bottom - ((bottom - top) * axis.at(rating)) / 100;

  const ends = standingAt(lines, endMs);
  const nameHeights = spread(
    ends.map(({ point }) => y(point.rating)),
    nameHeight,
    bottom,
  );
  const share = cursor ?? 1;
  const readMs = startMs + share * (endMs - startMs);
  const read = standingAt(lines, readMs);
  const when = new Date(readMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  const spoken = read.map(({ line, point }) => `${line.name} ${ratingOf(point)}, version ${point.version}`);
  const moveTo = (to: number): void => setCursor(Math.min(Math.max(to, 0), 1));

  function point({ clientX }: PointerEvent): void {
    moveTo((clientX - (element.current?.getBoundingClientRect().left ?? 0) - left) / (right - left));
  }

  function press(event: KeyboardEvent): void {
    const to = { ArrowLeft: share - 1 / steps, ArrowRight: share + 1 / steps, Home: 0, End: 1 }[event.key];
    if (event.key === 'Escape') setCursor(undefined);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveTo(to);
  }

  return (
    <div
      class="rating-lines"
      ref={element}
      role="slider"
      tabIndex={0}
      aria-label="Time in the plot of ratings"
      aria-valuenow={Math.round(share * 100)}
      aria-valuetext={`${when}: ${spoken.join('; ')}`}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && setCursor(undefined)}
      onFocus={() => setCursor((at) => at ?? 1)}
      onBlur={() => setCursor(undefined)}
      onKeyDown={press}
    >
      <svg height={height} aria-hidden="true">
        {axis.ticks.map((tick) => (
          <g key={tick} class="tick">
            <path d={`M${left} ${y(tick)}H${right}`} />
            <text x={left - 6} y={y(tick) + 4} text-anchor="end">
              {Number(tick.toFixed(2))}
            </text>
          </g>
        ))}
        {timeTicks(startMs, endMs, Math.max(3, Math.floor((right - left) / 90))).map(({ ms, label }) => (
          <g key={ms} class="tick">
            <path d={`M${x(ms)} ${top}V${bottom + 4}`} />
            <text x={x(ms)} y={bottom + 18} text-anchor={x(ms) > width - 40 ? 'end' : 'middle'}>
              {label}
            </text>
          </g>
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${x(readMs)} ${top}V${bottom}`} />}
        {ends.toReversed().map(({ line }) => (
          <Trace key={line.id} line={line} scale={{ x, y }} endMs={endMs} />
        ))}
      </svg>
      {hasNames &&
        ends.map(({ line }, index) => (
          <p key={line.id} class="end-name clipped" style={{ left: `${right + 14}px`, top: `${nameHeights[index]}px` }}>
            <SeatMark seat={line.style} /> {line.name}
          </p>
        ))}
      {cursor !== undefined && (
        <div class="reading card" style={hasNames ? beside(x(readMs), width) : { [share > 0.5 ? 'left' : 'right']: 0 }}>
          <p class="muted">{when}</p>
          {read.map(({ line, point }) => (
            <p key={line.id}>
              <SeatMark seat={line.style} />
              <span class="clipped">{line.name}</span>
              <span class="muted">v{point.version}</span>
              <strong>{ratingOf(point)}</strong>
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

/** On the side of the cursor that has more room. */
function beside(x: number, width: number): { left: string } | { right: string } {
  return x < width / 2 ? { left: `${x + 12}px` } : { right: `${width - x + 12}px` };
}
