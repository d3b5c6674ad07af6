import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Challenge, Contest, LadderEntry, Team } from '../../../protocol/contest.ts';
import { matchAddress } from '../../addresses.ts';
import { first } from '../../api.ts';
import { ShowMore } from '../../list/show-more.tsx';
import { ago, namesOf } from '../../wording.ts';
import { teamPath } from '../addresses.ts';
import { Blank, Part, Tag } from '../frame.tsx';
import { ChallengeDialog, takesChallenges } from '../ladder/challenge-dialog.tsx';
import { useRefreshed } from '../requests.ts';
import { serverNow } from '../state.ts';

const firstRows = 5;

/** How a match went for the team of this name. */
function outcomeOf({ players, ranks }: Challenge['matches'][number], name: string): string {
  const rank = ranks[players.indexOf(name)];
  if (rank === undefined) return 'Replay';
  if (ranks.every((other) => other === rank)) return 'Drew';
  if (rank === 1) return 'Won';
  return ranks.length === 2 ? 'Lost' : `Place ${rank} of ${ranks.length}`;
}

function Row({ challenge, team }: { challenge: Challenge; team: Team }): VNode {
  const { challenger, opponents, createdAt, status, scheduled, matches } = challenge;
  const isMade = challenger.id === team.id;
  const others = namesOf((isMade ? opponents : [challenger]).map(({ name }) => name));
  return (
    <li>
      <div class="gist">
        <p>
          {isMade ? 'To' : 'From'} <strong>{others}</strong>{' '}
          {status !== 'finished' && <Tag tone="warn">{status === 'queued' ? 'in the queue' : 'playing'}</Tag>}
        </p>
        <p class="muted">
          <time dateTime={createdAt}>{ago(createdAt, serverNow())}</time> · {matches.length} of {scheduled} played
        </p>
      </div>
      <div class="buttons">
        {matches.map((match, index) => (
          <a key={match.id} class="button" href={matchAddress(match.id)}>
            Match {index + 1}: {outcomeOf(match, team.name)}
          </a>
        ))}
      </div>
    </li>
  );
}

interface Props {
  contest: Contest;
  team: Team;
  ladder: readonly LadderEntry[];
}

export function Challenges({ contest, team, ladder }: Props): VNode {
  const [count, setCount] = useState(firstRows);
  const [isAsking, setAsking] = useState(false);
  const {
    value: page,
    error,
    refresh,
  } = useRefreshed(
    String(count),
    () => first<Challenge>(`${teamPath(team.id)}/challenges`, count),
    ({ items }) => (items.every(({ status }) => status === 'finished') ? 10_000 : 1000),
  );
  // The ladder leads here, and the browser looks for the place before it is drawn.
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (page && location.hash === '#challenges') place.current?.scrollIntoView({ block: 'center' });
  }, [page === undefined]);

  const canChallenge = team.activeVersion !== null && team.disqualified === null;
  const button = canChallenge && (
    <button type="button" onClick={() => setAsking(true)}>
      Challenge a team
    </button>
  );
  const none =
    team.activeVersion !== null ? 'None made or received yet.' : 'A team on the ladder can challenge any other.';
  return (
    <div id="challenges" ref={place}>
      <Part title="Challenges" note={takesChallenges(contest) ? button : 'There are none until the final is revealed'}>
        {page?.items.length ? (
          <>
            <ol class="card rows">
              {page.items.map((challenge) => (
                <Row key={challenge.id} challenge={challenge} team={team} />
              ))}
            </ol>
            <ShowMore page={page} onCount={setCount} />
          </>
        ) : (
          <Blank error={error}>{page && none}</Blank>
        )}
      </Part>
      {isAsking && (
        <ChallengeDialog
          {...{ contest, ladder }}
          challenger={team.id}
          onSent={refresh}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
