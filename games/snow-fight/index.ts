export {
  type ConsequenceCard,
  type ConsequenceName,
  consequenceCards,
  type SnowballCard,
  type SnowballName,
  snowballCards,
} from './cards.ts';
export type { Event } from './event-schema.ts';
export { flagHex, hexesInReach } from './flags.ts';
export type { DistanceMap } from './flood.ts';
export { directions, distance, hexesWithin, hexName, neighbours, sameHex } from './hexes.ts';
export { hitPercent, rollNeeded, type ThrowOptions } from './odds.ts';
export { distanceMap, type PathOptions, shortestPath } from './paths.ts';
export { duePieces, enemiesOf, isFree, pieceAt, piecesOf, placements, type StandingPiece } from './pieces.ts';
export { type SnowFight, type State, snowFight } from './rules.ts';
export type { Action, Board, Ending, Flag, Hex, Piece, Team, View } from './schema.ts';
export { defaults, presets } from './settings.ts';
export type { Settings } from './settings-schema.ts';
export { byPile } from './snowballs.ts';
export { allHexes, homeOf, isWalkable, lineOfSight, type Terrain, terrainAt } from './terrain.ts';
export { colours } from './words.ts';
