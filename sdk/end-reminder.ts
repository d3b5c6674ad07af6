import { diff, isRecord } from '../protocol/patch.ts';

/** One call of a bot's function, and the actions that it returned. */
export interface Call {
  turn: number;
  actions: unknown[];
}

/**
 * Advice for a bot that seems to think its turn is over: it was called again in the same turn, and gave nothing, or the
 * same answer that was just rejected. Undefined if it is not so, or if the game has no `end`.
 */
export function endReminder(now: Call & { legal?: unknown[]; rejected?: unknown }, last?: Call): string | undefined {
  if (last?.turn !== now.turn) return undefined;
  const stuck =
    now.actions.length === 0 || (now.rejected !== undefined && diff(last.actions, now.actions).length === 0);
  if (!stuck || !now.legal?.some((action) => isRecord(action) && action.type === 'end')) return undefined;
  return "your function is called until you end your turn, so return { type: 'end' } when you are done";
}
