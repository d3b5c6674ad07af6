import { bracketName, hasBrackets } from '../../protocol/figures.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import type { Meeting, Tournament } from '../../protocol/tournament.ts';
import { namesOf, winners } from '../wording.ts';

/** A round robin's rounds mean nothing to a room, and its meetings are many. */
export function hasRounds({ format }: Pick<Tournament, 'format'>): boolean {
  return format === 'elimination' || format === 'swiss';
}

const namesIn = (matches: readonly Summary[], id: string | undefined): string[] =>
  matches.find((match) => match.id === id)?.players.map(({ name }) => name) ?? [];

export function meetingOf({ meetings }: Tournament, matches: readonly Summary[], id?: string): Meeting | undefined {
  const names = namesIn(matches, id);
  // A meeting lists only its finished matches.
  return (
    meetings.find((one) => one.matches.some((match) => match === id)) ??
    meetings.findLast(({ bots }) => names.length > 0 && names.every((name) => bots.includes(name)))
  );
}

export function isTiebreak({ games }: Tournament, { matches }: Meeting, id: string): boolean {
  return (matches.includes(id) ? matches.indexOf(id) : matches.length) >= games;
}

function roundOf(tournament: Tournament, { round, bracket }: Meeting): string {
  if (tournament.format !== 'elimination') return `Round ${round}`;
  if (bracket === null) return 'Final';
  return hasBrackets(tournament) && round > 1
    ? `Round ${round} (${bracketName(bracket).toLowerCase()})`
    : `Round ${round}`;
}

function pointsOf(match: Summary, name: string): number {
  const [winner] = winners(match);
  return winner === undefined ? 0.5 : Number(match.players[winner]?.name === name);
}

/**
 * Where a match stands in its tournament, such as `Final, 1–1 so far`. The score is by seat, and counts this match only
 * once it is `revealed`.
 */
export function stakesOf(
  tournament: Tournament,
  matches: readonly Summary[],
  id: string,
  revealed = false,
): string | undefined {
  const [meeting, names] = [meetingOf(tournament, matches, id), namesIn(matches, id)];
  if (!meeting) return undefined;
  const round = roundOf(tournament, meeting) + (isTiebreak(tournament, meeting, id) ? ', tie-break' : '');
  const shown = matches.findIndex((match) => match.id === id) + Number(revealed);
  const counted = matches.slice(0, shown).filter((match) => meeting.matches.includes(match.id));
  if (names.length !== 2 || counted.length === 0) return round;
  const score = names.map((name) => counted.reduce((sum, match) => sum + pointsOf(match, name), 0));
  return `${round}, ${score.join('–')}${revealed ? '' : ' so far'}`;
}

/** What a match cost, if it decided its meeting, such as `bob is out`. */
export function tollOf({ meetings }: Tournament, id: string): string | undefined {
  const meeting = meetings.find(({ matches }) => matches.at(-1) === id);
  if (!meeting?.decidedBy) return undefined;
  const { losers, eliminated, decidedBy } = meeting;
  const told = (names: string[], one: string, many: string): string[] =>
    names.length === 0 ? [] : [`${namesOf(names)} ${names.length === 1 ? one : many}`];
  const hurt = losers.filter((name) => !eliminated.includes(name));
  const toll = [...told(hurt, 'loses a life', 'lose a life'), ...told(eliminated, 'is out', 'are out')].join(', ');
  return decidedBy === 'seed' ? `${toll}, on seeding` : toll;
}
