import type { VNode } from 'preact';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { formatClock } from '../../protocol/options.ts';
import { presentationOf } from '../added-games.ts';
import { tournamentAddress } from '../addresses.ts';
import { fetchGamelog, gamelogPath } from '../api.ts';
import { usePolled } from '../polling.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { ago, playerName, variantOf } from '../wording.ts';
import { Replay } from './replay.tsx';

/** Fetches a match, follows it while it runs, and hands it to `Replay`. */
export function ReplayPage({ id }: { id: string }): VNode {
  const { value: log, error } = usePolled<Gamelog>(id, {
    load: (known) => fetchGamelog(id, known),
    everyMs: 1000,
    isFinal: ({ status }) => status !== 'running',
  });
  if (!log) {
    return (
      <Shell title="Replay">
        <main>
          <Pending what="this match" error={error} />
        </main>
      </Shell>
    );
  }

  const pairing = log.players.map((_, seat) => playerName(log, seat)).join(' vs ');
  const variant = variantOf(log);
  const bar = (
    <>
      <h1 class="pairing clipped">{pairing}</h1>
      <p class="particulars muted clipped">
        {presentationOf(log.game).rules.title}
        {variant && ` (${variant})`} · clock {formatClock(log.clock)} · {ago(log.startedAt)}
        {log.tournament && (
          <>
            {' · '}
            <a href={tournamentAddress(log.tournament)}>{log.tournament}</a>
          </>
        )}
      </p>
      <a class="download" href={gamelogPath(id)} download={`${log.id}.json`}>
        Download gamelog
      </a>
    </>
  );
  return (
    <Shell title={pairing} bar={bar}>
      <Replay log={log} />
      <Stale error={error} />
    </Shell>
  );
}
