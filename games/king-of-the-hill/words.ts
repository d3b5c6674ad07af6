import { plural } from '../../protocol/text.ts';
import type { Event } from './event-schema.ts';
import { assetId, colours, type PieceId, seatOf } from './pieces.ts';
import type { Action, Ending } from './schema.ts';
import { sectorName } from './sectors.ts';

const isAsset = (id: PieceId): boolean => id === assetId(seatOf(id));

function nameOf(id: PieceId): string {
  return isAsset(id) ? `${colours[seatOf(id)]}'s asset` : `${colours[seatOf(id)]} ${id[1]}`;
}

function dice({ roll, odds }: { roll: number; odds: number }): string {
  return `(rolled ${roll}, needing ${odds} or less)`;
}

function describeAttack(event: Extract<Event, { type: 'shot' | 'collision' }>): string {
  const verb = event.type === 'shot' ? 'shoots at' : 'tries to collide with';
  const outcome = `${event.hit ? 'hits' : 'misses'}${event.interceptor ? ` ${nameOf(event.interceptor)}` : ''}`;
  const boost = event.boost ? ' with a boost' : '';
  return `${nameOf(event.piece)} ${verb} ${nameOf(event.target)}${boost} and ${outcome} ${dice(event)}.`;
}

function describeIntercept({
  piece,
  target,
  attacker,
  odds,
  roll,
  success,
}: Extract<Event, { type: 'intercept' }>): string {
  const deed = success ? 'intercepts' : 'fails to intercept';
  return `${nameOf(piece)} ${deed} ${nameOf(attacker)}'s attack on ${nameOf(target)}${roll === null ? '' : ` ${dice({ roll, odds })}`}.`;
}

const sources = {
  marker: 'on its marker',
  adjacent: 'beside its marker',
  destruction: 'for destroying the asset',
  fuel: "for its asset's fuel",
};

export function describe(event: Event): string {
  switch (event.type) {
    case 'move':
      return `${nameOf(event.piece)} moves ${event.direction} to ${sectorName(event.to)}.`;
    case 'guard':
      return `${nameOf(event.piece)} guards ${nameOf(event.target)}.`;
    case 'incoming':
      return `${nameOf(event.piece)} lines up a ${event.attack === 'shoot' ? 'shot at' : 'collision with'} ${nameOf(event.target)}.`;
    case 'intercept':
      return describeIntercept(event);
    case 'shot':
    case 'collision':
      return describeAttack(event);
    case 'calledOff':
      return `${nameOf(event.piece)} calls off its collision, since ${nameOf(event.target)} is gone.`;
    case 'penalty':
      return `${nameOf(event.piece)} loses ${event.cost} fuel for intercepting a miss.`;
    case 'closeIn':
      return `${nameOf(event.piece)} closes in to ${sectorName(event.to)}.`;
    case 'standDown':
      return `${colours[event.seat]} stands down ${plural(event.pieces.length, 'guard')}.`;
    case 'destroyed':
      return `${nameOf(event.piece)} is destroyed in ${sectorName(event.sector)}.`;
    case 'debris':
      return `${sectorName(event.sector)} becomes a debris field.`;
    case 'drift': {
      const [first, second] = event.markers;
      return `${first && !second ? `${colours[first.seat]}'s pieces and marker` : 'All pieces and markers'} drift.`;
    }
    case 'failure':
      return `Debris strikes ${nameOf(event.piece)} ${dice(event)}.`;
    case 'score':
      return `${colours[event.seat]} scores ${event.points} ${sources[event.source]}, and has ${event.total}.`;
  }
}

export function describeAction(action: Action): string {
  switch (action.type) {
    case 'move':
      return `Move ${action.piece} ${action.direction}`;
    case 'shoot':
    case 'collide': {
      const deed = action.type === 'shoot' ? 'Shoot at' : 'Collide with';
      return `${deed} ${action.target} using ${action.piece}${action.boost ? ', boosted' : ''}`;
    }
    case 'guard':
      return `Guard ${action.target} with ${action.piece}`;
    case 'intercept':
      return `Intercept with ${action.piece}`;
    case 'end':
      return 'Give no more orders';
  }
}

/** Above 1 are the losses, and the attacks that reached an asset. */
export function importance(event: Event): number {
  switch (event.type) {
    case 'destroyed':
      return isAsset(event.piece) ? 5 : 2;
    case 'shot':
    case 'collision':
      if (isAsset(event.interceptor ?? event.target)) return event.hit ? 6 : 4;
      return event.hit ? 3 : 1;
    case 'intercept':
      return 0.5;
    case 'move':
      return isAsset(event.piece) ? 0.5 : 0;
    default:
      return 0;
  }
}

function causeOf({ by, assets }: Ending): string {
  if (by === 'round-limit') return 'the round limit was reached';
  if (assets[0] === assets[1]) return `both assets ${by === 'fuel' ? 'ran out of fuel' : 'were destroyed'}`;
  const losses = assets.flatMap((fate, seat) =>
    fate === 'working' ? [] : `${nameOf(assetId(seat))} ${fate === 'destroyed' ? 'was destroyed' : 'ran out of fuel'}`,
  );
  return losses.join(' and ');
}

export function reasonFor(ending: Ending, scores: readonly number[]): string {
  const { by, winner } = ending;
  if (winner === null) return `${causeOf(ending)}, with ${plural(scores[0] ?? 0, 'point')} each`;
  if (by === 'forfeit') return `${colours[1 - winner]} forfeited`;
  return `${causeOf(ending)}; ${colours[winner]} won ${scores[winner]} to ${scores[1 - winner]}`;
}

export function endedBy({ by, assets }: Ending): string {
  if (by === 'forfeit') return 'forfeit';
  if (by === 'round-limit') return 'round limit';
  if (!assets.includes('working')) return by === 'fuel' ? 'both assets out of fuel' : 'both assets lost';
  return by === 'fuel' ? 'asset out of fuel' : 'asset destroyed';
}
