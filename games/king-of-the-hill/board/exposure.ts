import { attackFuel } from '../fuel.ts';
import { attackOdds, interceptOdds } from '../odds.ts';
import type { PieceId } from '../pieces.ts';
import type { Piece, Settings } from '../schema.ts';
import { rangeBetween } from '../sectors.ts';

type Standing = Pick<Piece, 'id' | 'seat' | 'sector' | 'fuel' | 'hasShot'>;

/** The pieces that are in range of an asset from where they are, and can pay for what they would do. */
export interface Exposure {
  attackers: PieceId[];
  defenders: PieceId[];
}

export function exposureOf(asset: Standing, pieces: readonly Standing[], settings: Settings): Exposure {
  const exposure: Exposure = { attackers: [], defenders: [] };
  for (const { id, seat, sector, fuel, hasShot } of pieces) {
    const range = rangeBetween(sector, asset.sector);
    if (!range || id === asset.id || fuel === 0) continue;
    const can = (type: 'shoot' | 'collide'): boolean =>
      attackOdds({ type }, range, settings) > 0 && attackFuel({ type }, range, settings) <= fuel;
    const canDefend =
      interceptOdds(range, settings) > 0 && (settings.defence !== 'guard' || settings.guardFuel <= fuel);
    if (seat === asset.seat && canDefend) exposure.defenders.push(id);
    if (seat !== asset.seat && ((hasShot && can('shoot')) || can('collide'))) exposure.attackers.push(id);
  }
  return exposure;
}
