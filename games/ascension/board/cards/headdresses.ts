import { disc, mirrored } from './paths.ts';
import { cross, gold, jade, type Part, pearl, ruby, soot, steel } from './portrait-parts.ts';

const band = (y: number, depth: number, reach = 8.6): string =>
  `M${-reach} ${y}Q0 ${y - 2.4} ${reach} ${y}v${depth}Q0 ${y + depth - 2.4} ${-reach} ${y + depth}z`;
const arc = (y: number, reach = 7.4): string => `M${-reach} ${y}Q0 ${y - 2} ${reach} ${y}`;

export const headdresses = {
  none: {},
  helmet: {
    behind: [
      ['#7d8894', mirrored('M0 12L9 12L11 28L0 30')],
      [steel, mirrored('M8.8 17L9.6 27'), 1, 1.6],
    ],
    front: [
      [steel, mirrored('M0 1Q2 4.4 5.6 6.6Q8.8 9 8.6 14L0 13')],
      [gold, band(13.2, 2.4)],
      [gold, 'M0 3V11.4', 1.2],
    ],
  },
  plume: {
    behind: [['hat', 'M0 8L-8 3Q0-2.4 8 3z']],
    front: [
      [gold, mirrored('M0 5.6Q9.6 5.6 9 17L8.6 24L6.6 22L6.6 15.4Q3 13.4 0 15')],
      ['#8a5a14', arc(12.4), 0.8, 1.6],
    ],
  },
  crown: {
    front: [
      [pearl, mirrored('M9.4 14L10.2 28'), 1.8, 2.1],
      [gold, mirrored('M0 2.4L3 7L5.4 3.8L7 7.6L10 5.4L8.6 13.6Q4 12 0 12')],
      [ruby, arc(10.8, 6), 2, 4.03],
    ],
  },
  mitre: {
    front: [
      ['hat', mirrored('M0 4.4C12 4 11 10.4 8 14L0 13')],
      [gold, band(12.6, 2.4, 8.2)],
      [ruby, cross(0, 8, 2), 1.2],
      [soot, cross(0, 2.6, 1.6), 1],
    ],
  },
  veil: {
    behind: [['hat', mirrored('M0 5.6C12 5.6 11 20 11.4 26Q12 30 15 35Q6 38 0 33')]],
    front: [
      ['hat', mirrored('M0 5.6C10 5.6 11 16 10.8 22Q9.4 31 0 35L0 32Q8 28 7.6 18Q6.4 12.4 0 12')],
      [gold, mirrored('M0 11.4Q7 11.8 8.2 18Q8.6 28.4 0 32.8'), 0.9],
      [gold, cross(0, 8.4, 1.2), 0.8],
    ],
  },
  hood: {
    behind: [['hat', mirrored('M0 2Q12 9 12 24L14 33L0 35')]],
    front: [
      ['hat', mirrored('M0 2Q11.4 8.6 11.6 24L9 31Q8.6 14 0 11.6')],
      [pearl, cross(0, 7.6, 1.8), 0.9],
    ],
  },
  turban: {
    front: [
      ['hat', mirrored('M0 3.6C12 3.6 13 13 8.2 16.4Q4 13.4 0 12.4')],
      ['#00000055', 'M0 12.4Q4 8 9 7.6M-9.6 12.6Q-3 6 5 4.6M-9 8.6Q-5 5.4-1 4M3.4 13.2Q7 11 10.4 11.4', 0.6],
      [jade, disc(0, 10.4, 1.5)],
    ],
  },
  cap: {
    front: [
      ['hat', 'M-8.4 14Q-9 3 2 3Q10 3 11.4 9Q9 9.6 7.4 8.4L8.4 14z'],
      [pearl, band(12.8, 2.4)],
    ],
  },
  brim: {
    front: [
      ['hat', mirrored('M0 2.6Q6.6 3 7 12L0 12')],
      [pearl, mirrored('M0 11.4L13.4 8Q11.4 14.4 0 14.4')],
      [gold, disc(0, 2.8, 1.2)],
    ],
  },
  tall: {
    front: [
      ['hat', mirrored('M0 2L7 2.6L8 14Q4 13 0 13')],
      [gold, `${arc(12.6)}M-3.4 3V11M3.4 3V11`, 1],
    ],
  },
  fan: {
    front: [
      ['hat', mirrored('M0 2Q7 2 12.6 4.6L8 13.6Q4 11.6 0 11.6')],
      [gold, 'M-11 5.6Q0 1.4 11 5.6M-7.8 12.2Q0 8.6 7.8 12.2', 1.1],
      [ruby, 'M-7 8.2Q0 5.4 7 8.2', 1.7, 3.56],
    ],
  },
  fur: {
    front: [
      ['robe', mirrored('M0 2.4Q6 3 7.4 11L0 11')],
      ['hat', mirrored('M0 8Q8 8 10 10Q11.4 13 9.4 15.4Q5 13.6 0 13.6')],
      ['#00000044', arc(12, 8), 1, 2],
    ],
  },
  laurel: {
    front: [
      [soot, 'M-8.6 15.4Q-6 9.4 0 9.4T8.6 15.4', 3.6, 2.72],
      ['#5fae5a', 'M-8.6 15.4Q-6 9.4 0 9.4T8.6 15.4', 2.8, 2.72],
    ],
  },
  diadem: {
    front: [
      ['hat', band(11.6, 2, 7.8)],
      [gold, 'M0 7.6L2 11 0 13.4-2 11z'],
      [pearl, mirrored('M8.2 23L8.2 26'), 1.8, 2],
    ],
  },
  kerchief: {
    behind: [['hat', 'M7 13L14 15 12 18 13.4 23 8 18z']],
    front: [
      ['hat', mirrored('M0 6.4Q9.4 6.4 8.6 15.6Q4 13 0 13')],
      [pearl, arc(11.6, 6), 0.9, 2.4],
      [gold, disc(-8.2, 23, 1.2)],
    ],
  },
} satisfies Record<string, Part>;
