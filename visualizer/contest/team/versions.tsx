import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../../protocol/api.ts';
import type { Submission, SubmissionSummary, Team } from '../../../protocol/contest.ts';
import { plural, printable, printableLine } from '../../../protocol/text.ts';
import { matchAddress } from '../../addresses.ts';
import { get } from '../../api.ts';
import { ShowMore } from '../../list/show-more.tsx';
import { usePolled } from '../../polling.ts';
import { Output } from '../../replay/output.tsx';
import { ago, sentence } from '../../wording.ts';
import { teamPath } from '../addresses.ts';
import { Ask } from '../controls.tsx';
import { Tag } from '../frame.tsx';
import { send } from '../requests.ts';
import { serverNow } from '../state.ts';
import { size } from '../wording.ts';

const states = {
  queued: ['warn', 'in the queue'],
  building: ['warn', 'building'],
  trying: ['warn', 'in its trial match'],
  passed: ['', 'passed'],
  failed: ['bad', 'failed'],
} as const;

export function isSettled({ status }: SubmissionSummary): boolean {
  return status === 'passed' || status === 'failed';
}

function Logs({ path, summary }: { path: string; summary: SubmissionSummary }): VNode {
  const { value, error } = usePolled<Submission>(summary.status, {
    load: () => get<Submission>(path),
    everyMs: 1500,
    isFinal: isSettled,
  });
  if (!value) return <p class="logs muted">{error ? sentence(error.message) : 'Loading…'}</p>;
  const { buildLog, output, hash } = value;
  return (
    <div class="logs">
      {buildLog !== '' && (
        <>
          <h3>Build log</h3>
          <Output text={buildLog} />
        </>
      )}
      {output !== '' && (
        <>
          <h3>The last that it printed</h3>
          <Output text={output} />
        </>
      )}
      <p class="muted">
        {buildLog === '' && (isSettled(value) ? 'There is no build log. ' : 'There is no build log yet. ')}
        Its files have the hash <code title={hash}>{hash.slice(0, 12)}</code>.
      </p>
    </div>
  );
}

interface VersionProps {
  team: Team;
  summary: SubmissionSummary;
  isNewest: boolean;
  /** Undefined where the team cannot change which version plays. */
  onActivated: (() => void) | undefined;
}

function Version({ team, summary, isNewest, onActivated }: VersionProps): VNode {
  const { version, status, active, problem, message, files, bytes, uploadedAt, trial } = summary;
  const [wish, setWish] = useState<boolean | undefined>(undefined);
  const isOpen = wish ?? (isNewest && status === 'failed');
  const path = `${teamPath(team.id)}/submissions/${version}`;
  const [tone, state] = active && team.disqualified === null ? (['good', 'plays now'] as const) : states[status];
  return (
    <li aria-label={`Version ${version}`}>
      <div class="gist">
        <p aria-live={isNewest ? 'polite' : undefined}>
          <strong>Version {version}</strong> <Tag tone={tone}>{state}</Tag> {printableLine(message)}
        </p>
        <p class="muted">
          <time dateTime={uploadedAt}>{ago(uploadedAt, serverNow())}</time> · {plural(files, 'file')} · {size(bytes)}
        </p>
      </div>
      <div class="buttons">
        {status === 'passed' && !active && onActivated && (
          <Ask
            name="Use this version"
            title={`Play with version ${version}?`}
            verb={`Use version ${version}`}
            work={() => send('POST', `${path}/activate`).then(onActivated)}
          >
            <p>It takes the place of the version that plays now, on the ladder and in any final to come.</p>
          </Ask>
        )}
        {trial !== null && (
          <a class="button" href={matchAddress(trial)}>
            Trial replay
          </a>
        )}
        <a class="button" href={`${path}/code`} download>
          Download
        </a>
        <button type="button" aria-expanded={isOpen} onClick={() => setWish(!isOpen)}>
          Logs
        </button>
      </div>
      {problem !== null && <p class="refused">{printable(sentence(problem))}</p>}
      {isOpen && <Logs path={path} summary={summary} />}
    </li>
  );
}

type Props = Pick<VersionProps, 'team' | 'onActivated'> & {
  page: Page<SubmissionSummary>;
  onCount(count: number): void;
};

export function Versions({ page, onCount, ...shared }: Props): VNode {
  return (
    <>
      <ol class="card rows versions">
        {page.items.map((summary, index) => (
          <Version key={summary.version} summary={summary} isNewest={index === 0} {...shared} />
        ))}
      </ol>
      <ShowMore page={page} onCount={onCount} />
    </>
  );
}
