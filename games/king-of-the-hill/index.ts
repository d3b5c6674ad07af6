export type { Event } from './event-schema.ts';
export { attackFuel, fuelFor, moveFuel } from './fuel.ts';
export { attackOdds, failureOdds, hitOdds, interceptOdds } from './odds.ts';
export { assetId, assetOf, colours, escortsOf, type PieceId, pieceById, pieceIds, seatOf } from './pieces.ts';
export { cheapestRoute, type Route } from './routes.ts';
export { type KingOfTheHill, kingOfTheHill } from './rules.ts';
export type { Action, Attack, Direction, Ending, Order, Phase, Piece, Sector, Settings, View } from './schema.ts';
export { pointsAt } from './scoring.ts';
export {
  allSectors,
  destination,
  directions,
  drifted,
  isAdjacent,
  markerRing,
  neighbours,
  type Range,
  rangeBetween,
  sameSector,
  sectorCount,
  sectorName,
  sectorNumber,
} from './sectors.ts';
export { defaults, presets } from './settings.ts';
export type { State } from './state.ts';
