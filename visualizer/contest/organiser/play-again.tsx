import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Summary } from '../../../protocol/gamelog.ts';
import { Ask } from '../controls.tsx';
import { send } from '../requests.ts';

export function PlayAgain({ match }: { match: Summary }): VNode {
  const [isQueued, setQueued] = useState(false);
  const again = (): Promise<void> => send('POST', `/api/contest/matches/${match.id}/again`).then(() => setQueued(true));
  return (
    <div class="play-again">
      {!isQueued && (
        <Ask name="Play again" title="Play this match again?" verb="Play again" grave work={again}>
          <p>The same bots play it again, and the new result replaces this one, whoever wins.</p>
          {match.tournament && (
            <p>
              A disqualified team forfeits. If the result changes who meets whom later in the final, those matches are
              played again too.
            </p>
          )}
        </Ask>
      )}
      <p role="status">
        {isQueued && (
          <>
            It will be played again. <a href="/contest/queue">See the queue</a>
          </>
        )}
      </p>
    </div>
  );
}
