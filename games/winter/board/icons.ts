import type { Gear } from '../gear.ts';

/** A filled shape with a dark outline; or, given a width, a line with none. */
export type Layer = [colour: string, path: string, width?: number];

const [ink, white, steel, iron] = ['#12161b', '#f4f6f8', '#d3dae1', '#8e99a5'];
const [wood, red, yellow, olive] = ['#c98b4e', '#e5483c', '#ffd84a', '#93a653'];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

const gear: Record<Gear, Layer[]> = {
  machete: [
    [steel, 'M-4.5 2L4-7.5 8.5-9Q9.5-1-1.5 5z'],
    [wood, 'M-9 6.5l4.5-4.5 3 3-4.5 4.5z'],
  ],
  shotgun: [
    [steel, 'M-3-4.5H9.5v5H-3z'],
    [ink, 'M0-2h9.5', 0.9],
    ['#c2563a', 'M-9.5 0l6-4H-1v4.5l-7 5.5zM2 .5h5.5v3H2z'],
  ],
  pistol: [
    [iron, 'M-6-2h5.5l-1.5 9h-5.5z'],
    [steel, 'M-7-6H8v4.8H-7z'],
    [steel, 'M-.5 2.2h3V-1', 1.3],
  ],
  huntingRifle: [
    [steel, 'M0-1.5L8.5-10 10-8.5 1.5 0z'],
    [wood, 'M-10 6l6-4.5 6-6L4.5-2l-6.5 6-4 6z'],
    ['#7fd4f0', 'M-6.5-2.5l6-6 2.3 2.3-6 6z'],
  ],
  snowshoes: [
    [wood, 'M-4.8-9c5.5 0 5 10 0 18-5-8-5.5-18 0-18zM4.8-9c5.5 0 5 10 0 18-5-8-5.5-18 0-18z'],
    [white, 'M-7-4.5h4.4M-7-1h4.4M-4.8-7V3M2.6-4.5H7M2.6-1H7M4.8-7V3', 1],
  ],
  backpack: [
    ['#66763a', 'M-3-9h6v4h-6zM-9 0H9v7H-9z'],
    [olive, 'M-6.5-2q0-5 5-5h3q5 0 5 5V9h-13z'],
    ['#dccf9a', 'M-3.5 1.5h7v5h-7z'],
  ],
  radiationSuit: [
    [yellow, 'M-4-9h8l1 4 4.5 3v6H6v5.5H-6V4h-3.5v-6L-5-5z'],
    [ink, 'M-2-6h4', 2.4],
    [ink, 'M0 2.5l-2.2-4h4.4zM0 2.5h4.4l-2.2 4zM0 2.5h-4.4l2.2 4z', 0],
  ],
  firstAidKit: [
    [white, 'M-8.5-5h5v-3h7v3h5V8h-17z'],
    [red, 'M0-1.5v6M-3 1.5h6', 3],
  ],
  molotov: [
    ['#4fae86', 'M-2-4h3v3l3 2.5v8h-9v-8L-2-1z'],
    ['#ff8a2a', 'M-1.5-4Q-3-9 2-10q-.5 2 5 1Q6-3-1.5-4z'],
    [white, 'M-3 5h5', 2.4],
  ],
  ninjaOutfit: [
    ['#7a68b8', `M5-4l5-4v8z${disc(-1.5, 0, 8)}`],
    ['#f2d7b6', 'M-7.5-3h12v4.5h-12z'],
    [ink, 'M-5.5-1l2 .5M2.5-1l-2 .5', 1.5],
  ],
  energyDrink: [
    ['#25c3dd', 'M-3.5-9h7L5-7V7L3.5 9h-7L-5 7V-7z'],
    [white, 'M2-7l-5.5 8H0l-2 6 5.5-8H0z', 0],
  ],
  metalDetector: [
    [steel, 'M-3 4L4-9h5v2.5H5.5L-.5 5z'],
    ['#f08fc0', 'M-9.5 6a6.5 3.3 0 1 0 13 0a6.5 3.3 0 1 0-13 0z'],
    [ink, 'M-5.5 6h5', 1.5],
  ],
  megaphone: [
    [iron, 'M-5 2h4v7h-4z'],
    [white, 'M-9-3.5h5L6-8.5v15L-4 2.5h-5z'],
    [red, 'M5.5-9H9V7H5.5z'],
  ],
  grenade: [
    [steel, 'M-3-9h6l5.5 6-1.5 2-5-4.5h-5z'],
    [olive, disc(-0.5, 2.5, 6.5)],
    [ink, 'M-6.5.5h12M-6.5 4.5h12M-2.5-3.5v12M1.5-3.5v12', 0.9],
  ],
  adrenaline: [
    [steel, 'M-9.5 9l5-6L-3 4.5zM3-5l2.5-2.5L4-9l1-1 5 5-1 1-1.5-1.5L5-3z'],
    ['#ff6f9d', 'M-6.5 1.5l8-8 5 5-8 8z'],
    [white, 'M-3 1l4-4', 1.3],
  ],
};

const radioCase = 'M-8.5-3.5h11L7-10l1.5 1-3.5 5.5h3.5V8h-17z';

/** Our icons, each from -10 to 10. `currentColor` is the seat's. */
export const icons = {
  ...gear,
  food: [
    ['#d9cfae', 'M-6.5-6v12c0 3.5 13 3.5 13 0V-6z'],
    ['#a8433a', 'M-6.5-2q6.5 3 13 0v5.5q-6.5 3-13 0z', 0],
    ['#f1ead3', 'M-6.5-6a6.5 2.4 0 1 0 13 0a6.5 2.4 0 1 0-13 0z'],
  ],
  junk: [
    [
      '#98a4af',
      'M-2-8h4l.5 2.5 2 1L7-5.5l2 3.5-2 1.5v1L9 2 7 5.5l-2.5-1-2 1L2 8h-4l-.5-2.5-2-1-2.5 1L-9 2l2-1.5v-1L-9-2l2-3.5 2.5 1 2-1z',
    ],
    [ink, disc(0, 0, 2.6), 0],
  ],
  flag: [
    ['currentColor', 'M-5-9.5H9L5.5-5 9-.5H-5z'],
    [white, 'M-7-10h2v20h-2z'],
  ],
  radio: [
    ['#b98cf2', radioCase],
    [ink, disc(-3.5, 2.2, 3), 0],
    [white, 'M2 .5h4M2 4h4', 1.6],
  ],
  coldRadio: [['#615a74', radioCase]],
  fire: [
    ['#ff6a24', 'M0-10Q1-5 4-3l1.5-3C11 2 8 9.5 0 9.5S-10 2-6-4l2 2.5Q-4-7 0-10z'],
    [yellow, 'M0-2c6 5 5 10.5 0 10.5S-6 3 0-2z', 0],
  ],
  wall: [
    ['#b9806a', 'M-8-6H8V6H-8z'],
    [ink, 'M-8 0H8M0-6v6M-4 0v6M4 0v6', 0.9],
  ],
  skull: [
    ['currentColor', 'M-4.5 8V4.5C-12 0-8-8.5 0-8.5S12 0 4.5 4.5V8z'],
    [ink, `${disc(-3.3, -1, 2.3)}${disc(3.3, -1, 2.3)}M-2 5h1v3h-1zM1 5h1v3H1z`, 0],
  ],
} satisfies Record<string, Layer[]>;

export type IconName = keyof typeof icons;
