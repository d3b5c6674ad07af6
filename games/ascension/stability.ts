import { unseenCards } from './decks.ts';
import type { Table } from './table.ts';
import { maxStability } from './vocabulary.ts';

const stepsPerLevel = 5;

/** The band that a stability lies in: 4 for 16 to 20, down to 1 for 5 or less. */
export function levelOf(stability: number): number {
  return Math.max(1, Math.ceil(stability / stepsPerLevel));
}

export function changeStability({ state, emit }: Table, by: number, source: string | null): void {
  const total = Math.max(0, Math.min(maxStability, state.stability + by));
  if (total === state.stability) return;
  emit?.({ type: 'stability', amount: total - state.stability, total, source });
  state.stability = total;
  while (state.level > levelOf(total)) {
    state.level--;
    state.upcoming = [];
    state.deckSize = unseenCards(state).length;
    emit?.({ type: 'level', level: state.level });
  }
}
