import type { VNode } from 'preact';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { fetchGamelog } from '../api.ts';
import { usePolled } from '../polling.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { ReplayScreen } from './replay-screen.tsx';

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

  return (
    <ReplayScreen log={log} source="arena">
      <Stale error={error} />
    </ReplayScreen>
  );
}
