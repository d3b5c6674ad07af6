import type { VNode } from 'preact';
import type { Seat } from '../../protocol/values.ts';

const shapes = ['M1 6a5 5 0 1 0 10 0A5 5 0 1 0 1 6', 'M6 0l6 6-6 6-6-6z', 'M1.5 1.5h9v9h-9z', 'M6 .5l6 10.5H0z'];
const colourCount = 8;

/** Tells a seat by colour and by shape. The pairs are all different up to 32 seats. */
export function SeatMark({ seat }: { seat: Seat }): VNode {
  return (
    <svg class="seat-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path
        d={shapes[(seat + Math.floor(seat / colourCount)) % shapes.length]}
        style={{ fill: `var(--seat-${seat % colourCount})` }}
      />
    </svg>
  );
}
