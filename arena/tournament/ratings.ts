import type { Summary } from '../../protocol/gamelog.ts';
import type { Rating, Tournament } from '../../protocol/tournament.ts';
import type { Player } from '../../protocol/values.ts';
import { bradleyTerry, type Encounter } from '../statistics/bradley-terry.ts';
import { openSkill, type Placing } from '../statistics/openskill.ts';
import { marksTaken } from './meetings.ts';
import type { Schedule } from './schedule.ts';

/** What standings need of each finished match, besides its ranks, by the number of its slot. */
export type Details = ReadonlyMap<number, Pick<Summary, 'players' | 'forfeits'>>;

export function ratingSystemFor(seats: number): Tournament['ratingSystem'] {
  return seats === 2 ? 'elo' : 'openskill';
}

/** Matches on one layout belong together. */
function encountersOf(placings: readonly (Placing & { layout: number })[]): Encounter[] {
  const encounters = new Map<string, Encounter>();
  for (const { players, ranks, layout } of placings) {
    const [first, second] = [Math.min(...players), Math.max(...players)];
    const key = `${layout} ${first} ${second}`;
    const encounter = encounters.get(key) ?? { first, second, played: 0, draws: 0, points: 0 };
    const marks = marksTaken(ranks, players.indexOf(first), players.indexOf(second));
    encounter.played++;
    encounter.points += marks / 2;
    if (marks === 1) encounter.draws++;
    encounters.set(key, encounter);
  }
  return [...encounters.values()];
}

/**
 * By bot; null for one that has not played. Each version of a bot's files is rated as a player of its own, and the
 * current one is given once it has played, so a changed bot starts again with all the uncertainty of a new one.
 */
export function ratingsOf(
  { structure, slots }: Schedule,
  field: readonly Player[],
  details: Details,
): (Rating | null)[] {
  const versions = new Map<string, { player: number; won: boolean; lost: boolean }>();
  const latest = new Map<number, string>();
  const placings = slots.flatMap(({ number, layout, bots, ranks }) => {
    if (!ranks) return [];
    const players = bots.map((bot, seat) => {
      const key = `${bot} ${details.get(number)?.players[seat]?.hash}`;
      const version = versions.get(key) ?? { player: versions.size, won: true, lost: true };
      const [own = 0, others] = [ranks[seat], ranks.toSpliced(seat, 1)];
      version.won &&= others.every((rank) => rank > own);
      version.lost &&= others.every((rank) => rank < own);
      latest.set(bot, key);
      versions.set(key, version);
      return version.player;
    });
    return [{ players, ranks, layout }];
  });

  const estimates =
    ratingSystemFor(structure.seats) === 'elo'
      ? bradleyTerry(versions.size, encountersOf(placings))
      : openSkill(versions.size, placings);
  return field.map(({ hash }, bot) => {
    const version = versions.get(`${bot} ${hash}`) ?? versions.get(latest.get(bot) ?? '');
    const estimate = version && estimates[version.player];
    return estimate ? { ...estimate, sweep: version.won ? 'won' : version.lost ? 'lost' : null } : null;
  });
}
