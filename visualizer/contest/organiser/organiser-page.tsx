import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Contest, ContestChange, Final, FinalChange } from '../../../protocol/contest.ts';
import { Act, Ask } from '../controls.tsx';
import { Finals } from '../finals.tsx';
import { ContestFrame, organiserOnly, Part } from '../frame.tsx';
import { send } from '../requests.ts';
import { refreshContest } from '../state.ts';
import { Status, Terms, WhyClosed } from '../status.tsx';
import { FinalForm } from './final-form.tsx';
import './organiser.css';

function change(what: ContestChange): Promise<void> {
  return send('PATCH', '/api/contest', what).then(refreshContest);
}

function FinalControls({ final: { id, status, hidden } }: { final: Final }): VNode {
  const steer = (what: FinalChange): Promise<void> =>
    send('PATCH', `/api/contest/finals/${id}`, what).then(refreshContest);
  // The server calls it running until the matches under way have ended.
  const [isStopping, setStopping] = useState(false);
  useEffect(() => setStopping(false), [status]);
  const isRunning = status === 'running' && !isStopping;
  async function toggle(): Promise<void> {
    await steer({ running: !isRunning });
    setStopping(isRunning);
  }
  return (
    <>
      {hidden && (
        <Ask
          name="Reveal"
          title={`Reveal ${id}?`}
          verb="Reveal to everyone"
          grave
          work={() => steer({ hidden: false })}
        >
          <p>
            Everyone will see its standings and replays{status !== 'finished' && ', though it is not finished'}.{' '}
            <strong>This cannot be undone.</strong>
          </p>
          <p class="muted">To show it to a room first, open the projector while you are signed in.</p>
        </Ask>
      )}
      {status !== 'finished' && <Act work={toggle}>{isRunning ? 'Stop' : 'Resume'}</Act>}
      {isStopping && status === 'running' && (
        <span class="muted" role="status">
          Stopping…
        </span>
      )}
    </>
  );
}

function Control({ title, about, children }: { title: string; about: string; children: ComponentChildren }): VNode {
  return (
    <li>
      <div class="gist">
        <h3>{title}</h3>
        <p class="muted">{about}</p>
      </div>
      {children}
    </li>
  );
}

function Unsandboxed(): VNode {
  return (
    <p class="caution grave card">
      <strong>There is no sandbox.</strong> An uploaded bot can do all that the server's user can, such as read the
      database and other teams' code.
    </p>
  );
}

function Desk({ contest }: { contest: Contest }): VNode {
  const { frozen, ladderPaused, finals } = contest;
  const isFinalOn = finals.some(({ status }) => status === 'running');
  const ladderState = ladderPaused ? 'is paused' : isFinalOn ? 'rests during the final' : 'is running';
  return (
    <>
      <header class="masthead">
        <div>
          <h1>Organiser</h1>
          <Terms contest={contest} />
        </div>
        <Status contest={contest} />
        {!contest.sandboxed && <Unsandboxed />}
        <WhyClosed contest={contest} />
      </header>
      <Part title="Controls">
        <ul class="card rows switches">
          <Control
            title={frozen ? 'You have frozen submissions' : 'Submissions are not frozen'}
            about="While they are frozen, no team can upload or change the version that plays."
          >
            <Act work={() => change({ frozen: !frozen })}>{frozen ? 'Unfreeze' : 'Freeze'} submissions</Act>
          </Control>
          <Control title={`The ladder ${ladderState}`} about="While it is paused, no rated match starts.">
            <Act work={() => change({ ladderPaused: !ladderPaused })}>
              {ladderPaused ? 'Resume' : 'Pause'} the ladder
            </Act>
          </Control>
          <Control title="The archive" about="The database, tables of results, and every team's code, in one file.">
            <a class="button" href="/api/contest/archive" download>
              Download everything
            </a>
          </Control>
        </ul>
      </Part>
      {finals.length > 0 && (
        <Part title="Finals">
          <Finals contest={contest} controls={(final) => <FinalControls final={final} />} />
        </Part>
      )}
      {!isFinalOn && (
        <Part title={finals.length > 0 ? 'Start another final' : 'Start a final'}>
          <FinalForm contest={contest} />
        </Part>
      )}
    </>
  );
}

export function OrganiserPage(): VNode {
  return (
    <ContestFrame title="Organiser" bars={organiserOnly}>
      {(contest) => <Desk contest={contest} />}
    </ContestFrame>
  );
}
