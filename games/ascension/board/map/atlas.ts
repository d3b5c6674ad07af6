// The world is about 720 by 310 units, north up. A county's name and slots take up to 80 by 32 around its site.
import type { Province } from '../../vocabulary.ts';

export type Point = readonly [x: number, y: number];
export type Landmass = 'europe' | 'asia' | 'chios';

export interface Site {
  at: Point;
  land: Landmass;
  province: Province;
}

function sitesIn(province: Province, land: Landmass, points: Record<string, Point>): [string, Site][] {
  return Object.entries(points).map(([name, at]) => [name, { at, land, province }]);
}

export const sites: ReadonlyMap<string, Site> = new Map([
  ...sitesIn('Thrace', 'europe', { Philippopolis: [46, 56], Mesembria: [184, 22], Adrianople: [130, 52] }),
  ...sitesIn('Thrace', 'europe', { Selymbria: [190, 83], Ainos: [30, 98], Gallipoli: [110, 105] }),
  ...sitesIn('Samos', 'asia', { Pergamon: [198, 169], Smyrna: [196, 208], Sardis: [283, 197] }),
  ...sitesIn('Samos', 'asia', { Ephesus: [222, 242], Miletus: [236, 278] }),
  ...sitesIn('Samos', 'chios', { Chios: [72, 198] }),
  ...sitesIn('Paphlagonia', 'asia', { Herakleia: [312, 104], Amastris: [366, 68], Sinope: [456, 48] }),
  ...sitesIn('Paphlagonia', 'asia', { Kastamon: [446, 90], Gangra: [434, 128], Ankyra: [344, 139] }),
  ...sitesIn('Seleucia', 'asia', { Attaleia: [344, 242], Ikonion: [424, 210], Anemourion: [436, 272] }),
  ...sitesIn('Seleucia', 'asia', { Korykos: [506, 238], Tarsus: [570, 203] }),
  ...sitesIn('Chaldia', 'asia', { Kerasous: [526, 98], Trebizond: [606, 80], Rhizaion: [684, 50] }),
  ...sitesIn('Chaldia', 'asia', { Koloneia: [540, 138], Paipert: [664, 122] }),
]);

/** Points in the lands around the empire. What is nearer to one of them than to any county is not part of it. */
export const marches: Record<Landmass, readonly Point[]> = {
  europe: [
    [-44, 50],
    [-50, 104],
    [30, -6],
    [110, -14],
    [190, -26],
  ],
  asia: [
    [664, 226],
    [690, 196],
    [762, 130],
    [770, 50],
  ],
  chios: [],
};

/** The centre of each governor's plaque. */
export const plaques: Record<Province, Point> = {
  Thrace: [70, 18],
  Samos: [70, 250],
  Paphlagonia: [440, 169],
  Seleucia: [566, 288],
  Chaldia: [662, 172],
};

export const constantinople: Point = [240, 98];

function points(text: string): Point[] {
  return text
    .trim()
    .split(/\s+/)
    .map((pair): Point => [Number(pair.split(',')[0]), Number(pair.split(',')[1])]);
}

export const coasts: Record<Landmass, readonly Point[]> = {
  europe: points(`-400,-300 300,-300 262,-60 240,-20 232,6 236,22 226,36 230,54 240,70 251,82 250,104 232,109 206,106
    180,108 164,116 148,128 124,138 104,148 96,144 104,132 86,126 66,122 44,120 20,122 2,116 -16,126 -8,146 -26,140
    -34,156 -52,134 -70,150 -52,196 -24,226 -30,256 -64,250 -56,300 -110,320 -150,240 -220,150 -400,60`),
  asia: points(`259,84 282,82 304,76 318,58 346,46 384,42 410,32 440,26 462,18 476,26 496,34 506,54 530,66 560,62
    590,52 622,50 642,36 680,30 716,20 740,-10 724,-60 660,-120 660,-300 1100,-300 1100,600 610,600 640,380 648,300
    642,262 650,240 634,232 612,242 584,238 560,248 540,264 508,270 486,286 456,298 420,298 392,286 372,270 344,266
    324,272 314,290 286,300 250,300 222,302 196,298 186,286 192,270 174,258 178,240 158,230 142,222 144,208 156,198
    152,186 160,178 146,172 122,172 118,158 136,146 158,138 184,140 208,134 238,138 262,132 250,126 274,118 258,108`),
  chios: points('34,184 52,176 78,174 104,180 114,194 112,212 94,222 70,224 46,220 32,206'),
};

/** Islands that are no part of the game: Rhodes, Crete, Cyprus and a few of the Cyclades. */
export const islets: readonly (readonly Point[])[] = [
  '8,196 16,192 20,202 12,208',
  '20,280 30,277 33,285 24,289',
  '64,284 74,281 77,290 68,293',
  '100,280 108,278 110,285 102,287',
  '178,322 194,314 198,322 184,334',
  '-10,346 30,342 70,348 116,348 112,360 60,366 20,360 -12,358',
  '450,336 484,326 520,324 556,312 532,334 510,350 472,356 452,350',
].map(points);

export const rivers: readonly (readonly Point[])[] = [
  '-40,20 10,34 60,36 88,56 84,82 72,102 70,124',
  '470,190 392,184 384,156 392,112 410,108 490,112 494,70 500,44',
  '330,214 296,226 270,222 266,256 224,260 186,266',
  '700,190 640,196 622,212 610,242',
].map(points);

export const ranges: readonly Point[] = points(`316,170 328,176 300,250 290,262 382,222 470,204 482,196 496,204
  510,180 524,174 684,216 698,208 706,224 676,250 692,262 706,96 -20,70 -30,84`);

export const seas: readonly { name: string; at: Point }[] = [
  { name: 'Black Sea', at: [570, 26] },
  { name: 'Aegean', at: [36, 144] },
];

/** A trade route: a path, the points where it meets each terminus, and where its name goes. */
export interface Lane {
  path: string;
  ends: Record<string, Point>;
  label: Point;
}

export const lanes: Record<string, Lane> = {
  'Aegean Run': {
    path: 'M104 140C78 156 100 166 118 182S126 206 143 213',
    ends: { Gallipoli: [104, 140], Smyrna: [143, 213] },
    label: [62, 166],
  },
  'Euxine Run': {
    path: 'M234 20C290 0 370 4 420 29',
    ends: { Mesembria: [234, 20], Sinope: [420, 29] },
    label: [324, 21],
  },
  'Bosporus Run': {
    path: 'M233 62C260 46 296 42 326 54',
    ends: { Selymbria: [233, 62], Amastris: [326, 54] },
    label: [282, 42],
  },
  'Spice Run': {
    path: 'M108 216C150 232 140 300 200 306S330 310 340 269',
    ends: { Chios: [108, 216], Attaleia: [340, 269] },
    label: [132, 303],
  },
  'Silk Road': {
    path: 'M574 180C580 156 602 136 604 105',
    ends: { Tarsus: [574, 180], Trebizond: [604, 105] },
    label: [626, 149],
  },
  'Royal Road': {
    path: 'M290 174C284 160 288 144 298 136',
    ends: { Sardis: [290, 174], Ankyra: [298, 136] },
    label: [255, 151],
  },
};
