import type { Slot } from '../store/tournaments.ts';

/** The Berger table for `count` bots, numbered from 0: its rounds, each a list of [first seat, second seat]. */
export function bergerRounds(count: number): [number, number][][] {
  const even = count + (count % 2);
  const last = even - 1;
  return Array.from({ length: last }, (_, round) => {
    const pivot = ((round * even) / 2) % last;
    const pairs: [number, number][] = [round % 2 === 0 ? [pivot, last] : [last, pivot]];
    for (let step = 1; step < even / 2; step++) pairs.push([(pivot + step) % last, (pivot - step + last) % last]);
    // In an odd field, to meet the extra number is a bye.
    return pairs.filter((pair) => !pair.includes(count));
  });
}

/** Every two bots meet once, for `games` matches. They swap seats after each, and change the layout after two. */
export function roundRobin(count: number, games: number): Slot[] {
  const slots: Slot[] = [];
  let layout = 0;
  for (const [index, pairs] of bergerRounds(count).entries()) {
    for (const [first, second] of pairs) {
      for (let game = 0; game < games; game++) {
        if (game % 2 === 0) layout++;
        slots.push({ round: index + 1, layout, bots: game % 2 === 0 ? [first, second] : [second, first] });
      }
    }
  }
  return slots;
}
