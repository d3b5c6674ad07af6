import type { VNode } from 'preact';
import type { Occasion, Team } from '../../../protocol/contest.ts';
import type { Summary } from '../../../protocol/gamelog.ts';
import { plural, printableLine } from '../../../protocol/text.ts';
import { listAddress, matchAddress } from '../../addresses.ts';
import { fetchMatches } from '../../api.ts';
import { MatchTable } from '../../list/match-table.tsx';
import { usePolled } from '../../polling.ts';
import { Part } from '../frame.tsx';
import { fetchOccasions, kindNames } from '../occasion.tsx';

const recentCount = 8;

/** One of a team's matches, with the team's own seat and version. */
export interface Outing {
  match: Summary;
  kind: Occasion['kind'];
  seat: number;
  version: number | null;
}

/** Newest first. */
export function useOutings(name: string | undefined): Outing[] {
  async function load(): Promise<Outing[]> {
    if (name === undefined) return [];
    const { items } = await fetchMatches(recentCount, { bot: [name] });
    const occasions = await fetchOccasions(items);
    return items.map((match) => {
      const seat = match.players.findIndex((player) => player.name === name);
      const occasion = occasions.find((one) => one.match === match.id);
      return { match, seat, kind: occasion?.kind ?? null, version: occasion?.versions[seat] ?? null };
    });
  }
  return usePolled(name, { load, everyMs: 5000 }).value ?? [];
}

/** A trial is one match in one seat, so a version can pass it and then fail in most. */
export function Forfeits({ team, outings }: { team: Team; outings: readonly Outing[] }): VNode | null {
  const own = outings.filter(
    ({ match, version }) => match.result && version !== null && version === team.activeVersion,
  );
  const failed = own.flatMap(({ match: { id, forfeits }, seat }) =>
    forfeits
      .filter((forfeit) => forfeit.seat === seat && forfeit.cause !== 'resign')
      .map(({ detail }) => ({ id, detail })),
  );
  if (!failed[0]) return null;
  return (
    <p class="caution grave card" role="status">
      <strong>
        Version {team.activeVersion} forfeited {failed.length} of its last {plural(own.length, 'match', 'matches')}.
      </strong>{' '}
      The latest: <a href={matchAddress(failed[0].id)}>{printableLine(failed[0].detail)}</a>
    </p>
  );
}

export function RecentMatches({ team, outings }: { team: Team; outings: readonly Outing[] }): VNode | null {
  if (outings.length === 0) return null;
  function cell({ id, status }: Summary): [string, string] {
    const { kind, version } = outings.find(({ match }) => match.id === id) ?? {};
    return [kind ? kindNames[kind] : status === 'finished' ? 'Not rated' : '', version ? `version ${version}` : ''];
  }
  return (
    <Part title="Recent matches" note={<a href={listAddress({ bot: [team.name] })}>All its matches</a>}>
      <MatchTable matches={outings.map(({ match }) => match)} withTournament={false} about={{ heading: 'For', cell }} />
    </Part>
  );
}
