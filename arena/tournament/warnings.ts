import type { Summary } from '../../protocol/gamelog.ts';
import { plural } from '../../protocol/text.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';

/** Bots with no randomness, in a game with none, play the same match over and over. That is no new evidence. */
function repeats(matches: readonly Summary[]): string[] {
  const whole = matches.filter(({ forfeits }) => forfeits.length === 0);
  const distinct = new Set(whole.map(({ players, result, turns }) => JSON.stringify([players, result, turns]))).size;
  if (whole.length < 6 || 3 * distinct > whole.length) return [];
  const advice =
    'If the bots repeat their moves, the error bars are too narrow: let them choose among good moves at random.';
  return [`${whole.length} matches ended in only ${plural(distinct, 'way')}. ${advice}`];
}

function changes({ bots }: TournamentSummary, matches: readonly Summary[]): string[] {
  const current = new Map(bots.map(({ name, hash }) => [name, hash]));
  const earlier = matches.flatMap(({ players }) => players.filter(({ name, hash }) => hash !== current.get(name)));
  return [...new Set(earlier.map(({ name }) => name))].map(
    (name) =>
      `${name} was changed along the way. Its score counts every match, and its rating only its latest version's.`,
  );
}

/** Standings show forfeits beside each score. A verdict would hide them. */
function forfeits({ format, bots }: TournamentSummary, matches: readonly Summary[]): string[] {
  if (format !== 'compare') return [];
  return bots.flatMap(({ name }) => {
    const own = matches.filter((match) => match.forfeits.some(({ seat }) => match.players[seat]?.name === name));
    return own.length > 0
      ? `${name} forfeited ${own.length} of the ${plural(matches.length, 'match', 'matches')}.`
      : [];
  });
}

/** What a reader should know before trusting the figures. */
export function warningsOf(tournament: TournamentSummary, matches: readonly Summary[]): string[] {
  return [...repeats(matches), ...changes(tournament, matches), ...forfeits(tournament, matches)];
}
