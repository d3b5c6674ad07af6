import type { Seat } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { assetOf } from './pieces.ts';
import type { Ending, Sector, Settings } from './schema.ts';
import { rangeBetween, sameSector } from './sectors.ts';
import { activeSeat, clearOrders, roundOf, type Scene, type State } from './state.ts';

type Source = Extract<Event, { type: 'score' }>['source'];

/** Points for an asset in this sector with its marker in that one, both as they are after the drift. */
export function pointsAt(sector: Sector, marker: Sector, settings: Settings): number {
  const range = rangeBetween(sector, marker);
  if (!range) return 0;
  return range === 'same' ? settings.markerPoints : settings.adjacentPoints;
}

export function award({ state, emit }: Scene, seat: Seat, source: Source, points: number): void {
  if (points === 0) return;
  const total = (state.scores[seat] ?? 0) + points;
  state.scores[seat] = total;
  emit?.({ type: 'score', seat, source, points, total });
}

export function scoreMission(scene: Scene, seat: Seat): void {
  const { state } = scene;
  const [asset, marker] = [assetOf(state, seat), state.markers[seat] as Sector];
  if (!asset) return;
  const source = sameSector(asset.sector, marker) ? 'marker' : 'adjacent';
  award(scene, seat, source, pointsAt(asset.sector, marker, state.settings));
}

function fatesOf(state: State): Ending['assets'] {
  return [0, 1].map((seat) => {
    const asset = assetOf(state, seat);
    if (!asset) return 'destroyed';
    return asset.fuel > 0 ? 'working' : 'out-of-fuel';
  });
}

/** Ends the match if it is over, once a drift has been scored. */
export function judge(scene: Scene): void {
  const { state } = scene;
  const assets = fatesOf(state);
  const lost = assets.filter((fate) => fate !== 'working');
  const timeUp = roundOf(state) >= state.settings.roundLimit && activeSeat(state) !== 0;
  if (lost.length === 0 && !timeUp) return;

  if (lost.length === 1) {
    const survivor = assets.indexOf('working');
    award(scene, survivor, 'fuel', assetOf(state, survivor)?.fuel ?? 0);
  }
  const [blue = 0, orange = 0] = state.scores;
  const loss = lost.includes('destroyed') ? 'destruction' : 'fuel';
  state.ending = {
    by: lost.length > 0 ? loss : 'round-limit',
    winner: blue === orange ? null : Number(orange > blue),
    assets,
  };
}

/** Orders not yet carried out are dropped unseen, and the scores stay as they are. */
export function forfeit(state: State, seat: Seat): void {
  state.ending ??= { by: 'forfeit', winner: 1 - seat, assets: fatesOf(state) };
  clearOrders(state);
}
