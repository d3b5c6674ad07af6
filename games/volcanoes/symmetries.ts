import type { Action } from './schema.ts';
import { corners } from './sphere.ts';
import { neighbours, type TileName, tileIndex, tileName, tileNames } from './tiles.ts';

/** By tile index, the tile that it is carried to. */
export type Symmetry = readonly number[];

const cornersOf = (tile: number): readonly number[] => corners[tile] ?? [];

/** Lays tile 0 on these corners, and unrolls the rest of the globe from there. undefined if it does not fit. */
function unroll(target: number, laid: readonly number[]): Symmetry | undefined {
  const points = new Map(cornersOf(0).map((corner, index) => [corner, laid[index]]));
  const tiles = new Map([[0, target]]);
  for (const [tile, image] of tiles) {
    for (const next of neighbours(tile)) {
      const edge = cornersOf(next).filter((corner) => cornersOf(tile).includes(corner));
      const across = neighbours(image).find((other) =>
        edge.every((corner) => cornersOf(other).includes(points.get(corner) ?? -1)),
      );
      if (across === undefined || (tiles.get(next) ?? across) !== across) return undefined;
      tiles.set(next, across);
      const [tip = -1] = cornersOf(next).filter((corner) => !edge.includes(corner));
      const [tipImage] = cornersOf(across).filter((corner) => !cornersOf(image).includes(corner));
      points.set(tip, tipImage);
    }
  }
  return tileNames.map((_, tile) => tiles.get(tile) ?? tile);
}

let found: readonly Symmetry[] | undefined;

/** The 120 turns and reflections of the globe. Each keeps neighbours and opposites, which is all that the rules ask. */
export function symmetries(): readonly Symmetry[] {
  found ??= corners.flatMap(([a, b, c], tile) =>
    [
      [a, b, c],
      [b, c, a],
      [c, a, b],
      [c, b, a],
      [b, a, c],
      [a, c, b],
    ]
      .map((laid) => unroll(tile, laid))
      .filter((symmetry) => symmetry !== undefined),
  );
  return found;
}

/** Of all the images of these moves, the one whose tiles come first by name. */
export function fold(actions: readonly Action[]): Action[] {
  let open = symmetries();
  return actions.map(({ tile }) => {
    const index = tileIndex(tile);
    const images: TileName[] = open.map((symmetry) => tileName(symmetry[index] ?? index));
    let least = images[0] ?? tile;
    for (const image of images) if (image < least) least = image;
    open = open.filter((_, place) => images[place] === least);
    return { tile: least };
  });
}
