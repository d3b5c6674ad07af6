import type { VNode } from 'preact';
import type { Page } from '../../protocol/api.ts';
import type { Occasion } from '../../protocol/contest.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { matchAddress } from '../addresses.ts';
import { get } from '../api.ts';
import { usePolled } from '../polling.ts';
import { playerName } from '../wording.ts';
import { PlayAgain } from './organiser/play-again.tsx';
import { knownContest } from './state.ts';

export async function fetchOccasions(matches: readonly Summary[]): Promise<Occasion[]> {
  if (matches.length === 0) return [];
  return (await get<Page<Occasion>>('/api/contest/matches', { match: matches.map(({ id }) => id) })).items;
}

export const kindNames: Record<NonNullable<Occasion['kind']>, string> = {
  trial: 'Trial',
  ladder: 'Ladder',
  challenge: 'Challenge',
  final: 'Final',
};

/** Under a replay's result: what the match was for, and whether it still counts. */
export function MatchOccasion({ match }: { match: Summary }): VNode | null {
  const isOrganiser = knownContest()?.you.role === 'organiser';
  const { value: [occasion] = [] } = usePolled(`${match.id} ${match.status}`, {
    load: () => fetchOccasions([match]),
    everyMs: 2000,
    // The organiser may be waiting for it to be replaced.
    isFinal: () => !isOrganiser,
  });
  if (!occasion?.kind) return null;
  const { kind, versions, counts, replacedBy } = occasion;
  const played = versions.flatMap((version, seat) => (version ? `${playerName(match, seat)} v${version}` : []));
  return (
    <>
      <p class="muted">{[kindNames[kind], ...played].join(' · ')}</p>
      {kind !== 'trial' && match.result && !counts && (
        <p class="refused">
          This result no longer counts.{' '}
          {replacedBy ? <a href={matchAddress(replacedBy)}>It was played again.</a> : 'An earlier one was replaced.'}
        </p>
      )}
      {counts && isOrganiser && <PlayAgain match={match} />}
    </>
  );
}
