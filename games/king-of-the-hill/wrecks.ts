import type { Seat } from '../kit/game.ts';
import { failureOdds, rollPercent } from './odds.ts';
import type { Sector } from './schema.ts';
import { copySector, sameSector } from './sectors.ts';
import type { Craft, Scene } from './state.ts';

export function destroy(
  { state, emit }: Scene,
  craft: Craft,
  sector: Sector,
  by: 'shot' | 'collision' | 'debris',
): void {
  state.pieces.splice(state.pieces.indexOf(craft), 1);
  emit?.({ type: 'destroyed', seat: craft.seat, piece: craft.id, sector: copySector(sector), by });
  if (!state.settings.debrisFields || state.debris.some((field) => sameSector(field, sector))) return;
  state.debris.push(sector);
  emit?.({ type: 'debris', sector: copySector(sector) });
}

/** Every piece rolls before any is removed, so that a new wreck threatens nobody until the next drift. */
export function braveDebris(scene: Scene, seats: readonly Seat[]): void {
  const { state, chance, emit } = scene;
  if (state.debris.length === 0) return;
  const failures = state.pieces.flatMap((craft) => {
    const odds = seats.includes(craft.seat) ? failureOdds(state, craft.sector) : 0;
    if (odds === 0) return [];
    const roll = rollPercent(chance);
    return roll <= odds ? { craft, odds, roll } : [];
  });
  for (const { craft, odds, roll } of failures) {
    emit?.({ type: 'failure', seat: craft.seat, piece: craft.id, sector: copySector(craft.sector), odds, roll });
    destroy(scene, craft, craft.sector, 'debris');
  }
}
