import type { Seat } from '../kit/game.ts';
import type { Fire, Flag, Pile, Radio, Survivor, Tile, View, Wall, Zombie } from './schema.ts';
import { isOnMap } from './tiles.ts';

/** A survivor or a zombie. */
export type Unit = Survivor | Zombie;

/** The characters of `view.terrain`. */
export const terrains = { snow: '.', floor: '_', fog: '?' } as const;

/** For the short lists. The long ones have a search each, since code that sees one shape of object is far quicker. */
function onTile<T extends Tile>(list: readonly T[], { x, y }: Tile): T | undefined {
  for (const thing of list) if (thing.x === x && thing.y === y) return thing;
  return undefined;
}

/** Whether a unit is a survivor, and not a zombie. */
export function isSurvivor(unit: Unit): unit is Survivor {
  return 'seat' in unit;
}

/** A survivor's seat, or null for a zombie. */
export function seatOf(unit: Unit): Seat | null {
  return isSurvivor(unit) ? unit.seat : null;
}

/** The survivors of one seat, by id. */
export function survivorsOf(view: View, seat: Seat): Survivor[] {
  return view.survivors.filter((survivor) => survivor.seat === seat);
}

/** The survivor with this id, of either seat. */
export function survivorById(view: View, id: number): Survivor | undefined {
  return view.survivors.find((survivor) => survivor.id === id);
}

/** What a tile is made of. A tile out of sight, or off the map, is `'fog'`. */
export function terrainAt(view: View, { x, y }: Tile): keyof typeof terrains {
  const mark = view.terrain[y]?.[x];
  return mark === terrains.snow ? 'snow' : mark === terrains.floor ? 'floor' : 'fog';
}

/** The survivor or zombie on a tile. */
export function unitAt(view: View, { x, y }: Tile): Unit | undefined {
  return (
    view.survivors.find((unit) => unit.x === x && unit.y === y) ??
    view.zombies.find((unit) => unit.x === x && unit.y === y)
  );
}

/** The wall on a tile. */
export function wallAt(view: View, { x, y }: Tile): Wall | undefined {
  return view.walls.find((wall) => wall.x === x && wall.y === y);
}

/** The food, junk and gear on a tile. */
export function pileAt(view: View, { x, y }: Tile): Pile | undefined {
  return view.piles.find((pile) => pile.x === x && pile.y === y);
}

/** The radio on a tile. */
export function radioAt(view: View, tile: Tile): Radio | undefined {
  return onTile(view.radios, tile);
}

/** The fire on a tile. */
export function fireAt(view: View, tile: Tile): Fire | undefined {
  return onTile(view.fires, tile);
}

/** A seat's flag, unless it is being carried. */
export function flagOf(view: View, seat: Seat): Flag | undefined {
  return view.flags.find((flag) => flag.seat === seat);
}

/** Whether a unit could step here: the tile is on the map, with no wall or unit that the view shows. */
export function isFree(view: View, tile: Tile): boolean {
  return isOnMap(tile) && !unitAt(view, tile) && !wallAt(view, tile);
}

/** Whether a new wall could go here: the tile is free, and has no pile, radio, fire or flag. */
export function isBare(view: View, tile: Tile): boolean {
  return (
    isFree(view, tile) && ![view.piles, view.radios, view.fires, view.flags].some((list) => onTile<Tile>(list, tile))
  );
}

export function setTerrain(view: View, { x, y }: Tile, mark: string): void {
  const row = view.terrain[y] ?? '';
  view.terrain[y] = row.slice(0, x) + mark + row.slice(x + 1);
}
