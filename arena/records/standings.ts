import { ratingNames } from '../../protocol/figures.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { resultsText } from './results.ts';

function rounded(value: number | undefined, decimals: number): number | '' {
  return value === undefined ? '' : Number(value.toFixed(decimals));
}

/** A row for each bot, best first, ending in its row of the cross table. A clean sweep has only one end of its interval. */
export function standingsText({ standings, ratingSystem }: Tournament, file?: string): string {
  const system = ratingNames[ratingSystem];
  const rows = standings.map(({ rating, forfeitsByCause: causes, against, ...own }) => {
    const end = (side: 1 | -1): number | undefined => (rating ? rating.value + side * rating.error : undefined);
    return {
      Rank: own.rank,
      Bot: own.name,
      Score: rounded(own.score, 4),
      Neustadtl: rounded(own.neustadtl, 4),
      Played: own.played,
      Won: own.wins,
      Drawn: own.draws,
      Lost: own.losses,
      Byes: own.byes,
      ...(own.livesLeft !== null && { 'Lives Left': own.livesLeft }),
      Forfeits: own.forfeits,
      Timeout: causes.timeout,
      Crash: causes.crash,
      Illegal: causes.illegal,
      Resign: causes.resign,
      [system]: rounded(rating?.value, 2),
      [`${system} Low`]: rating?.sweep === 'lost' ? '' : rounded(end(-1), 2),
      [`${system} High`]: rating?.sweep === 'won' ? '' : rounded(end(1), 2),
      ...Object.fromEntries(
        standings.map(({ name }, index) => [`vs ${name}`, rounded(against[index] ?? undefined, 4)]),
      ),
    };
  });
  return resultsText(rows, file);
}
