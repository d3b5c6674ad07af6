import type { Chance } from '../kit/chance.ts';
import { pieceById } from './pieces.ts';
import type { Attack, Piece, Sector, Settings, View } from './schema.ts';
import { isAdjacent, type Range, rangeBetween, sameSector } from './sectors.ts';

/** A number from 1 to 100, which succeeds if it is no higher than the odds. */
export function rollPercent(chance: Chance): number {
  return chance.int(100) + 1;
}

/** Whether the settings allow this kind of order at this range. */
export function reaches(type: Attack['type'] | 'guard', range: Range, settings: Settings): boolean {
  if (range === 'same' || type === 'shoot') return true;
  return type === 'guard' ? settings.adjacentGuards : settings.adjacentCollisions;
}

/** Percent odds that a shot or a collision at this range hits, with its boost. 0 if the settings forbid it. */
export function attackOdds({ type, boost }: Pick<Attack, 'type' | 'boost'>, range: Range, settings: Settings): number {
  if (!reaches(type, range, settings) || (boost && !settings.boosts)) return 0;
  const within = type === 'shoot' ? settings.shotOdds : settings.collisionOdds;
  const across = type === 'shoot' ? settings.adjacentShotOdds : settings.adjacentCollisionOdds;
  return Math.min(100, (range === 'same' ? within : across) + (boost ? settings.boostOdds : 0));
}

/** Percent odds that a defender at this range from the target takes an attack in its place. 0 if it cannot. */
export function interceptOdds(range: Range, settings: Settings): number {
  if (settings.defence === 'intercept') return range === 'same' ? 100 : 0;
  if (!reaches('guard', range, settings)) return 0;
  return range === 'same' ? settings.guardOdds : settings.adjacentGuardOdds;
}

/** The range of an attack; undefined if the pieces, their shots or the settings rule it out. Fuel is not looked at. */
export function attackRange(view: Pick<View, 'pieces' | 'settings'>, attack: Attack): Range | undefined {
  const [piece, target] = [pieceById(view, attack.piece), pieceById(view, attack.target)];
  if (!piece || !target || piece.seat === target.seat) return undefined;
  if ((attack.type === 'shoot' && !piece.hasShot) || (attack.boost && !view.settings.boosts)) return undefined;
  const range = rangeBetween(piece.sector, target.sector);
  return range && reaches(attack.type, range, view.settings) ? range : undefined;
}

/**
 * Percent odds that one attack destroys the piece that it is aimed at. Guards that the view shows standing count,
 * and so do any `guards` that you suppose will defend the target from where they are, if they have the fuel.
 */
export function hitOdds(
  view: Pick<View, 'pieces' | 'settings'>,
  attack: Attack,
  guards: readonly Piece[] = [],
): number {
  const [range, target] = [attackRange(view, attack), pieceById(view, attack.target)];
  if (!range || !target) return 0;
  const leastFuel = Math.max(1, view.settings.defence === 'guard' ? view.settings.guardFuel : 0);
  let odds = attackOdds(attack, range, view.settings);
  for (const { id, seat, sector, fuel, guarding } of view.pieces) {
    if (seat !== target.seat || id === target.id) continue;
    const from = fuel >= leastFuel && guards.some((guard) => guard.id === id) && rangeBetween(sector, target.sector);
    const supposed = from ? interceptOdds(from, view.settings) : 0;
    odds = (odds * (100 - (guarding?.target === target.id ? guarding.odds : supposed))) / 100;
  }
  return odds;
}

/** Percent odds that debris destroys a piece which drifts into this sector. */
export function failureOdds({ debris, settings }: Pick<View, 'debris' | 'settings'>, sector: Sector): number {
  if (debris.some((field) => sameSector(field, sector))) return settings.debrisOdds;
  return debris.some((field) => isAdjacent(field, sector)) ? settings.adjacentDebrisOdds : 0;
}
