import { formatName } from '../../protocol/figures.ts';
import { plural } from '../../protocol/text.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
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
