import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Caller, Contest, LadderEntry, SubmissionSummary, Team } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';
import { first, get } from '../../api.ts';
import { Notice, Pending, Stale } from '../../shell/notice.tsx';
import { teamPath } from '../addresses.ts';
import { Blank, ContestFrame, Part } from '../frame.tsx';
import { History } from '../ladder/history.tsx';
import { Standing } from '../organiser/standing.tsx';
import { useAll, useRefreshed } from '../requests.ts';
import { Status, WhyClosed } from '../status.tsx';
import { ratingOf } from '../wording.ts';
import { Challenges } from './challenges.tsx';
import { Forfeits, RecentMatches, useOutings } from './recent.tsx';
import { Tokens } from './tokens.tsx';
import { Upload } from './upload.tsx';
import { isSettled, Versions } from './versions.tsx';
import './team.css';

const firstVersions = 5;

function describePlace(team: Team, ladder: readonly LadderEntry[] | undefined): string {
  const entry = ladder?.find(({ id }) => id === team.id);
  if (team.disqualified !== null) return 'Not on the ladder';
  if (!entry) return team.activeVersion === null ? 'Not on the ladder yet' : `Version ${team.activeVersion}`;
  const { rank, provisional, version, wins, draws, losses } = entry;
  const rating = `rating ${ratingOf(entry)}${provisional ? ' (provisional)' : ''}`;
  return `Rank ${rank} of ${ladder?.length} · ${rating} · version ${version} has won ${wins}, drawn ${draws} and lost ${losses}`;
}

function TeamView({ contest, id }: { contest: Contest; id: string }): VNode {
  const [count, setCount] = useState(firstVersions);
  const { value, error, refresh } = useRefreshed(
    String(count),
    async () => {
      // In this order, the team is never older than the versions that are shown with it.
      const versions = await first<SubmissionSummary>(`${teamPath(id)}/submissions`, count);
      return { versions, team: await get<Team>(teamPath(id)) };
    },
    ({ versions }) => (versions.items.every(isSettled) ? 5000 : 0),
  );
  const { value: ladder } = useAll<LadderEntry>(
    '/api/contest/ladder',
    `${value?.team.activeVersion} ${value?.team.disqualified}`,
  );
  const outings = useOutings(value?.team.name);
  if (!value) return <Pending what="this team" error={error} />;

  const { team, versions } = value;
  const isOrganiser = contest.you.role === 'organiser';
  const canUpload = team.disqualified === null && (isOrganiser || contest.closed === null);
  return (
    <>
      <header class="masthead">
        <div>
          <h1>{printableLine(team.name)}</h1>
          <p class="muted">{describePlace(team, ladder)}</p>
          {isOrganiser && (
            <div class="buttons contact">
              <Standing team={team} onChange={refresh} />
              <span class="muted">{printableLine(team.contact)}</span>
            </div>
          )}
        </div>
        {team.disqualified === null ? (
          <>
            <Status contest={contest} />
            <WhyClosed contest={contest} />
            <Forfeits team={team} outings={outings} />
          </>
        ) : (
          <p class="caution grave card" role="status">
            <strong>This team is disqualified:</strong> {printableLine(team.disqualified)}
          </p>
        )}
      </header>
      {canUpload && (
        <Part
          title="Upload a bot"
          note={
            contest.closed === null
              ? `Up to ${contest.limits.uploadMiB} MiB`
              : 'The organiser can upload for a team when it cannot'
          }
        >
          <Upload contest={contest} team={team} onUploaded={refresh} />
        </Part>
      )}
      <Part title="Versions" note={versions.items.length > 0 && 'Only the team and the organiser see these'}>
        {versions.items.length > 0 ? (
          <Versions team={team} page={versions} onCount={setCount} onActivated={canUpload ? refresh : undefined} />
        ) : (
          <Blank>
            Nothing is uploaded yet. To start a bot, run <code>matchyard new bot my-bot --game {contest.game}</code>
          </Blank>
        )}
      </Part>
      {contest.limits.challengesPerHour > 0 && <Challenges contest={contest} team={team} ladder={ladder ?? []} />}
      {ladder?.some((entry) => entry.id === id) && <History ladder={ladder} own={id} leaders={1} />}
      <RecentMatches team={team} outings={outings} />
      <Tokens team={team} isOwn={!isOrganiser} onChange={refresh} />
      <Stale error={error} />
    </>
  );
}

/** With no `id`, it is the page of the team that is signed in. */
export function TeamPage({ id }: { id: string }): VNode {
  function bars({ role, team }: Caller): string | undefined {
    if (role === 'organiser' || (team && (id === '' || id === team.id))) return undefined;
    return "A team's page is for that team and the organiser.";
  }

  function content(contest: Contest): VNode {
    const shown = id || contest.you.team?.id;
    if (shown) return <TeamView key={shown} contest={contest} id={shown} />;
    return (
      <Notice title="The organiser has no team" level={1}>
        <a href="/contest/teams">See the teams</a>
      </Notice>
    );
  }

  return (
    <ContestFrame title={id ? 'Team' : 'Your team'} bars={bars}>
      {content}
    </ContestFrame>
  );
}
