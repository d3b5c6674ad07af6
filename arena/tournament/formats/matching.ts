import blossom from 'edmonds-blossom';
import { range } from '../meetings.ts';

/** The lower number comes first. */
export type Pair = [number, number];

/** The cheapest way to pair off 0 to `size - 1`, an even number. Costs must be whole numbers. */
export function cheapestPairs(size: number, cost: (a: number, b: number) => number): Pair[] {
  const edges = range(size).flatMap((b) => range(b).map((a): [number, number, number] => [a, b, cost(a, b)]));
  const dearest = edges.reduce((most, edge) => Math.max(most, edge[2]), 0);
  const partners = blossom(
    edges.map(([a, b, price]) => [a, b, dearest + 1 - price]),
    true,
  );
  return partners.flatMap((b, a): Pair[] => (a < b ? [[a, b]] : []));
}

type Allowed = (a: number, b: number) => boolean;

/** Every way to pair off these numbers, which rise, with allowed pairs only. */
export function* everyPairing(free: readonly number[], allowed: Allowed): Generator<Pair[]> {
  const [first, ...rest] = free;
  if (first === undefined) return yield [];
  for (const [index, partner] of rest.entries()) {
    if (!allowed(first, partner)) continue;
    for (const pairs of everyPairing(rest.toSpliced(index, 1), allowed)) yield [[first, partner], ...pairs];
  }
}

/** Whether, once `pairs` have met, all can be paired off for `rounds` more rounds with no pair used twice. */
export function leavesRoom(pairs: readonly Pair[], size: number, allowed: Allowed, rounds: number): boolean {
  if (rounds <= 0) return true;
  const used = new Set(pairs.map(([a, b]) => a * size + b));
  const still: Allowed = (a, b) => !used.has(a * size + b) && allowed(a, b);
  for (const next of everyPairing(range(size), still)) if (leavesRoom(next, size, still, rounds - 1)) return true;
  return false;
}
