import { type Unit, unitAt, wallAt } from './contents.ts';
import { weaponFacts } from './costs.ts';
import type { Weapon } from './gear.ts';
import type { Tile, View, Wall } from './schema.ts';
import { distance, isOnMap, tileOf } from './tiles.ts';

/** The units and walls that an attack or a blast would damage. */
export interface Hits {
  units: Unit[];
  walls: Wall[];
}

/** Whether a weapon fires bullets, which walls stop. */
export function isGun(weapon?: Weapon): boolean {
  return weaponFacts(weapon).range > 1;
}

/** The tiles that the straight line between two tiles' centres passes through, after `from` and up to `to`. */
export function lineOfFire(from: Tile, to: Tile): Tile[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const tiles: Tile[] = [];
  for (let [columns, rows] = [0, 0]; columns < across || rows < down; ) {
    // Which edge of this tile the line meets first. At 0 it leaves by the corner.
    const lead = (2 * columns + 1) * down - (2 * rows + 1) * across;
    if (lead <= 0) columns++;
    if (lead >= 0) rows++;
    tiles.push({ x: from.x + columns * stepX, y: from.y + rows * stepY });
  }
  return tiles;
}

/** Whether a bullet gets from one tile to another: it enters no wall, and squeezes between no two that touch. */
export function hasClearShot(view: View, from: Tile, to: Tile): boolean {
  let last = from;
  for (const tile of lineOfFire(from, to)) {
    if (wallAt(view, tile)) return false;
    const diagonal = distance(last, tile) === 2;
    if (diagonal && wallAt(view, { x: last.x, y: tile.y }) && wallAt(view, { x: tile.x, y: last.y })) return false;
    last = tile;
  }
  return true;
}

/** The tiles that a shotgun covers when it points at the neighbour `at`: that one, and the three beyond it. */
export function coneTiles(from: Tile, at: Tile): Tile[] {
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  const beyond = [
    { x: at.x + dy, y: at.y + dx },
    { x: at.x + dx, y: at.y + dy },
    { x: at.x - dy, y: at.y - dx },
  ];
  return [tileOf(at), ...beyond].filter(isOnMap);
}

/** The farthest tile that an attack may name. A shotgun is pointed at a neighbour. */
export function aimRange(weapon?: Weapon): number {
  return weapon === 'shotgun' ? 1 : weaponFacts(weapon).range;
}

/** What an attack from one tile at another would hit, friends included. Nothing, if it is out of range. */
export function attackHits(view: View, from: Tile, at: Tile, weapon?: Weapon): Hits {
  const range = distance(from, at);
  if (range === 0 || range > aimRange(weapon)) return { units: [], walls: [] };
  if (!isGun(weapon)) {
    const [unit, wall] = [unitAt(view, at), wallAt(view, at)];
    return { units: unit ? [unit] : [], walls: wall ? [wall] : [] };
  }
  const covered = weapon === 'shotgun' ? coneTiles(from, at) : [at];
  const units = covered.flatMap((tile) => unitAt(view, tile) ?? []);
  return { units: units.filter((unit) => hasClearShot(view, from, unit)), walls: [] };
}

/** What a grenade would hit: all on the tile where it lands, and on that tile's neighbours. */
export function blastHits(view: View, at: Tile): Hits {
  const near = (thing: Tile): boolean => distance(thing, at) <= 1;
  return { units: [...view.survivors, ...view.zombies].filter(near), walls: view.walls.filter(near) };
}
