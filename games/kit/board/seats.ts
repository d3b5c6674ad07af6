import type { Seat } from '../game.ts';

/** Circle, diamond, square, triangle and star. */
const shapes = [
  'M-.84 0a.84 .84 0 1 0 1.68 0a.84 .84 0 1 0-1.68 0',
  'M0-1l1 1-1 1-1-1z',
  'M-.75-.75h1.5v1.5h-1.5z',
  'M0-.92l1 1.75h-2z',
  'M0-1L.4-.45 1-.25.62.3.62.95 0 .75-.62.95-.62.3-1-.25-.4-.45z',
];
const colourCount = 8;

/** An SVG path from -1 to 1. With `seatColour`, the pairs are all different up to 40 seats. */
export function seatShape(seat: Seat): string {
  return shapes[seat % shapes.length] ?? '';
}

/** A CSS colour, which follows the page's colour scheme. */
export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % colourCount})`;
}
