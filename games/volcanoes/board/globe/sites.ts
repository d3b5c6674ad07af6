import { Triangle, Vector3 } from 'three';
import { corners, vertices } from '../../sphere.ts';

/** Where a tile lies on the globe. */
export interface Site {
  corners: Vector3[];
  centre: Vector3;
  normal: Vector3;
  /** Places for its name that are clear of a volcano's base, southernmost first. */
  feet: Vector3[];
}

export const sites: readonly Site[] = corners.map((indexes) => {
  const points = indexes.map((index) => new Vector3(...(vertices[index] ?? [0, 0, 0])));
  const triangle = new Triangle(...points);
  const centre = triangle.getMidpoint(new Vector3());
  const feet = points.map((corner) => centre.clone().lerp(corner, 0.5)).sort((a, b) => a.z - b.z);
  return {
    corners: points,
    centre,
    normal: triangle.getNormal(new Vector3()),
    feet,
  };
});

export function siteOf(tile: number): Site {
  const site = sites[tile];
  if (!site) throw new RangeError(`there is no tile with index ${tile}`);
  return site;
}

export function heightOf(size: number): number {
  return 0.04 * size;
}

/** The top of a volcano of this size. */
export function summit(tile: number, size: number): Vector3 {
  const { centre, normal } = siteOf(tile);
  return centre.clone().addScaledVector(normal, heightOf(size));
}
