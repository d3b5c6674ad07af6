import { formatName } from '../../protocol/figures.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Tournament, TournamentSummary } from '../../protocol/tournament.ts';
import { presentationOf } from '../added-games.ts';

/** Such as `Volcanoes · Swiss`. */
export function describeTournament(tournament: TournamentSummary): string {
  const { game, seats } = tournament;
  return `${presentationOf(game).rules.title} · ${formatName(tournament)}${seats > 2 ? ` at tables of ${seats}` : ''}`;
}

/** Such as `12 of 30 played · running`. Only a format whose length is known from the start gives a total. */
export function describeProgress({ format, status, played, scheduled }: TournamentSummary): string {
  const fixed = format === 'round-robin' || format === 'gauntlet';
  const count = fixed ? `${played} of ${scheduled} played` : `${plural(played, 'match', 'matches')} played`;
  return status === 'finished' ? count : `${count} · ${status}`;
}

/** Such as `ada won`. A gauntlet or a comparison has no winner, and nor has a tournament that is not finished. */
export function describeWinner({ status, format, standings }: Tournament): string | undefined {
  if (status !== 'finished' || format === 'compare' || format === 'gauntlet') return undefined;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => printableLine(name));
  return winners.length === 1 ? `${winners[0]} won` : `${winners.length} bots share first place`;
}
