import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { printableLine } from '../../protocol/text.ts';
import { meetGames } from '../added-games.ts';
import { ReplayScreen } from '../replay/replay-screen.tsx';
import { Notice } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { sentence } from '../wording.ts';
import { gamelogIn } from './reading.ts';
import './open-page.css';

/** Replays a file: one that was dropped on any page, or else one that is chosen here. */
export function OpenPage({ dropped }: { id?: string; dropped?: File }): VNode {
  const [file, setFile] = useState(dropped);
  const [read, setRead] = useState<{ file: File; log?: Gamelog; problem?: string } | undefined>(undefined);

  useEffect(() => {
    if (!file) return;
    // The turn and the seat in the address were another match's.
    history.replaceState(null, '', location.pathname);
    gamelogIn(file)
      .then((log) => meetGames([log.game]).then(() => setRead({ file, log })))
      .catch((error: unknown) => setRead({ file, problem: messageOf(error) }));
  }, [file]);

  const { log, problem } = (read?.file === file && read) || {};
  if (log) return <ReplayScreen log={log} source="file" />;
  const name = printableLine(file?.name ?? '');
  return (
    <Shell title="Open a file">
      <main class="open-page">
        <Notice title="Open a gamelog" level={1}>
          <p>Drop a gamelog or an exported replay anywhere on any page. It stays in your browser.</p>
          <label class="button primary">
            Choose a file
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget }) => {
                setFile(currentTarget.files?.[0]);
                currentTarget.value = '';
              }}
            />
          </label>
          {problem !== undefined && <p role="alert">{sentence(`Cannot open ${name}: ${printableLine(problem)}`)}</p>}
          {file && problem === undefined && <p role="status">Reading {name}…</p>}
          <pre>matchyard export MATCH --out match.json</pre>
        </Notice>
      </main>
    </Shell>
  );
}
