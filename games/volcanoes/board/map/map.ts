import { neighbours, opposite, tileName, tileNames } from '../../tiles.ts';
import { flight, type Picture } from '../picture.ts';
import type { OnPoint, Projection } from '../projection.ts';
import { centre, coordinates, doorway, linesThrough, mapHeight, mapWidth, outline, seams } from './hemispheres.ts';
import { addCaption, addLegend } from './margins.ts';
import { add, addAt } from './svg.ts';
import { addTile } from './tile.ts';
import './map.css';
import './marks.css';

function addOutline(layer: Element, tile: number, className: string): void {
  add(layer, 'polygon', { class: className, points: coordinates(...outline(tile)) });
}

function drawPointer(layer: Element, tile: number): void {
  for (const neighbour of neighbours(tile)) addOutline(layer, neighbour, 'neighbour');
  addOutline(layer, opposite(tile), 'opposite');
  addOutline(layer, tile, 'pointed');
}

/** Lava flies from each volcano to its neighbours. Over a seam it is shown arriving, not crossing the page. */
function drawEruption(ground: Element, air: Element, { tiles, progress }: NonNullable<Picture['eruption']>): void {
  const flown = Math.min(1, progress / flight);
  const opacity = Math.min(1, (1 - progress) / (1 - flight));
  for (const tile of tiles) {
    add(ground, 'polygon', { class: 'erupting', points: coordinates(...outline(tile)), opacity });
    add(addAt(air, centre(tile), 'blast'), 'circle', { r: 14 + 36 * flown, opacity: 1 - flown ** 2 });
    for (const neighbour of neighbours(tile)) {
      const leaving = flown < 0.5;
      const [x, y] = leaving ? centre(tile) : doorway(neighbour, tile);
      const [toX, toY] = leaving ? doorway(tile, neighbour) : centre(neighbour);
      const part = 2 * flown - (leaving ? 0 : 1);
      add(air, 'circle', { class: 'lava', cx: x + (toX - x) * part, cy: y + (toY - y) * part, r: 6 * opacity });
    }
  }
}

/** Where a path crosses a seam, both ends of the break carry the same letter. */
function drawPaths(ground: Element, air: Element, paths: Picture['paths']): void {
  let crossings = 0;
  for (const { tiles, reached } of paths) {
    const lines = linesThrough(tiles.slice(0, reached));
    const group = add(ground, 'g', { class: 'path', 'data-path': tiles.slice(0, reached).map(tileName).join(' ') });
    const ends = tiles.slice(0, reached).filter((_, step) => step === 0 || step === tiles.length - 1);
    for (const className of ['casing', 'trail']) {
      for (const line of lines) add(group, 'polyline', { class: className, points: coordinates(...line) });
      for (const end of ends) add(addAt(group, centre(end), className), 'circle', { r: 14 });
    }
    for (const [index, line] of lines.slice(1).entries()) {
      const letter = String.fromCharCode(65 + crossings++);
      for (const spot of [lines[index]?.at(-1), line[0]]) {
        const crossing = addAt(air, spot ?? [0, 0], 'crossing');
        add(crossing, 'circle', { r: 11 });
        add(crossing, 'text', {}, letter);
      }
    }
  }
}

export function mountMap(parent: HTMLElement, onPoint: OnPoint): Projection {
  const map = add(parent, 'svg', {
    class: 'map',
    viewBox: `0 0 ${mapWidth} ${mapHeight}`,
    role: 'img',
    'aria-label': 'Flat map of all 80 tiles',
  });
  const [grounds, marks, labels, air] = [add(map, 'g'), add(map, 'g'), add(map, 'g'), add(map, 'g')];
  const tiles = tileNames.map((name, index) => {
    const tile = addTile(grounds, labels, outline(index), centre(index), name);
    tile.ground.dataset.tile = name;
    tile.ground.addEventListener('pointerenter', () => onPoint(index));
    return tile;
  });
  // A finger leaves as soon as it lifts, so its tile stays marked until the next touch.
  grounds.addEventListener('pointerleave', ({ pointerType }) => pointerType !== 'touch' && onPoint(undefined));
  map.addEventListener('pointerdown', ({ target }) => target === map && onPoint(undefined));
  for (const { across, spot, tilt } of seams) add(addAt(labels, spot, 'seam', tilt), 'text', {}, tileName(across));
  addLegend(map);
  const showCaption = addCaption(map);

  function show(picture: Picture, pointed: number | undefined): void {
    const onPath = picture.paths.flatMap((path) => path.tiles.slice(0, path.reached));
    for (const [index, look] of picture.tiles.entries()) {
      tiles[index]?.paint(look, onPath.includes(index));
    }
    marks.replaceChildren();
    air.replaceChildren();
    if (picture.eruption) drawEruption(marks, air, picture.eruption);
    if (picture.lastMove !== undefined) addOutline(marks, picture.lastMove, 'last-move');
    if (pointed !== undefined) drawPointer(marks, pointed);
    drawPaths(marks, air, picture.paths);
    showCaption(picture.tiles, pointed);
  }

  return {
    show,
    locate: (tile) => [{ element: map, outline: outline(tile).map(([x, y]) => ({ x, y })) }],
    destroy: () => map.remove(),
  };
}
