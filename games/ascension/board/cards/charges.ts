import type { Arms } from '../../content-schema.ts';
import { around, disc, hole, mirrored, star } from './paths.ts';

/** An emblem from about -8 to 8: a silhouette that must do alone when small, and lines engraved on it. */
export interface Charge {
  body: string;
  lines?: string;
}

const grains = (y: number): string => `M0 ${y}Q.4 ${y - 4} 5 ${y - 4.2}Q5 ${y - 0.2} 0 ${y}Z`;
const spots = (count: number, reach: number, radius: number, turn = 0): string =>
  around(count, reach, turn)
    .map(([x, y]) => disc(x, y, radius))
    .join('');

export const chargeArt: Record<Arms['charge'], Charge> = {
  sword: {
    body: `M0-9l2.1 3V2.4H5.6V4.8H1.2V7H-1.2V4.8H-5.6V2.4H-2.1V-6z${disc(0, 7.6, 1.7)}`,
    lines: 'M0-5.5V1.4M-2.1 2.4H2.1',
  },
  crown: {
    body: `M-6 5.5L-7.4-3.5-3.2 0 0-5.5 3.2 0 7.4-3.5 6 5.5z${disc(0, -5.8, 1.4)}${disc(-6.9, -3.8, 1.2)}${disc(6.9, -3.8, 1.2)}`,
    lines: 'M-6.3 3H6.3',
  },
  cross: { body: 'M-3.4-8H3.4L1.4-1.9 7.2-3.9V2.9L1.4 .9 3.4 8H-3.4L-1.4 .9-7.2 2.9V-3.9L-1.4-1.9z' },
  scales: {
    body: mirrored(
      'M0-8L1-7L1-5.8L6-5.8L8.2 1Q7.8 3.8 5 3.8Q2.2 3.8 1.8 1L4.2-4L1-4L1 5.4L3.8 6.2L3.8 7.6L0 7.6ZM5.1-3.2L3.2 .8L6.8 .8Z',
    ),
  },
  anchor: {
    body: `M-1.2-5H1.2V-3.6H4.4V-1.5H1.2V5.2Q4 4.8 4.8 2.8L3.4 2.2 7.4-.4Q8 6.6 0 8.8Q-8 6.6-7.4-.4L-3.4 2.2-4.8 2.8Q-4 4.8-1.2 5.2V-1.5H-4.4V-3.6H-1.2z${disc(0, -6.6, 2.3)}${hole(0, -6.6, 0.9)}`,
  },
  book: {
    body: mirrored('M.4-4.2Q3.5-6.8 7.6-5.4L7.6 4.4Q3.5 3.2 .4 5.8Z'),
    lines: mirrored('M2-2.4Q4-3.6 6-3.2M2 0Q4-1.2 6-.8M2 2.4Q4 1.2 6 1.6'),
  },
  wheat: {
    body: mirrored(`M0-9.2Q3-6 0-3.2Z${grains(-1.8)}${grains(2)}${grains(5.8)}M0-3L.7-3L.7 9L0 9Z`),
    lines: mirrored('M.6-2.3L3-4.3M.6 1.5L3-.5M.6 5.3L3 3.3'),
  },
  lily: {
    body: mirrored(
      'M0-9Q4.4-4.6 1.2 1.2Q2.6-4 5.8-3.4Q9.4-2 6.6 2.4Q6-1 4.2 .2L3.4 1.6L3.8 1.6L3.8 3.6L2 3.6Q2.6 5 4.4 5.4Q3 7.2 1.4 5.6Q1.4 7.4 0 8.8Z',
    ),
    lines: 'M-3.4 1.6H3.4M-2 3.6H2',
  },
  tower: {
    body: 'M-5.4-7.5H-2.8V-5.4H-1.3V-7.5H1.3V-5.4H2.8V-7.5H5.4V-3.2L3.9-2 4.7 6.4H1.6V3.4a1.6 1.6 0 0 0-3.2 0V6.4H-4.7L-3.9-2-5.4-3.2zM-.6-2.6V0H.6V-2.6z',
  },
  key: { body: `M-1.3-1.5H1.3V2.4H5.2V4.4H3.4V5.4H5.2V7.4H1.3V8.6H-1.3z${disc(0, -4.7, 4.2)}${hole(0, -4.7, 1.8)}` },
  star: { body: star(6, 8.6, 3.9), lines: star(6, 3.6, 1.6) },
  ship: {
    body: 'M-8.2 0Q-6 2.8-4 2.8H4Q6 2.8 8.2 0Q7.4 7 2.5 7H-2.5Q-7.4 7-8.2 0zM-.6-8.6Q6-5 5.6 1.5H-.6zM-1.7-6.4V1.5H-5.8z',
    lines: 'M-4.6 4.7H4.6',
  },
  rose: {
    body: spots(5, 4.3, 3.3) + disc(0, 0, 3),
    lines: `${disc(0, 0, 2.3)}${disc(0, 0, 0.6)}${around(5, 2.3, 0.5)
      .map(([x, y]) => `M${x} ${y}l${x} ${y}`)
      .join('')}`,
  },
  eagle: {
    body: mirrored(
      'M0-4L1-7.4Q2.4-8.8 3.8-7.6L5.4-6.2L2.9-6L2-2.8Q4.6-2.8 7.8-6L8.2-1.6L7-1.9L7.4 1.4L5.8 .2L5.4 2.8L4 .8L2.2 1.2L5 5L3.4 5.8L1.4 3.6L2.6 7.4L0 9Z',
    ),
  },
  bell: {
    body: `M0-6.6C5.6-6.6 3.6 1 7 3.6V5H-7V3.6C-3.6 1-5.6-6.6 0-6.6z${disc(0, -7.2, 1.5)}${disc(0, 6.2, 1.8)}`,
    lines: 'M-5.4 2.4H5.4M-1.8 5H1.8',
  },
  compass: {
    body: `M-1.8-5H1.8L6 6.4 3.4 4.2 2.7 2.6H-2.7L-3.4 4.2-6 6.4zM0-2.8L-1.8 .8H1.8z${disc(0, -6, 2.6)}`,
    lines: disc(0, -6, 0.9),
  },
  horseshoe: {
    body: mirrored('M0 7.4C7.4 7.4 8.4-.4 5.4-4.6L6.6-5L6-7.2L1.8-6.2C4.4-1.6 4.8 3.8 0 3.8Z'),
    lines: mirrored('M4.9-1.6L5.1-.8M4.8 2.2L4.5 3M2.4 5L1.6 5.4'),
  },
  quill: {
    body: 'M7-8.4Q7.4-3.4 4.8-.4L2.6-.4 3.6 1Q1 4-2.8 4L-5.8 7.4-4.4 2.4Q-5-6.4 7-8.4z',
    lines: 'M-3.6 3.2Q-.4-2.4 4.4-5.8',
  },
  coins: {
    body: disc(-4, -4.2, 3.5) + disc(4, -4.2, 3.5) + disc(0, 3.2, 3.5),
    lines: disc(-4, -4.2, 2.1) + disc(4, -4.2, 2.1) + disc(0, 3.2, 2.1),
  },
  flame: {
    body: 'M.4-8.8Q4.2-5.4 2.8-1.4Q4.4-2 4.8-4C8 2 4.8 7.4 0 7.4C-5.4 7.4-7.4 1.6-4.2-3.6Q-3.8-1.8-2.6-1.4Q-3-5.6 .4-8.8z',
    lines: 'M0 .2C3.4 3 2.2 5.6 0 5.6S-3.4 3 0 .2',
  },
};
