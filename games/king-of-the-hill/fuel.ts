import { attackRange } from './odds.ts';
import { pieceById } from './pieces.ts';
import type { Action, Attack, Direction, Sector, Settings, View } from './schema.ts';
import type { Range } from './sectors.ts';

/** Fuel for a move out of this sector. */
export function moveFuel({ ring }: Sector, direction: Direction, settings: Settings): number {
  if (direction === 'inward' || direction === 'outward') return settings.radialFuel;
  return settings.azimuthalFuel + settings.azimuthalFuelPerRing * (ring - 1);
}

/** Fuel for a shot or a collision at this range, with its boost. */
export function attackFuel({ type, boost }: Pick<Attack, 'type' | 'boost'>, range: Range, settings: Settings): number {
  const extra = boost ? settings.boostFuel : 0;
  if (type === 'shoot') return settings.shotFuel + extra;
  return (range === 'same' ? settings.collisionFuel : settings.adjacentCollisionFuel) + extra;
}

/** Fuel for an action in this position. It is `Infinity` if the piece is gone or an attack cannot be made. */
export function fuelFor(view: Pick<View, 'pieces' | 'settings'>, action: Action): number {
  if (action.type === 'end' || action.type === 'intercept') return 0;
  const piece = pieceById(view, action.piece);
  if (!piece) return Number.POSITIVE_INFINITY;
  if (action.type === 'move') return moveFuel(piece.sector, action.direction, view.settings);
  if (action.type === 'guard') return view.settings.guardFuel;
  const range = attackRange(view, action);
  return range ? attackFuel(action, range, view.settings) : Number.POSITIVE_INFINITY;
}
