import type { Meeting, Pairing, Structure } from '../meetings.ts';
import { bracketRound } from './brackets.ts';
import { type History, historyOf } from './history.ts';
import type { Lives } from './lives.ts';
import { mixed, snaked } from './tables.ts';

/**
 * Three seats or more. The lower half of each table loses a life, but never so many that too few are left to fill
 * the final table. Bots sit with those who have as many lives, and any left over sit with the next ones down.
 */
function tableRound({ seats, lives }: Structure, { alive, left }: Lives, history: History): Pairing[] {
  const { round } = history;
  const lost = (bot: number): number => (lives ?? 1) - (left[bot] ?? 0);
  const resting = alive
    .toSorted((a, b) => history.byes(a) - history.byes(b) || lost(a) - lost(b))
    .slice(0, alive.length % seats);
  const waiting = alive.filter((bot) => !resting.includes(bot)).sort((a, b) => lost(a) - lost(b));
  const losing = Math.min(Math.floor(seats / 2), alive.length - seats);

  const pairings: Pairing[] = [];
  while (waiting.length > 0) {
    const bracket = lost(waiting[0] ?? 0);
    const peers = waiting.filter((bot) => lost(bot) === bracket).length;
    const bots = waiting.splice(0, Math.max(seats, peers - (peers % seats)));
    const tables = mixed(snaked(bots, seats), { cost: (a, b) => history.timesMet(a, b) ** 2, keepPlaces: true });
    pairings.push(...tables.map((table) => ({ round, bots: table, bracket, losing })));
  }
  return [...pairings, ...resting.map((bot) => ({ round, bots: [bot], bracket: lost(bot), losing: 0 }))];
}

/** The last bots meet until one has lives left: all but the best lose one. Those who are out keep their seats filled. */
function finalTable({ alive }: Lives, meetings: readonly Meeting[], round: number): Pairing {
  const last = meetings.at(-1);
  const bots = last && last.bracket === undefined ? last.bots.toSorted((a, b) => a - b) : alive;
  return { round, bots, losing: alive.length - 1 };
}

/** The next round, once every meeting so far is decided; none when one bot is left. */
export function eliminationRound(structure: Structure, meetings: readonly Meeting[], lives: Lives): Pairing[] {
  if (lives.alive.length < 2) return [];
  const history = historyOf(structure, meetings);
  const pairings =
    structure.seats === 2
      ? bracketRound(structure, lives, history.round)
      : lives.alive.length > structure.seats
        ? tableRound(structure, lives, history)
        : [finalTable(lives, meetings, history.round)];
  return pairings.map((pairing) => ({ ...pairing, bots: history.seats.arrange(pairing.bots) }));
}
