export { type Board, colours, dormant, levelAt, ownerAt, signOf } from './levels.ts';
export { cheapestPath, winningPath } from './paths.ts';
export { nextPly, plyLimit } from './plies.ts';
export { type State, type Volcanoes, volcanoes } from './rules.ts';
export type { Action, Ending, Event, Settings, View } from './schema.ts';
export { isTileName, neighbours, opposite, type TileName, tileCount, tileIndex, tileName, tileNames } from './tiles.ts';
