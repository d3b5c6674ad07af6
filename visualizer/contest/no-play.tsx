import type { VNode } from 'preact';
import { withQuery } from '../addresses.ts';
import { Notice } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { useContest } from './state.ts';

export function NoPlay(): VNode {
  const { value: contest } = useContest();
  return (
    <Shell title="Play">
      <main>
        <Notice title="You cannot play by hand here" level={1}>
          <p>Every match on this server has the contest's clock, which is set for bots. On your own machine, run:</p>
          <pre>matchyard serve</pre>
          <p>Then open:</p>
          <pre>{withQuery('http://127.0.0.1:8080/play', { game: contest?.game })}</pre>
          <a href="/contest">Back to the contest</a>
        </Notice>
      </main>
    </Shell>
  );
}
