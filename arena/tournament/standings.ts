import type { Standing } from '../../protocol/tournament.ts';
import type { Player } from '../../protocol/values.ts';
import { type Lives, livesAfter } from './formats/lives.ts';
import { isBye, marksForBye, marksIn, marksPerPoint, marksTaken, range } from './meetings.ts';
import { type Details, ratingsOf } from './ratings.ts';
import type { Schedule } from './schedule.ts';

interface Tally {
  bot: number;
  marks: number;
  record: Pick<Standing, 'played' | 'wins' | 'draws' | 'losses' | 'byes' | 'forfeits' | 'forfeitsByCause'>;
  /** By opponent. */
  against: Map<Tally, { marks: number; played: number }>;
}

function talliesOf({ structure, meetings, slots }: Schedule, details: Details): Tally[] {
  const tallies = range(structure.count).map((bot): Tally => {
    const forfeitsByCause = { timeout: 0, crash: 0, illegal: 0, resign: 0 };
    const record = { played: 0, wins: 0, draws: 0, losses: 0, byes: 0, forfeits: 0, forfeitsByCause };
    return { bot, marks: 0, record, against: new Map() };
  });
  const talliesAt = (bots: number[]): Tally[] => bots.map((bot) => tallies[bot] as Tally);

  for (const tally of meetings.filter(isBye).flatMap(({ bots }) => talliesAt(bots))) {
    tally.marks += marksForBye(structure);
    tally.record.byes++;
  }
  for (const { number, bots, ranks } of slots) {
    if (!ranks) continue;
    const [seated, best] = [talliesAt(bots), Math.min(...ranks)];
    const shared = ranks.indexOf(best) !== ranks.lastIndexOf(best);
    for (const [seat, tally] of seated.entries()) {
      tally.record.played++;
      tally.record[ranks[seat] !== best ? 'losses' : shared ? 'draws' : 'wins']++;
      for (const [from, opponent] of seated.entries()) {
        if (from === seat) continue;
        const [marks, before] = [marksTaken(ranks, seat, from), tally.against.get(opponent) ?? { marks: 0, played: 0 }];
        tally.marks += marks;
        tally.against.set(opponent, { marks: before.marks + marks, played: before.played + 1 });
      }
    }
    for (const { seat, cause } of details.get(number)?.forfeits ?? []) {
      const { record } = seated[seat] as Tally;
      record.forfeits++;
      record.forfeitsByCause[cause]++;
    }
  }
  return tallies;
}

/** By bot, highest best: its lives left, the round in which it went out, and its points at a final table. */
function progressOf({ left, decisions }: Lives): number[][] {
  const progress = left.map((lives) => [lives, 0, 0]);
  for (const [meeting, { eliminated }] of decisions) {
    for (const bot of eliminated)
      progress[bot] = [0, meeting.round, meeting.bracket === undefined ? marksIn(meeting, bot) : 0];
  }
  return progress;
}

/** Negative if `a` is the better: the first figure that differs decides. */
function compareFigures(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((figure, at) => figure !== b[at]);
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}

/**
 * Best first: by score, then by Neustadtl score. A gauntlet goes by score for each match played, since its first bot
 * plays the most, and an elimination by how far each bot got. Equals share a rank.
 */
export function standingsOf(schedule: Schedule, field: readonly Player[], details: Details): Standing[] {
  const { format, seats } = schedule.structure;
  const [unit, ratings] = [marksPerPoint(seats), ratingsOf(schedule, field, details)];
  const lives = format === 'elimination' ? livesAfter(schedule.structure, schedule.meetings) : undefined;
  const progress = lives && progressOf(lives);

  const rows = talliesOf(schedule, details).map((tally) => {
    const neustadtl = [...tally.against].reduce((sum, [opponent, { marks }]) => sum + marks * opponent.marks, 0);
    const points = [format === 'gauntlet' ? tally.marks / Math.max(1, tally.record.played) : tally.marks, neustadtl];
    return { tally, neustadtl, points, merit: progress?.[tally.bot] ?? points };
  });
  rows.sort((a, b) => compareFigures(a.merit, b.merit) || compareFigures(a.points, b.points));

  return rows.map(({ tally, neustadtl, merit }) => {
    const cells = rows.map((other) => tally.against.get(other.tally));
    return {
      name: field[tally.bot]?.name ?? '',
      rank: 1 + rows.findIndex((other) => compareFigures(merit, other.merit) === 0),
      score: tally.marks / unit,
      neustadtl: neustadtl / unit ** 2,
      ...tally.record,
      livesLeft: lives?.left[tally.bot] ?? null,
      rating: ratings[tally.bot] ?? null,
      against: cells.map((cell) => (cell ? cell.marks / unit : null)),
      playedAgainst: cells.map((cell) => cell?.played ?? 0),
    };
  });
}
