import { type Drawing, drawingOf, type Scene, seatColour } from 'matchyard/board';
import type { VNode } from 'preact';
import type { Action, Event, View } from './schema.ts';

/** `progress` runs from 0 to 1 as a turn is shown. Bots' marks land on whatever has `data-place`. */
function Board({ view: { size, points, taken, scores }, progress }: Scene<View, Event>): VNode {
  const [side, last] = [60 / size, taken.at(-1)];
  return (
    <svg
      viewBox="-2 -2 64 71"
      width="100%"
      height="100%"
      text-anchor="middle"
      fill="var(--ink)"
      role="img"
      aria-label="Tiles"
    >
      {points.map((worth, tile) => {
        const take = taken.find((other) => other.tile === tile);
        const paint = take ? { fill: seatColour(take.seat), 'fill-opacity': take === last ? progress : 0.4 } : {};
        return (
          <g key={tile} transform={`scale(${side}) translate(${tile % size} ${Math.floor(tile / size)})`}>
            <rect
              data-place={tile}
              x={0.04}
              y={0.04}
              width={0.92}
              height={0.92}
              rx={0.12}
              fill="var(--line)"
              {...paint}
            />
            <text x={0.5} y={0.64} font-size={0.4}>
              {worth}
            </text>
          </g>
        );
      })}
      {scores.map((score, seat) => (
        <text key={seat} x={((seat + 0.5) * 60) / scores.length} y={66.5} font-size={4.5} fill={seatColour(seat)}>
          {score}
        </text>
      ))}
    </svg>
  );
}

export const drawing: Drawing<View, Event, Action> = {
  ...drawingOf(Board, () => 300),
  inspect: (tile, { points }) => ({ title: `Tile ${tile}`, facts: [['Points', points[Number(tile)]]] }),
  gestures: (legal) => legal.map((take) => ({ clicks: [take.tile], label: `Take ${take.tile}`, actions: [take] })),
};
