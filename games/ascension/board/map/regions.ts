import type { County, View } from '../../schema.ts';
import type { Province } from '../../vocabulary.ts';
import { type Landmass, lanes, marches, type Point, plaques, type Site, sites } from './atlas.ts';

export function siteOf(county: string): Site {
  const site = sites.get(county);
  if (!site) throw new RangeError(`the map has no place for ${county}`);
  return site;
}

export function provincesOf(counties: readonly County[]): Province[] {
  return [...new Set(counties.map(({ province }) => province))];
}

/** Moves a point a little, by its position alone, so that two regions bend their common border alike. */
function bend([x, y]: Point): string {
  const across = 1.8 * Math.sin(y * 0.16 + x * 0.05) + 0.9 * Math.sin(y * 0.41 - x * 0.23);
  const down = 1.6 * Math.sin(x * 0.13 - y * 0.04) + 0.8 * Math.sin(x * 0.37 + y * 0.19);
  return `${(x + across).toFixed(1)} ${(y + down).toFixed(1)}`;
}

/** An SVG path through the points, which wanders as a coast or a border does. */
export function wandering(points: readonly Point[], isClosed = false): string {
  const stops = isClosed ? [...points, ...points.slice(0, 1)] : points;
  const bent = stops.flatMap(([x, y], index) => {
    const [toX, toY] = stops[index + 1] ?? [x, y];
    const length = Math.max(1, Math.ceil(Math.hypot(toX - x, toY - y) / 4));
    return Array.from({ length }, (_, step) =>
      bend([x + ((toX - x) * step) / length, y + ((toY - y) * step) / length]),
    );
  });
  return `M${bent.join(' ')}${isClosed ? 'z' : ''}`;
}

/** A point that draws land to it: for a county of this province, or with null for no part of the empire. */
interface Pole {
  at: Point;
  province: Province | null;
}

/** A corner of a region, and the province beyond the edge that starts there. */
interface Corner {
  at: Point;
  beyond: Province | null;
}

/** Distances north and south count for more, which makes regions as wide and low as their labels. */
function distance([x, y]: Point, [toX, toY]: Point): number {
  return (toX - x) ** 2 + 3 * (toY - y) ** 2;
}

/** The part of a convex region that is nearer to `own` than to `other`. */
function nearerPart(corners: readonly Corner[], own: Point, other: Pole): Corner[] {
  const lead = (point: Point): number => distance(point, other.at) - distance(point, own);
  return corners.flatMap((corner, index) => {
    const [from, to] = [corner.at, (corners[(index + 1) % corners.length] as Corner).at];
    const isKept = lead(from) >= 0;
    if (isKept === lead(to) >= 0) return isKept ? [corner] : [];
    const part = lead(from) / (lead(from) - lead(to));
    const at: Point = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
    return isKept ? [corner, { at, beyond: other.province }] : [{ at, beyond: corner.beyond }];
  });
}

/** A county's land, before it is cut off at the coast. */
export interface Region extends Site {
  name: string;
  outline: string;
  /** The edges that are also the edge of its province. */
  frontier: string;
}

/** A county that this map lacks goes to its neighbours, unless its whole province is lacking too. */
function polesOn(land: Landmass, counties: readonly County[]): Pole[] {
  const poles: Pole[] = marches[land].map((at) => ({ at, province: null }));
  for (const [name, site] of sites) {
    if (site.land !== land) continue;
    if (counties.some((county) => county.name === name)) poles.push(site);
    else if (counties.every(({ province }) => province !== site.province)) poles.push({ ...site, province: null });
  }
  return poles;
}

export function regionsOf(counties: readonly County[]): Region[] {
  return counties.map(({ name }) => {
    const site = siteOf(name);
    const [x, y] = site.at;
    const box: Point[] = [
      [x - 200, y - 120],
      [x + 200, y - 120],
      [x + 200, y + 120],
      [x - 200, y + 120],
    ];
    const corners = polesOn(site.land, counties)
      .filter((pole) => pole !== site)
      .reduce(
        (left, pole) => nearerPart(left, site.at, pole),
        box.map((at): Corner => ({ at, beyond: null })),
      );
    const points = corners.map(({ at }) => at);
    const frontier = corners.map(({ at, beyond }, index) =>
      beyond === site.province ? '' : wandering([at, points[(index + 1) % points.length] as Point]),
    );
    return { ...site, name, outline: wandering(points, true), frontier: frontier.join('') };
  });
}

export const plaqueSize = { width: 134, height: 30 };

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The box that holds a map's counties, governors and trade routes. */
export function frameOf({ counties, routes }: Pick<View, 'counties' | 'routes'>): Frame {
  const boxes: { at: Point; reach: Point }[] = [
    ...counties.map(({ name }) => ({ at: siteOf(name).at, reach: [44, 22] as const })),
    ...counties.map(({ province }) => ({ at: plaques[province], reach: [plaqueSize.width / 2 + 3, 19] as const })),
    ...routes.flatMap(({ name }) => lanes[name] ?? []).map(({ label }) => ({ at: label, reach: [32, 8] as const })),
  ];
  const least = (axis: 0 | 1): number => Math.min(...boxes.map(({ at, reach }) => at[axis] - reach[axis]));
  const most = (axis: 0 | 1): number => Math.max(...boxes.map(({ at, reach }) => at[axis] + reach[axis]));
  return { x: least(0), y: least(1), width: most(0) - least(0), height: most(1) - least(1) };
}
