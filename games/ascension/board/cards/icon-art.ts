import type { Building, CardKind, Resource, Role } from '../../vocabulary.ts';
import { chargeArt } from './charges.ts';
import { disc, hole, mirrored, star } from './paths.ts';

type Track = 'power' | 'stability';
type Holding = 'estate' | 'county' | 'province' | 'terminus' | 'route' | 'loyal';
type Sign = 'card' | 'event' | 'growth' | 'rounds' | 'bargain';
export type IconName = Resource | Building | CardKind | Role | Track | Holding | Sign;

/** From -10 to 10. A picture is outlined fills, then lines; a silhouette is one path in the colour of the text. */
export type IconArt =
  { fills: [colour: string, path: string][]; lines?: string } | { silhouette: string; scale?: number };

const [gold, steel, stone, ivory, crimson] = ['#f5c437', '#b4c0cc', '#cfc6b4', '#fbf3dc', '#d5392f'];
const emblem = (charge: keyof typeof chargeArt): IconArt => ({ silhouette: chargeArt[charge].body, scale: 1.15 });

export const iconArt: Record<IconName, IconArt> = {
  solidi: { fills: [[gold, disc(0, 0, 8.4)]], lines: `${disc(0, 0, 5.4)}M0-2V2` },
  manpower: {
    fills: [[steel, mirrored('M0-9.4Q7.6-5.6 7.6 1L8.2 8.8L3 7.4L3 4L5 3L5 .4L1.2 .4L1.2 4.6L0 5.4Z')]],
  },
  legitimacy: {
    fills: [
      ['#b365d6', 'M-7.6 5L-9-6-4-1.6 0-8.4 4-1.6 9-6 7.6 5z'],
      [gold, 'M-7.6 4.6H7.6V7.8H-7.6z'],
    ],
  },
  wards: {
    fills: [
      ['#3f86e0', 'M0-9.4C3-6 7.4-3 7.4 1.8a7.4 7.4 0 0 1-14.8 0C-7.4-3-3-6 0-9.4z'],
      ['#ffffff', disc(0, 1.8, 4) + hole(0, 1.8, 1.7)],
    ],
  },
  power: {
    fills: [
      [crimson, 'M-5.5-8H9L4.8-2.4 9 3.2H-5.5z'],
      [gold, 'M-7.6-9H-5.4V9.2H-7.6z'],
    ],
  },
  stability: {
    fills: [
      [ivory, 'M-4.4-6H4.4V6H-4.4z'],
      [ivory, 'M-7.6-9H7.6L6-5.8H-6zM-6 5.8H6L7.6 9H-7.6z'],
    ],
    lines: 'M-1.5-4V4M1.5-4V4',
  },
  castle: {
    fills: [
      [
        stone,
        'M-8-8.4H-4.2V-5.4H-1.9V-8.4H1.9V-5.4H4.2V-8.4H8V-2.4L6.4-1V8.6H2.4V4a2.4 2.4 0 0 0-4.8 0V8.6H-6.4V-1L-8-2.4z',
      ],
    ],
  },
  barracks: {
    fills: [
      [ivory, 'M-7-1H7L8.8 8H3L0 1.4-3 8H-8.8z'],
      ['#c8562f', 'M0-8.8Q3-4 8.6-1H-8.6Q-3-4 0-8.8z'],
    ],
  },
  card: {
    fills: [
      [ivory, 'M-6.4-8.8H6.4V8.8H-6.4z'],
      ['#a8446a', 'M0-4.6L3 0 0 4.6-3 0z'],
    ],
  },
  estate: {
    fills: [
      [ivory, 'M-7.2-8.2H7.2V1Q7.2 6.4 0 9Q-7.2 6.4-7.2 1z'],
      ['#a8446a', 'M0-8.2H7.2V0H0zM0 0V9Q-7.2 6.4-7.2 1V0z'],
    ],
  },
  county: { fills: [['#b9c47a', star(3, 9, 9)]] },
  province: { fills: [['#b9c47a', 'M-9-6L-3-8 3-6 9-8V6L3 8-3 6-9 8z']], lines: 'M-3-8V6M3-6V8' },
  terminus: emblem('anchor'),
  route: { silhouette: `M-5.6 4L4-5.6 5.6-4-4 5.6z${disc(-5.6, 5.6, 3.8)}${disc(5.6, -5.6, 3.8)}` },
  growth: { fills: [['#b9c47a', 'M0-9L8 0H3.6V8.6H-3.6V0H-8z']] },
  loyal: {
    fills: [
      ['#3aa5a0', 'M-8.2 8.8Q-8 1 0 1T8.2 8.8z'],
      ['#f0c79c', disc(0, -4, 4.7)],
    ],
  },
  rounds: {
    silhouette:
      'M-7-9H7V-6.8H5.6Q5.6-2.4 1.6 0Q5.6 2.4 5.6 6.8H7V9H-7V6.8H-5.6Q-5.6 2.4-1.6 0Q-5.6-2.4-5.6-6.8H-7zM-3.4-6.8Q-3.4-4.8-2.6-4H2.6Q3.4-4.8 3.4-6.8z',
  },
  bargain: { silhouette: 'M-9-6H2V-9.6L9.4-4.4 2 .6V-2.8H-9zM9 6H-2V9.6L-9.4 4.4-2-.6V2.8H9z' },
  event: {
    silhouette: `M-7.6 0L2-8.6-.6-3.4 9.8-9.8 3.4 .6 8.6-2 0 7.6A5.4 5.4 0 0 1-7.6 0z${hole(-3.8, 3.8, 2.4)}`,
  },
  development: {
    silhouette: 'M-1.2 6.6V2Q-9.4 2.4-9.4-6Q-2.4-6.4-.4-1.6Q0-9.4 9.4-9Q9.4-.2 1.2 .2V6.6H6.4V9.2H-6.4V6.6z',
  },
  influence: { silhouette: `M-3.4-9.8H3.4L5.8-6.6 2.6-3.6H-2.6L-5.8-6.6z${disc(0, 2.8, 7.2)}${hole(0, 2.8, 4.4)}` },
  aggression: {
    silhouette:
      'M-9.4-9.4L-5-8.6 5.4 2.6 7.4 .8 9 2.4 6.8 4.8 9.6 7.6 7.6 9.6 4.8 6.8 2.4 9 .8 7.4 2.6 5.4-8.6-5zM9.4-9.4L8.6-5-2.6 5.4-.8 7.4-2.4 9-4.8 6.8-7.6 9.6-9.6 7.6-6.8 4.8-9 2.4-7.4 .8-5.4 2.6 5-8.6z',
  },
  improvement: {
    silhouette: mirrored(
      'M0-10L1-9L1-7.2Q7.2-6.4 7.4 0L0 0ZM0 1.2L9.2 1.2L9.2 9L5.8 9L5.8 4.6Q4.6 2.6 3.4 4.6L3.4 9L1.3 9L1.3 4.6Q.8 3.5 0 3.5Z',
    ),
  },
  governor: emblem('key'),
  churchLeader: emblem('cross'),
  scholar: emblem('book'),
  general: emblem('sword'),
  admiral: emblem('ship'),
  merchant: emblem('scales'),
  notable: emblem('lily'),
};
