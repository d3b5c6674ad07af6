import type { Beat } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import type { PieceId } from '../pieces.ts';
import type { View } from '../schema.ts';
import { impact } from './timing.ts';

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** An attack, from the first event that tells of it. */
export interface Attack {
  piece: PieceId;
  target: PieceId;
  /** How much of the line of aim shows, if the defender gets a chance to answer. */
  aim: number;
  /** The tries to take it in the target's place. */
  answers: Beat<EventOf<'intercept'>>[];
  strike?: Beat<EventOf<'shot' | 'collision'>>;
  result?: 'hit' | 'miss' | 'called off';
}

/** A piece that stands guard, or that stepped in when it was asked. */
export interface Defence {
  piece: PieceId;
  target: PieceId;
  odds: number;
  state: 'posted' | 'turned' | 'failed' | 'intercepted';
  /** How much of it shows. */
  part: number;
}

/** The attacks that have begun, with any that was waiting for an answer. A piece makes at most one in a turn. */
export function attacksIn({ incoming }: View, beats: readonly Beat<Event>[]): Attack[] {
  const attacks = new Map<PieceId, Attack>();
  function attackBy(piece: PieceId, target: PieceId): Attack {
    const attack = attacks.get(piece) ?? { piece, target, aim: 0, answers: [] };
    attacks.set(piece, attack);
    return attack;
  }
  if (incoming) attackBy(incoming.piece, incoming.target).aim = 1;
  for (const { event, part } of beats) {
    if (part === 0) continue;
    if (event.type === 'incoming') attackBy(event.piece, event.target).aim = part;
    else if (event.type === 'calledOff') attackBy(event.piece, event.target).result = 'called off';
    else if (event.type === 'intercept') {
      const attack = attackBy(event.attacker, event.target);
      attack.aim = Math.max(attack.aim, Math.min(1, part / impact));
      attack.answers.push({ event, part });
    } else if (event.type === 'shot' || event.type === 'collision') {
      const attack = attackBy(event.piece, event.target);
      attack.strike = { event, part };
      if (part >= impact) attack.result = event.hit ? 'hit' : 'miss';
    } else if (event.type === 'destroyed') {
      // A collider that is shot first has no event of its own, though guards may have met it.
      const attack = attacks.get(event.piece);
      if (attack) attack.result ??= 'called off';
    }
  }
  return [...attacks.values()];
}

export function victimOf({ strike, target }: Attack): PieceId {
  return strike?.event.interceptor ?? target;
}

export function involves({ piece, target, answers }: Attack, id: PieceId): boolean {
  return piece === id || target === id || answers.some(({ event }) => event.piece === id);
}

export function outcomeOf({ roll, success }: EventOf<'intercept'>): Defence['state'] {
  if (roll === null) return 'intercepted';
  return success ? 'turned' : 'failed';
}

/** The guards that stood before the turn or were posted in it, and what has come of each. */
export function defencesIn(previous: View, beats: readonly Beat<Event>[]): Defence[] {
  const defences = new Map<PieceId, Defence>();
  for (const { id: piece, guarding } of previous.pieces) {
    if (guarding) defences.set(piece, { piece, ...guarding, state: 'posted', part: 1 });
  }
  for (const { event, part } of beats) {
    if (part === 0) continue;
    if (event.type === 'guard') {
      const { piece, target, odds } = event;
      defences.set(piece, { piece, target, odds, state: 'posted', part });
    } else if (event.type === 'intercept' && (part >= impact || event.roll === null)) {
      const { piece, target, odds } = event;
      defences.set(piece, { piece, target, odds, state: outcomeOf(event), part: defences.get(piece)?.part ?? part });
    } else if (event.type === 'standDown' || event.type === 'destroyed') {
      for (const piece of event.type === 'standDown' ? event.pieces : [event.piece]) {
        const defence = defences.get(piece);
        if (defence?.state === 'posted') defence.part = 1 - part;
      }
    }
  }
  return [...defences.values()].filter(({ part }) => part > 0);
}
