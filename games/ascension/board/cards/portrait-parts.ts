import { disc, mirrored } from './paths.ts';

/** A CSS colour, or `hair`, `skin`, `hat` or `robe` for the sitter's own. */
type Paint = `#${string}` | 'hair' | 'skin' | 'hat' | 'robe';

/** An outlined fill; or, given a width, a line; or, given a spacing too, a string of beads. */
export type Layer = [paint: Paint, path: string, width?: number, spacing?: number];

/** Part of a bust, from -20 to 20 in x and 0 to 40 in y. The face is from 9 to 29, with its eyes at 19. */
export interface Part {
  behind?: Layer[];
  front?: Layer[];
}

export const [gold, pearl, steel, ruby, jade, soot] = [
  '#f0c24b',
  '#fbf5e4',
  '#b7c1cb',
  '#c8283a',
  '#1f8f68',
  '#2b2228',
] as const;
const shoulders = mirrored('M0 32.4Q3.4 32.4 4.6 29.6Q16 31 18.4 41L0 41');
const fringe = mirrored('M0 7.2Q9.8 7.2 8.2 19L6.9 14.4Q4 12.2 0 13');
const parting = mirrored('M0 7.2Q10.4 7.2 8.2 21Q7 13.6 0 11.4');
export const cross = (x: number, y: number, arm: number): string =>
  `M${x} ${y - arm}v${2 * arm}M${x - arm} ${y}h${2 * arm}`;
const curls = [
  [-8, 16.4],
  [8, 16.4],
  [-7.2, 12.6],
  [7.2, 12.6],
  [-4.2, 10.2],
  [4.2, 10.2],
  [0, 9.6],
] as const;
const moustache = mirrored('M0 23.4Q3.4 22.8 4.6 26.2Q2.4 24.6 0 24.7');
const whiskers = (tip: string): string => mirrored(`M0 26.8Q2.4 26.8 3 24.8Q6.4 25 7.7 19.4${tip}`);

export const robes = {
  armour: {
    behind: [
      [steel, shoulders],
      ['#5d6773', 'M-9 35H9M-9 37H9M-9 39H9', 1.1, 1.8],
      ['robe', mirrored('M5.4 29.8Q16 31 18.4 41L10 41Q9.4 34 5.4 29.8')],
      [gold, disc(-8.4, 33, 1.6) + disc(8.4, 33, 1.6)],
    ],
  },
  cloak: {
    behind: [
      [pearl, shoulders],
      ['robe', 'M-8 32Q0 35 4.6 29.6Q16 31 18.4 41H-10z'],
      [gold, 'M5 35.4L13 34.4 14.4 41H5.4z'],
      [gold, disc(-8, 32.6, 2)],
    ],
  },
  jewels: {
    behind: [
      ['robe', shoulders],
      [gold, mirrored('M0 32.4Q3.4 32.4 4.6 29.6L11 31.8Q9 38.6 0 38.6')],
      [pearl, 'M-9.4 32.4Q-7.4 37.2 0 37.2T9.4 32.4', 1.1, 1.6],
      [ruby, 'M-6.4 32.2Q0 37.4 6.4 32.2', 1.7, 3.5],
    ],
  },
  vestment: {
    behind: [
      ['robe', shoulders],
      [pearl, mirrored('M0 34L4.6 29.6L12.4 32.4Q9 38 3 39.4L3 41L0 41')],
      [soot, cross(-7.2, 34.2, 1.8) + cross(7.2, 34.2, 1.8), 1.1],
    ],
  },
  habit: {
    behind: [
      ['robe', shoulders],
      ['#00000055', mirrored('M7 31Q6 37 0 39M11.4 33Q10.4 38 7 41'), 0.7],
    ],
  },
  kaftan: {
    behind: [
      ['robe', shoulders],
      [gold, mirrored('M9 35L16 36M7 38L17 39'), 1.1, 2.4],
      ['hat', mirrored('M0 37L4.4 29.4L8.6 30.6Q7 37 2 41L0 41')],
    ],
  },
} satisfies Record<string, Part>;

export const hairs = {
  short: { front: [['hair', fringe]] },
  curly: { front: curls.map(([x, y]): Layer => ['hair', disc(x, y, 2.9)]) },
  long: { behind: [['hair', mirrored('M0 7Q10.4 7 10 20Q12.4 29 8.4 31L0 29')]], front: [['hair', parting]] },
  braids: {
    front: [
      [soot, mirrored('M8.4 20Q10 28 8.4 38'), 4.2, 2.5],
      ['hair', mirrored('M8.4 20Q10 28 8.4 38'), 3.3, 2.5],
      ['hair', parting],
    ],
  },
  coiled: {
    behind: [['hair', disc(-8.4, 19, 3.4) + disc(8.4, 19, 3.4) + disc(0, 7, 3.8)]],
    front: [['hair', parting]],
  },
  bald: { front: [['hair', mirrored('M6 12.4Q10.4 14 8 20.6Q6.6 17 6 12.4')]] },
} satisfies Record<string, Part>;

export const beards = {
  none: {},
  moustache: { front: [['hair', mirrored('M0 23.2Q3.4 22.4 6.4 27Q3 25 0 24.8')]] },
  short: { front: [['hair', whiskers('Q8.4 30.6 0 31') + moustache]] },
  pointed: { front: [['hair', whiskers('Q7.6 29 0 35') + moustache]] },
  forked: { front: [['hair', whiskers('Q8.6 29 3.2 36.4L0 32.4') + moustache]] },
  long: {
    front: [
      ['hair', whiskers('Q9.4 32 0 39.4') + moustache],
      ['#00000040', mirrored('M0 29L0 36M2.4 28.6L1.8 34.4M4.8 27.4L4 32'), 0.5],
    ],
  },
} satisfies Record<string, Part>;
