import { colours } from '../../levels.ts';
import { neighbours, opposite, tileName } from '../../tiles.ts';
import type { TileLook } from '../picture.ts';
import { coordinates, mapHeight, mapWidth, type Spot } from './hemispheres.ts';
import { add, addAt } from './svg.ts';
import { addTile } from './tile.ts';

const empty: TileLook = { owner: undefined, level: 0, size: 0, dormant: false, fate: undefined };

const key: [meaning: string, look: Partial<TileLook>, outlined?: boolean][] = [
  [`${colours[0]}, level 1`, { owner: 0, level: 1, size: 1 }],
  [`${colours[1]}, level 3`, { owner: 1, level: 3, size: 3 }],
  ['Dormant', { owner: 0, level: 4, size: 4, dormant: true }],
  ['Just erupted', { owner: 1, level: 4, size: 4, dormant: true, fate: 'erupted' }],
  ['Just destroyed', { fate: 'destroyed' }],
  ['Last move', {}, true],
];

const swatch: Spot[] = [
  [-14, -14],
  [14, -14],
  [14, 14],
  [-14, 14],
];

/** Explains the marks, in the map's bottom left corner. */
export function addLegend(map: Element): void {
  for (const [row, [meaning, look, outlined]] of key.entries()) {
    const entry = addAt(map, [40, mapHeight - 8 - 33 * (key.length - row - 0.5)], 'legend');
    addTile(entry, entry, swatch, [0, 0], '').paint({ ...empty, ...look });
    if (outlined)
      add(entry, 'polygon', { class: 'last-move', points: coordinates(...swatch), transform: 'scale(.85)' });
    add(entry, 'text', { class: 'meaning', x: 25 }, meaning);
  }
}

function contents({ owner, level, dormant }: TileLook): string {
  return owner === undefined ? 'Empty' : `${colours[owner]}, ${dormant ? 'dormant' : `level ${level}`}`;
}

/** Tells of the tile that is pointed at, in the map's top right corner. */
export function addCaption(map: Element): (tiles: readonly TileLook[], pointed: number | undefined) => void {
  const caption = addAt(map, [mapWidth - 10, 24], 'caption');
  const rows = [0, 1, 2, 3].map((row) => add(caption, 'text', { y: 22 * row }));
  return (tiles, pointed) => {
    const lines =
      pointed === undefined
        ? ['North and south', 'Point at a tile to see', 'its neighbours and', 'its opposite.']
        : [
            `${tileName(pointed)}, index ${pointed}`,
            contents(tiles[pointed] ?? empty),
            `Beside ${neighbours(pointed).map(tileName).join(', ')}`,
            `Opposite ${tileName(opposite(pointed))}`,
          ];
    for (const [row, text] of rows.entries()) text.textContent = lines[row] ?? '';
  };
}
