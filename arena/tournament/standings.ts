import type { Standing } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';

type Tally = Omit<Standing, 'rank' | 'neustadtl' | 'against'> & { taken: Map<Tally, number> };

/** The cross table of two-seat matches, best first: by score, then by Neustadtl score. Equals share a rank. */
export function standingsOf(
  names: readonly string[],
  matches: readonly Pick<Summary, 'players' | 'result' | 'forfeits'>[],
): Standing[] {
  const tallies = new Map<string, Tally>(
    names.map((name) => [
      name,
      { name, score: 0, played: 0, wins: 0, draws: 0, losses: 0, forfeits: 0, taken: new Map() },
    ]),
  );
  for (const { players, result, forfeits } of matches) {
    const seated = players.map(({ name }) => tallies.get(name));
    for (const [seat, tally] of seated.entries()) {
      const opponent = seated[1 - seat];
      if (!result || !tally || !opponent) continue;
      const points = (1 + Math.sign((result.ranks[1 - seat] ?? 0) - (result.ranks[seat] ?? 0))) / 2;
      tally.score += points;
      tally.played++;
      tally[points === 1 ? 'wins' : points === 0 ? 'losses' : 'draws']++;
      if (forfeits.some((forfeit) => forfeit.seat === seat)) tally.forfeits++;
      tally.taken.set(opponent, (tally.taken.get(opponent) ?? 0) + points);
    }
  }

  const scored = [...tallies.values()].map((tally) => ({
    tally,
    neustadtl: [...tally.taken].reduce((sum, [opponent, points]) => sum + points * opponent.score, 0),
  }));
  type Scored = (typeof scored)[number];
  const order = (a: Scored, b: Scored): number => b.tally.score - a.tally.score || b.neustadtl - a.neustadtl;
  return scored.sort(order).map((own) => {
    const { name, score, taken, ...record } = own.tally;
    const rank = 1 + scored.findIndex((other) => order(own, other) === 0);
    const against = scored.map(({ tally }) => taken.get(tally) ?? null);
    return { name, rank, score, neustadtl: own.neustadtl, ...record, against };
  });
}
