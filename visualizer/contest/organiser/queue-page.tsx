import type { VNode } from 'preact';
import type { ContestQueue, Work, WorkerInfo } from '../../../protocol/contest.ts';
import { plural, printable, printableLine } from '../../../protocol/text.ts';
import { get } from '../../api.ts';
import { usePolled } from '../../polling.ts';
import { Pending, Stale } from '../../shell/notice.tsx';
import { ago, sentence } from '../../wording.ts';
import { Blank, ContestFrame, organiserOnly, Part, Tag } from '../frame.tsx';
import { serverNow } from '../state.ts';
import { moment, timeLeft } from '../wording.ts';
import './organiser.css';

const kinds: Record<Work['kind'], string> = {
  trial: 'Build and trial',
  again: 'Played again',
  final: 'Final',
  challenge: 'Challenge',
  ladder: 'Ladder',
};

function Worker({ worker: { name, jobs, busy, played, startedAt, refuses } }: { worker: WorkerInfo }): VNode {
  return (
    <li>
      <div class="gist">
        <strong>{printableLine(name)}</strong>
        <p class="muted">
          Started {ago(startedAt, serverNow())} · {plural(played, 'match', 'matches')} played
        </p>
      </div>
      <p class="buttons">
        {busy} of {jobs} busy <progress max={jobs} value={busy} aria-hidden="true" />
      </p>
      {refuses !== null && <p class="refused">It takes no work: {printableLine(refuses)}</p>}
    </li>
  );
}

function WorkTable({ work }: { work: Work[] }): VNode {
  return (
    <table class="card work" aria-label="Work">
      <thead>
        <tr>
          <th class="kind">Kind</th>
          <th class="who">Teams</th>
          <th class="state">State</th>
          <th class="number minor since">For</th>
        </tr>
      </thead>
      <tbody>
        {work.map(({ kind, teams, state, since }, index) => (
          <tr key={index}>
            <td>{kinds[kind]}</td>
            <td class="who">{printableLine(teams.join(' vs '))}</td>
            <td>
              <Tag tone={state === 'playing' ? 'good' : ''}>{state}</Tag>
            </td>
            <td class="number minor muted">{timeLeft(Math.max(serverNow() - Date.parse(since), 0))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Queue(): VNode {
  const { value, error } = usePolled('queue', { load: () => get<ContestQueue>('/api/contest/queue'), everyMs: 1500 });
  if (!value) return <Pending what="the queue" error={error} />;
  const { redis, workers, playing, waiting, work, faults } = value;
  const unlisted = playing + waiting - work.length;
  return (
    <>
      <header class="masthead">
        <div>
          <h1>Queue</h1>
          <p class="muted">
            {playing} playing · {waiting} waiting · {plural(faults.length, 'recent fault')}
          </p>
        </div>
        {redis === 'disconnected' && (
          <p class="caution grave card" role="alert">
            Redis does not answer. Matches wait until it is back.
          </p>
        )}
      </header>
      <Part title="Workers" note={redis === null ? 'This server plays the matches itself' : `Redis is ${redis}`}>
        {workers.length === 0 ? (
          <Blank>
            There is no worker, so nothing is played. Start one with <code>matchyard worker --redis URL</code>
          </Blank>
        ) : (
          <ul class="card rows">
            {workers.map((worker) => (
              <Worker key={worker.name} worker={worker} />
            ))}
          </ul>
        )}
      </Part>
      {faults.length > 0 && (
        <Part title="Faults" note="The arena's own, which are nobody's loss">
          <ol class="card rows">
            {faults.map(({ at, message }, index) => (
              <li key={index}>
                <p class="gist">{printable(sentence(message))}</p>
                <time class="muted" dateTime={at}>
                  {moment(at)}
                </time>
              </li>
            ))}
          </ol>
        </Part>
      )}
      <Part title="Work" note={<a href="/live">Watch it live</a>}>
        {work.length === 0 ? <Blank>Nothing is playing or waiting.</Blank> : <WorkTable work={work} />}
        {unlisted > 0 && <p class="footnote muted">And {unlisted} more.</p>}
      </Part>
      <Stale error={error} />
    </>
  );
}

export function QueuePage(): VNode {
  return (
    <ContestFrame title="Queue" bars={organiserOnly}>
      {() => <Queue />}
    </ContestFrame>
  );
}
