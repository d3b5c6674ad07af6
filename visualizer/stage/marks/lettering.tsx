import type { VNode } from 'preact';
import { printableLine, shorten } from '../../../protocol/text.ts';
import { type Area, type Box, isInSight, listed, nearestIn } from './areas.ts';
import { arrange, fewStacks, type Stack } from './labels.ts';
import type { SeatMarking } from './marking.ts';
import { colourOf, type Find } from './shapes.tsx';

const longestLabel = 32;
const tallestStack = 6;

interface Row {
  text: string;
  color: string;
  weight: number;
}

interface Lettered extends Stack {
  rows: (Row & { width: number })[];
  fontSize: number;
}

let pen: CanvasRenderingContext2D | null | undefined;

/** At a font size of 1. Where canvases are blocked, it is a generous guess. */
function widthOf(text: string): number {
  if (pen === undefined) {
    pen = document.createElement('canvas').getContext('2d');
    if (pen) pen.font = '600 100px system-ui, sans-serif';
  }
  return pen ? pen.measureText(text).width / 100 : 0.7 * text.length;
}

function rowsByArea(marks: readonly SeatMarking[], find: Find): Map<Area, Row[]> {
  const rows = new Map<Area, Row[]>();
  for (const mark of marks) {
    if (mark.type !== 'label') continue;
    const text = shorten(printableLine(mark.text), longestLabel);
    const row = { text, color: colourOf(mark), weight: mark.weight ?? 1 };
    for (const area of find(mark.at).filter(isInSight)) {
      const before = rows.get(area) ?? [];
      if (!before.some((other) => other.text === text && other.color === row.color)) rows.set(area, [...before, row]);
    }
  }
  return rows;
}

/** In a crowd, lettering shrinks with its place, as far as it can still be read. */
function stackOf(area: Area, all: Row[], crowded: boolean): Lettered {
  const fontSize = crowded ? Math.max(8, Math.min(10.5, 0.85 * area.reach.y)) : 11.5;
  const more = { text: `+${all.length - tallestStack + 1} more`, color: 'var(--muted)', weight: 1 };
  const kept = all.length > tallestStack ? [...all.slice(0, tallestStack - 1), more] : all;
  const rows = kept.map((row) => ({ ...row, width: fontSize * (widthOf(row.text) + (crowded ? 0.4 : 0.9)) }));
  const height = rows.length * fontSize * (crowded ? 1.3 : 1.55);
  return { area, rows, fontSize, width: Math.max(...rows.map(({ width }) => width)), height };
}

/** A wedge from the stack to its place. */
function Tail({ stack: { area, rows }, box }: { stack: Lettered; box: Box }): VNode | null {
  const { middle, reach } = area;
  const base = nearestIn({ x: box.x + 6, y: box.y + 4, width: box.width - 12, height: box.height - 8 }, middle);
  const [across, down] = [Math.max(0, reach.x - 5), Math.max(0, reach.y - 5)];
  const tip = nearestIn({ x: middle.x - across, y: middle.y - down, width: 2 * across, height: 2 * down }, base);
  const length = Math.hypot(tip.x - base.x, tip.y - base.y);
  if (length < 1) return null;
  const [x, y] = [(5 * (tip.y - base.y)) / length, (5 * (base.x - tip.x)) / length];
  const points = listed(tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y });
  return <polygon class="tail" points={points} style={{ color: rows[0]?.color }} />;
}

function Rows({ stack: { rows, fontSize }, box }: { stack: Lettered; box: Box }): VNode {
  const pitch = box.height / rows.length;
  return (
    <g font-size={fontSize}>
      {rows.map(({ text, color, weight }, index) => (
        <g key={index} class="label" style={{ color }} opacity={0.6 + 0.4 * weight}>
          <rect x={box.x} y={box.y + index * pitch + 0.75} width={box.width} height={pitch - 1.5} rx={0.3 * fontSize} />
          <text x={box.x + box.width / 2} y={box.y + (index + 0.5) * pitch}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}

/** A stack for each labelled area. One that has no room is a dot. */
export function Labels({ marks, find }: { marks: readonly SeatMarking[]; find: Find }): VNode {
  const rows = rowsByArea(marks, find);
  const crowded = rows.size > fewStacks;
  const stacks = [...rows].map(([area, own]) => stackOf(area, own, crowded));
  const pointedAt = marks.flatMap((mark) => (mark.type === 'arrow' ? find(mark.to) : []));
  const placed = arrange(stacks, pointedAt).map((box, index) => ({ box, stack: stacks[index] as Lettered }));
  return (
    <g class={crowded ? 'crowded' : undefined}>
      {placed.map(({ box, stack }, index) => {
        const { x, y } = stack.area.middle;
        if (box) return !crowded && <Tail key={index} stack={stack} box={box} />;
        return <circle key={index} class="dot" cx={x} cy={y} r="2" style={{ color: stack.rows[0]?.color }} />;
      })}
      <g>{placed.map(({ box, stack }, index) => box && <Rows key={index} stack={stack} box={box} />)}</g>
    </g>
  );
}
