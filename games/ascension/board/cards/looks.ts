import type { Character } from '../../content-schema.ts';
import type { Role } from '../../vocabulary.ts';
import type { headdresses } from './headdresses.ts';
import type { beards, hairs, robes } from './portrait-parts.ts';

export const dyes = {
  black: '#332a31',
  brown: '#6b4226',
  auburn: '#a2481f',
  blond: '#d8a24a',
  grey: '#9a9698',
  white: '#efe9dc',
  red: '#b52a30',
  blue: '#2a56a5',
  green: '#2c7448',
  purple: '#6d2c7e',
  teal: '#1d7780',
  saffron: '#e0902b',
  rose: '#d9788a',
};
type Dye = keyof typeof dyes;

export const skins = { fair: '#f5d3b0', olive: '#e3b584', tan: '#c8905e', dark: '#a06c44' };

export type Look = [
  skin: keyof typeof skins,
  hair: keyof typeof hairs,
  hairDye: Dye,
  beard: keyof typeof beards,
  headdress: keyof typeof headdresses,
  hatDye: Dye,
  robe: keyof typeof robes,
  robeDye: Dye,
];

const byName = new Map<string, Look>([
  ['Basil Tornikes', ['olive', 'short', 'black', 'short', 'helmet', 'red', 'armour', 'red']],
  ['Anna Synadene', ['fair', 'coiled', 'black', 'none', 'crown', 'purple', 'jewels', 'purple']],
  ['Photios Xeros', ['olive', 'long', 'white', 'long', 'mitre', 'white', 'vestment', 'red']],
  ['Zoe Melissene', ['tan', 'braids', 'black', 'none', 'turban', 'teal', 'jewels', 'blue']],
  ['Manuel Kontos', ['tan', 'short', 'grey', 'short', 'cap', 'blue', 'cloak', 'blue']],
  ['Irene Kamatera', ['fair', 'long', 'brown', 'none', 'veil', 'green', 'habit', 'saffron']],
  ['Isaac Maleinos', ['olive', 'short', 'brown', 'forked', 'tall', 'green', 'cloak', 'green']],
  ['Euphemia Chiotissa', ['olive', 'short', 'white', 'none', 'veil', 'white', 'habit', 'blue']],
  ['Leo Dokeianos', ['fair', 'curly', 'auburn', 'short', 'none', 'red', 'armour', 'black']],
  ['Theodora Gabraina', ['olive', 'long', 'auburn', 'none', 'fan', 'white', 'jewels', 'red']],
  ['Symeon Kalos', ['tan', 'bald', 'white', 'forked', 'none', 'black', 'kaftan', 'blue']],
  ['Demetrios Raoul', ['fair', 'long', 'blond', 'pointed', 'brim', 'blue', 'kaftan', 'teal']],
  ['Maria Kourtikina', ['fair', 'braids', 'blond', 'none', 'diadem', 'red', 'jewels', 'rose']],
  ['George Phokas', ['tan', 'short', 'black', 'moustache', 'plume', 'red', 'armour', 'purple']],
  ['Neilos Stoudites', ['olive', 'short', 'grey', 'long', 'hood', 'black', 'habit', 'black']],
  ['Helena Zarida', ['dark', 'coiled', 'black', 'none', 'diadem', 'white', 'cloak', 'green']],
  ['Gregory Taronas', ['olive', 'long', 'black', 'moustache', 'fur', 'brown', 'kaftan', 'red']],
  ['Eudokia Mouzala', ['fair', 'long', 'brown', 'none', 'laurel', 'green', 'cloak', 'purple']],
  ['Romanos Chrysos', ['tan', 'short', 'black', 'pointed', 'turban', 'white', 'kaftan', 'saffron']],
  ['Kosmas Tzanites', ['dark', 'short', 'black', 'short', 'kerchief', 'red', 'armour', 'saffron']],
]);

const byRole: Record<Role, Look> = {
  governor: ['olive', 'short', 'grey', 'short', 'tall', 'red', 'cloak', 'red'],
  churchLeader: ['tan', 'long', 'grey', 'long', 'mitre', 'purple', 'vestment', 'purple'],
  scholar: ['fair', 'bald', 'brown', 'pointed', 'none', 'brown', 'habit', 'teal'],
  general: ['tan', 'short', 'brown', 'moustache', 'helmet', 'blue', 'armour', 'blue'],
  admiral: ['olive', 'short', 'black', 'pointed', 'cap', 'teal', 'cloak', 'teal'],
  merchant: ['olive', 'short', 'brown', 'short', 'turban', 'saffron', 'kaftan', 'green'],
  notable: ['olive', 'curly', 'black', 'none', 'none', 'red', 'jewels', 'blue'],
};

/** How a character is drawn. One whose name is not known here is dressed for its first role. */
export function lookOf({ name, roles }: Pick<Character, 'name' | 'roles'>): Look {
  return byName.get(name) ?? byRole[roles[0] ?? 'notable'];
}
