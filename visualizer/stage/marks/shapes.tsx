import type { VNode } from 'preact';
import { seatColour } from '../../../games/kit/board/seats.ts';
import type { Place } from '../../../protocol/notes.ts';
import { type Area, type Box, listed } from './areas.ts';
import { arrowBetween, pairsOf } from './arrows.ts';
import type { SeatMarking } from './marking.ts';

export type Find = (place: Place) => Area[];

/** More highlights than this make a heat map, which outlines would turn into a grid. */
const fewHighlights = 40;

export function colourOf({ colour, seat }: SeatMarking): string {
  return colour ? `var(--mark-${colour})` : seatColour(seat);
}

/** A shape, and the box to cut it off at. */
export type Paned = [pane: Box | undefined, shape: VNode];

export function ByPane({ shapes }: { shapes: Paned[] }): VNode {
  const panes = [...new Set(shapes.map(([pane]) => pane))];
  return (
    <g>
      {panes.map((pane, index) => (
        <svg
          key={index}
          {...pane}
          viewBox={pane && `${pane.x} ${pane.y} ${pane.width} ${pane.height}`}
          aria-hidden="true"
        >
          {shapes.flatMap(([own, shape]) => (own === pane ? shape : []))}
        </svg>
      ))}
    </g>
  );
}

/** An outline drawn in a little for each one that the area has already, so that two colours both show. */
export function nested({ outline, middle, reach }: Area, depth: number): string {
  const scale = (half: number): number => Math.max(0.4, 1 - (4 * depth) / (half || 1));
  const [across, down] = [scale(reach.x), scale(reach.y)];
  return listed(
    ...outline.map(({ x, y }) => ({ x: middle.x + (x - middle.x) * across, y: middle.y + (y - middle.y) * down })),
  );
}

export function Highlights({ marks, find }: { marks: readonly SeatMarking[]; find: Find }): VNode {
  const all = marks.flatMap((mark) => (mark.type === 'highlight' ? [mark] : []));
  const isHeatMap = all.filter(({ weight }) => weight !== undefined).length > fewHighlights;
  const colours = new Map<Area, string[]>();
  const [fills, rings]: [Paned[], Paned[]] = [[], []];
  for (const mark of all) {
    const { weight } = mark;
    const color = colourOf(mark);
    for (const area of find(mark.at)) {
      // A ring shows its own weight, and a strong fill would only hide what is written on the place.
      const opacity = isHeatMap && weight !== undefined ? 0.04 + 0.5 * weight : 0.04 + 0.14 * (weight ?? 1);
      const fill = (
        <polygon class="highlight" points={listed(...area.outline)} style={{ color }} fill-opacity={opacity} />
      );
      fills.push([area.pane, fill]);
      const before = colours.get(area) ?? [];
      if ((isHeatMap && weight !== undefined) || before.includes(color)) continue;
      colours.set(area, [...before, color]);
      const points = nested(area, before.length);
      const width = Math.max(1.5, Math.min(3, area.reach.y / 4));
      rings.push([
        area.pane,
        <g class="ring" style={{ color, '--width': `${width}px` }} opacity={0.3 + 0.7 * (weight ?? 1)}>
          <polygon class="shadow" points={points} />
          <polygon class="casing" points={points} />
          <polygon points={points} />
        </g>,
      ]);
    }
  }
  return <ByPane shapes={[...fills, ...rings]} />;
}

export function Arrows({ marks, find }: { marks: readonly SeatMarking[]; find: Find }): VNode {
  const shapes = marks.flatMap((mark) => {
    if (mark.type !== 'arrow') return [];
    const { weight = 1 } = mark;
    return pairsOf(find(mark.from), find(mark.to)).map(([start, end]): Paned => {
      const { shaft, head, width } = arrowBetween(start, end, weight);
      const whole = `${shaft}M${listed(...head)}z`;
      return [
        start.pane === end.pane ? start.pane : undefined,
        <g class="arrow" style={{ color: colourOf(mark), '--width': `${width}px` }} opacity={0.4 + 0.6 * weight}>
          <path class="shadow" d={whole} />
          <path class="casing" d={whole} />
          <path class="shaft" d={shaft} />
          <polygon class="head" points={listed(...head)} />
        </g>,
      ];
    });
  });
  return <ByPane shapes={shapes} />;
}
