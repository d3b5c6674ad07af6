/** Each tile in index order, with its three neighbours in the order that the search for a winning path tries them. */
// biome-ignore format: a table reads best in columns
const table = {
  N07: ['N01', 'N08', 'N06'], N01: ['N07', 'N02', 'N05'], N08: ['N07', 'N23', 'N09'],
  N06: ['N07', 'N21', 'N20'], N10: ['N02', 'N11', 'N09'], N02: ['N10', 'N03', 'N01'],
  N11: ['N10', 'N27', 'N12'], N09: ['N10', 'N25', 'N08'], N13: ['N03', 'N14', 'N12'],
  N03: ['N13', 'N04', 'N02'], N14: ['N13', 'N31', 'N15'], N12: ['N13', 'N29', 'N11'],
  N16: ['N04', 'N17', 'N15'], N04: ['N16', 'N05', 'N03'], N17: ['N16', 'N35', 'N18'],
  N15: ['N16', 'N33', 'N14'], N19: ['N05', 'N20', 'N18'], N05: ['N19', 'N01', 'N04'],
  N20: ['N19', 'N39', 'N06'], N18: ['N19', 'N37', 'N17'], N22: ['S32', 'N21', 'N23'],
  S32: ['N22', 'S33', 'S31'], N21: ['N22', 'N06', 'N40'], N23: ['N22', 'N24', 'N08'],
  N26: ['S36', 'N25', 'N27'], S36: ['N26', 'S37', 'S35'], N25: ['N26', 'N09', 'N24'],
  N27: ['N26', 'N28', 'N11'], N30: ['S40', 'N29', 'N31'], S40: ['N30', 'S21', 'S39'],
  N29: ['N30', 'N12', 'N28'], N31: ['N30', 'N32', 'N14'], N34: ['S24', 'N33', 'N35'],
  S24: ['N34', 'S25', 'S23'], N33: ['N34', 'N15', 'N32'], N35: ['N34', 'N36', 'N17'],
  N38: ['S28', 'N37', 'N39'], S28: ['N38', 'S29', 'S27'], N37: ['N38', 'N18', 'N36'],
  N39: ['N38', 'N40', 'N20'], S34: ['N24', 'S35', 'S33'], N24: ['S34', 'N23', 'N25'],
  S35: ['S34', 'S36', 'S17'], S33: ['S34', 'S15', 'S32'], S38: ['N28', 'S39', 'S37'],
  N28: ['S38', 'N27', 'N29'], S39: ['S38', 'S40', 'S20'], S37: ['S38', 'S18', 'S36'],
  S22: ['N32', 'S23', 'S21'], N32: ['S22', 'N31', 'N33'], S23: ['S22', 'S24', 'S08'],
  S21: ['S22', 'S06', 'S40'], S26: ['N36', 'S27', 'S25'], N36: ['S26', 'N35', 'N37'],
  S27: ['S26', 'S28', 'S11'], S25: ['S26', 'S09', 'S24'], S30: ['N40', 'S31', 'S29'],
  N40: ['S30', 'N39', 'N21'], S31: ['S30', 'S32', 'S14'], S29: ['S30', 'S12', 'S28'],
  S16: ['S04', 'S15', 'S17'], S04: ['S16', 'S05', 'S03'], S15: ['S16', 'S33', 'S14'],
  S17: ['S16', 'S18', 'S35'], S19: ['S05', 'S18', 'S20'], S05: ['S19', 'S01', 'S04'],
  S18: ['S19', 'S37', 'S17'], S20: ['S19', 'S06', 'S39'], S07: ['S01', 'S06', 'S08'],
  S01: ['S07', 'S02', 'S05'], S06: ['S07', 'S21', 'S20'], S08: ['S07', 'S09', 'S23'],
  S10: ['S02', 'S09', 'S11'], S02: ['S10', 'S03', 'S01'], S09: ['S10', 'S25', 'S08'],
  S11: ['S10', 'S12', 'S27'], S13: ['S03', 'S12', 'S14'], S03: ['S13', 'S04', 'S02'],
  S12: ['S13', 'S29', 'S11'], S14: ['S13', 'S15', 'S31'],
} as const;

export type TileName = keyof typeof table;

/** The name of each tile, by index. Indexes are not in the order of names. */
export const tileNames: readonly TileName[] = Object.keys(table) as TileName[];

export const tileCount = tileNames.length;

const indexes = new Map<string, number>(tileNames.map((name, index) => [name, index]));

export function isTileName(text: string): text is TileName {
  return indexes.has(text);
}

/** Where a tile is in `view.board`. */
export function tileIndex(name: TileName): number {
  const index = indexes.get(name);
  if (index === undefined) throw new RangeError(`there is no tile named ${name}`);
  return index;
}

function ofTile<T>(values: readonly T[], index: number): T {
  const value = values[index];
  if (value === undefined) throw new RangeError(`there is no tile with index ${index}`);
  return value;
}

export function tileName(index: number): TileName {
  return ofTile(tileNames, index);
}

const neighbourTable = tileNames.map((name) => table[name].map(tileIndex));

/** The indexes of the three tiles that share an edge with this one. */
export function neighbours(index: number): readonly number[] {
  return ofTile(neighbourTable, index);
}

const oppositeTable = tileNames.map((name) => tileIndex(`${name[0] === 'N' ? 'S' : 'N'}${name.slice(1)}` as TileName));

/** The index of the tile on the far side of the globe: N17 faces S17. */
export function opposite(index: number): number {
  return ofTile(oppositeTable, index);
}

// The same tables, flat and unchecked, for the loops that every playout runs.

/** The neighbours of tile `i` are at `3 * i` and the two places after it. */
export const flatNeighbours = Uint8Array.from(neighbourTable.flat());
export const flatOpposites = Uint8Array.from(oppositeTable);
