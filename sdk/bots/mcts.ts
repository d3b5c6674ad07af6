import { limits } from '../../protocol/limits.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';

const most = { ms: limits.searchMs, playouts: limits.searchPlayouts };

type Budget = Partial<Record<keyof typeof most, number>>;

export function namesMcts(name: string): boolean {
  return /^mcts(:|$)/.test(name);
}

/** The options in a name such as `mcts:ms=500`. Refuses a bad one. */
export function budgetOf(name: string): Budget {
  if (name === 'mcts') return {};
  const [, key = '', value = ''] = /^mcts:([^=]*)=?(.*)$/s.exec(name) ?? [];
  if (key !== 'ms' && key !== 'playouts') {
    throw new Refusal(
      `${unknownName('option of mcts', key, Object.keys(most))} (write mcts:ms=500)`,
      'unknown-opponent',
    );
  }
  if (!/^\d+$/.test(value) || Number(value) < 1 || Number(value) > most[key]) {
    throw new Refusal(
      `mcts:${key} takes a whole number from 1 to ${most[key]}, not ${quote(value)}`,
      'unknown-opponent',
    );
  }
  return { [key]: Number(value) };
}
