import { plural } from '../../../protocol/text.ts';
import type { Scene } from '../../kit/board.ts';
import { colours } from '../pieces.ts';
import type { Ending, Sector, Settings, View } from '../schema.ts';
import { pointsAt } from '../scoring.ts';
import { sameSector, sectorName } from '../sectors.ts';
import { reasonFor } from '../words.ts';
import type { Craft } from './crafts.ts';
import type { Defence } from './engagements.ts';

const causes = { shot: 'a shot', collision: 'a collision', debris: 'debris' };
const deeds = {
  posted: 'guards',
  turned: 'intercepted an attack on',
  failed: 'failed to intercept',
  intercepted: 'intercepted an attack on',
};

export function deedOf({ piece, target, odds, state }: Omit<Defence, 'part'>): string {
  return `${piece} ${deeds[state]} ${target}${state === 'intercepted' ? '' : `, at ${odds}%`}`;
}

export function detailsOf({ id, seat, kind, sector, fuel, hasShot, loss }: Craft, defence?: Defence): string {
  const shot = kind === 'asset' ? '' : `, shot ${hasShot ? 'ready' : 'spent'}`;
  const state = loss ? `destroyed there by ${causes[loss.event.by]}` : `${fuel} fuel${shot}`;
  return `${id}, ${colours[seat]}'s ${kind}, in ${sectorName(sector)}: ${state}${defence ? `\n${deedOf(defence)}` : ''}`;
}

/** How a seat's asset stands to its hill. */
export function missionOf(asset: Craft | undefined, marker: Sector, settings: Settings): string {
  if (!asset || asset.loss) return 'Asset destroyed';
  if (asset.fuel === 0) return 'Asset out of fuel';
  const [place, points] = [sectorName(asset.sector), pointsAt(asset.sector, marker, settings)];
  if (sameSector(asset.sector, marker)) return `On its hill ${place}`;
  return points > 0 ? `Beside its hill, in ${place}` : `Off its hill, in ${place}`;
}

function phaseOf({ activeSeat, phase }: View): string {
  return activeSeat === null ? `Both ${phase}` : `${colours[activeSeat]} ${phase}s`;
}

function isStart({ view, events }: Scene<View>): boolean {
  return view.turn === 1 && events.length === 0 && view.orders.length === 0 && !view.ending;
}

/** The turn that the picture tells of, which is the one that `previous` was waiting for. */
export function turnOf(scene: Scene<View>): string {
  return isStart(scene) ? 'Start' : phaseOf(scene.previous);
}

/** What to say of a turn without events. */
export function silenceOf(scene: Scene<View>): string | undefined {
  const { previous, view, events } = scene;
  if (events.length > 0) return undefined;
  if (view.activeSeat === null && view.orders.length > 0) return 'These orders are secret until both seats have ended.';
  if (isStart(scene)) return 'An asset scores for each round on its hill.';
  if (previous.turn !== view.turn) return 'Every piece holds.';
  return view.ending ? 'The turn was not finished.' : 'Waiting for orders.';
}

export function nextOf(scene: Scene<View>): string {
  const { previous, view } = scene;
  return `${previous.turn === view.turn && !isStart(scene) ? 'Now' : 'Next'}: ${phaseOf(view).replace('Both', 'both')}`;
}

/** The last round that the match can reach: its limit, or the one in which drift alone drains an asset. */
export function lastRoundOf({ round, activeSeat, pieces, settings }: View): number {
  const lasts = pieces.flatMap(({ kind, seat, fuel }) => {
    const driftsThisRound = seat >= (activeSeat ?? 0);
    return kind === 'asset' ? round - Number(driftsThisRound) + Math.ceil(fuel / settings.driftFuel) : [];
  });
  return Math.min(settings.roundLimit, ...lasts);
}

export function outlookOf(view: View): string {
  return `${plural(lastRoundOf(view) - view.round + 1, 'round')} left at most`;
}

export function verdictOf(ending: Ending, scores: readonly number[]): { title: string; reason: string } {
  const { winner, by } = ending;
  const [reason = ''] = reasonFor(ending, scores).split(';');
  const margin = by === 'forfeit' ? '' : ` ${Math.max(...scores)} to ${Math.min(...scores)}`;
  return {
    title: winner === null ? 'Draw' : `${colours[winner]} wins${margin}`,
    reason: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`,
  };
}
