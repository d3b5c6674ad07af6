import type { County, Office, Route } from '../schema.ts';
import { type Province, provinces, type Role } from '../vocabulary.ts';

/** A province's counties: each with its development, and the fewest seats whose map has it. */
const counties: Record<Province, [name: string, development: number, seats: number][]> = {
  Thrace: [
    ['Adrianople', 3, 2],
    ['Gallipoli', 3, 2],
    ['Selymbria', 2, 2],
    ['Mesembria', 2, 2],
    ['Philippopolis', 2, 4],
    ['Ainos', 2, 5],
  ],
  Samos: [
    ['Smyrna', 4, 2],
    ['Ephesus', 3, 2],
    ['Pergamon', 2, 2],
    ['Chios', 1, 2],
    ['Sardis', 3, 3],
    ['Miletus', 2, 5],
  ],
  Paphlagonia: [
    ['Sinope', 3, 2],
    ['Kastamon', 3, 2],
    ['Amastris', 2, 2],
    ['Gangra', 2, 2],
    ['Herakleia', 2, 4],
    ['Ankyra', 3, 5],
  ],
  Seleucia: [
    ['Tarsus', 4, 3],
    ['Attaleia', 3, 3],
    ['Korykos', 2, 3],
    ['Anemourion', 1, 3],
    ['Ikonion', 3, 5],
  ],
  Chaldia: [
    ['Trebizond', 4, 4],
    ['Kerasous', 2, 4],
    ['Koloneia', 2, 4],
    ['Paipert', 2, 4],
    ['Rhizaion', 2, 5],
  ],
};

const routes: Route[] = [
  { name: 'Aegean Run', termini: ['Gallipoli', 'Smyrna'] },
  { name: 'Euxine Run', termini: ['Mesembria', 'Sinope'] },
  { name: 'Bosporus Run', termini: ['Selymbria', 'Amastris'] },
  { name: 'Spice Run', termini: ['Chios', 'Attaleia'] },
  { name: 'Silk Road', termini: ['Tarsus', 'Trebizond'] },
  { name: 'Royal Road', termini: ['Sardis', 'Ankyra'] },
];

const capital: [title: string, role: Role, seats: number][] = [
  ['Patriarch', 'churchLeader', 2],
  ['Director', 'scholar', 2],
  ['General', 'general', 2],
  ['Admiral', 'admiral', 2],
  ['Guildmaster', 'merchant', 2],
  ['Chancellor', 'notable', 2],
  ['Senator', 'notable', 4],
  ['Banker', 'merchant', 5],
];

export type Post = Pick<Office, 'title' | 'role' | 'province'>;

export interface WorldMap {
  provinces: Province[];
  counties: County[];
  routes: Route[];
  /** The offices to fill: the governors, and then the capital. */
  posts: Post[];
}

/** The empty map for this many seats. */
export function mapFor(seats: number): WorldMap {
  const cut = provinces.flatMap((province) =>
    counties[province]
      .filter(([, , fewest]) => seats >= fewest)
      .map(([name, development]): County => {
        return { name, province, development, estates: Array(seats).fill(0), castle: null, barracks: null };
      }),
  );
  const present = provinces.filter((province) => cut.some((county) => county.province === province));
  return {
    provinces: present,
    counties: cut,
    routes: structuredClone(
      routes.filter(({ termini }) => termini.every((end) => cut.some(({ name }) => name === end))),
    ),
    posts: [
      ...present.map((province): Post => ({ title: `Governor of ${province}`, role: 'governor', province })),
      ...capital.filter(([, , fewest]) => seats >= fewest).map(([title, role]) => ({ title, role, province: null })),
    ],
  };
}
