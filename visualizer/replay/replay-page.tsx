import type { VNode } from 'preact';
import { useMatch } from '../live/match.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { ReplayScreen } from './replay-screen.tsx';

/** A match: live while it runs, and then its whole replay. */
export function ReplayPage({ id }: { id: string }): VNode {
  const { log, error } = useMatch(id);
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
