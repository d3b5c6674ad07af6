import { limits } from '../../protocol/limits.ts';
import { quote } from '../../protocol/text.ts';
import type { Result, Status, Turn } from './game.ts';

function resultFlaw({ ranks, scores, reason }: Result, seats: number): string | undefined {
  const covers = (list: unknown): list is number[] => Array.isArray(list) && list.length === seats;
  if (!covers(ranks) || !covers(scores)) return `a result has a rank and a score for each of the ${seats} seats`;
  if (!ranks.every((rank) => Number.isInteger(rank) && rank >= 1)) return 'ranks count from 1, which is best';
  if (!scores.every(Number.isFinite)) return `scores are finite numbers, and these are ${scores.join(', ')}`;
  return typeof reason === 'string' ? undefined : 'a result has a reason, in words';
}

function turnFlaw({ turn, toAct }: Turn, seats: number): string | undefined {
  if (!Number.isInteger(turn) || !Array.isArray(toAct)) return 'it must give {turn, toAct} or {ranks, scores, reason}';
  if (toAct.length === 0) return 'there is no result, and no seat to act';
  return toAct.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < seats)
    ? undefined
    : `seats are 0 to ${seats - 1}`;
}

/** An added game runs unchecked, and a slip here would announce the wrong winner. Throws at one. */
export function checkedStatus(status: Status, seats: number): Status {
  const given: Partial<Turn & Result> = status ?? {};
  const flaw = given.ranks === undefined ? turnFlaw(given as Turn, seats) : resultFlaw(given as Result, seats);
  if (flaw !== undefined) throw new Error(`status gave ${quote(status)}, but ${flaw}`);
  return status;
}

export function checkLength(turns: number): void {
  if (turns >= limits.turnsPerMatch) throw new Error(`the match has not ended after ${limits.turnsPerMatch} turns`);
}
