import type { Seat } from '../game.ts';

/** Circle, diamond, square and triangle. */
const shapes = [
  'M-.84 0a.84 .84 0 1 0 1.68 0a.84 .84 0 1 0-1.68 0',
  'M0-1l1 1-1 1-1-1z',
  'M-.75-.75h1.5v1.5h-1.5z',
  'M0-.92l1 1.75h-2z',
];
const colourCount = 8;

/** An SVG path from -1 to 1. With `seatColour`, the pairs are all different up to 32 seats. */
export function seatShape(seat: Seat): string {
  return shapes[(seat + Math.floor(seat / colourCount)) % shapes.length] ?? '';
}

/** A CSS colour, which follows the page's colour scheme. */
export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % colourCount})`;
}
