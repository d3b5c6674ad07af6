import type { VNode } from 'preact';
import type { Contest, LadderEntry } from '../../protocol/contest.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { Stale } from '../shell/notice.tsx';
import { Copyable } from './controls.tsx';
import { Finals } from './finals.tsx';
import { Blank, ContestFrame, Part } from './frame.tsx';
import { History } from './ladder/history.tsx';
import { Ladder } from './ladder/ladder.tsx';
import { practiceCommand } from './practice.ts';
import { useAll } from './requests.ts';
import { useContest } from './state.ts';
import { Status, Terms, WhyClosed } from './status.tsx';

function Rules({ contest: { gameVersion, settings } }: { contest: Contest }): VNode {
  const pairs = Object.entries(settings).map(([name, value]) => printableLine(`${name}: ${JSON.stringify(value)}`));
  if (pairs.length === 0) return <>Version {gameVersion}</>;
  return (
    <details>
      <summary>
        Version {gameVersion}, with {plural(pairs.length, 'setting')}
      </summary>
      <ul>
        {pairs.map((pair) => (
          <li key={pair}>{pair}</li>
        ))}
      </ul>
    </details>
  );
}

function Limits({ contest }: { contest: Contest }): VNode {
  const { limits, sandboxed } = contest;
  const { uploadMiB, unpackedMiB, files, uploadsPerHour, challengesPerHour, memoryMiB, processes, scratchMiB } = limits;
  const terms = {
    'To practise': <Copyable text={practiceCommand(contest)} what="the command" />,
    Rules: <Rules contest={contest} />,
    'An upload': `${uploadMiB} MiB as sent, ${unpackedMiB} MiB unpacked, and ${plural(files, 'file')}`,
    'A build': `${limits.buildSeconds} s`,
    ...(sandboxed && {
      'A bot': `${memoryMiB} MiB of memory, ${processes} processes and threads, ${scratchMiB} MiB of scratch space, and no network`,
    }),
    'A team, each hour': `${plural(uploadsPerHour, 'upload')} and ${plural(challengesPerHour, 'challenge')}`,
  };
  return (
    <dl class="card terms">
      {Object.entries(terms).map(([name, value]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Overview({ contest }: { contest: Contest }): VNode {
  const { value: ladder, error } = useAll<LadderEntry>('/api/contest/ladder');
  return (
    <>
      <header class="masthead">
        <div>
          <h1>{printableLine(contest.title)}</h1>
          <Terms contest={contest} />
        </div>
        <Status contest={contest} />
        <WhyClosed contest={contest} />
      </header>
      {contest.finals.length > 0 && (
        <Part title={contest.finals.length > 1 ? 'Finals' : 'Final'}>
          <Finals contest={contest} />
        </Part>
      )}
      {ladder?.length ? (
        <>
          <Ladder contest={contest} ladder={ladder} />
          <History ladder={ladder} own={contest.you.team?.id} leaders={5} />
          <Stale error={error} />
        </>
      ) : (
        <Part title="Ladder">
          <Blank error={error}>
            {ladder && 'No team is on the ladder yet. A team joins it with its first working bot.'}
          </Blank>
        </Part>
      )}
      <Part title="Terms and limits">
        <Limits contest={contest} />
      </Part>
    </>
  );
}

export function ContestPage(): VNode {
  const title = printableLine(useContest().value?.title ?? 'Contest');
  return <ContestFrame title={title}>{(contest) => <Overview contest={contest} />}</ContestFrame>;
}
