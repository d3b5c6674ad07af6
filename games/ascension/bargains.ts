import type { Seat } from '../kit/game.ts';
import type { EffectOf } from './effect-schema.ts';
import { change } from './holdings.ts';
import type { Target, Task } from './schema.ts';
import { type Table, tasksOf } from './table.ts';

/** An offer is a task twice: for its maker, who names a rival, and then for the rival, who answers. */
export function bargain(table: Table, task: Task, offer: EffectOf<'offer'>, target: Target): Task[] {
  const { state, emit } = table;
  const { seat, source, proposer } = task;
  if (proposer === null) {
    const rival = target.rival as Seat;
    emit?.({ type: 'offer', seat, rival, source });
    return [{ seat: rival, source, effect: offer, left: 1, proposer: seat }];
  }
  emit?.({ type: 'answer', seat, rival: proposer, accepted: target.accept === true, source });
  if (!target.accept) return [];
  change(table, task, 'solidi', -offer.price);
  change(table, { seat: proposer, source }, 'solidi', offer.price);
  if (offer.truce > 0) state.truces.push({ seats: [proposer, seat], lastRound: state.round + offer.truce - 1 });
  return [...tasksOf(proposer, source, offer.yours), ...tasksOf(seat, source, offer.theirs)];
}
