import type { VNode } from 'preact';
import type { Seat } from '../game.ts';
import { seatColour, seatShape } from './seats.ts';

/** Tells a seat by colour and by shape, in a line of text. */
export function SeatMark({ seat }: { seat: Seat }): VNode {
  return (
    <svg class="seat-mark" viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={seatShape(seat)} style={{ fill: seatColour(seat) }} />
    </svg>
  );
}
