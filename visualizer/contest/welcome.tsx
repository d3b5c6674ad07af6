import type { VNode } from 'preact';
import type { LadderEntry } from '../../protocol/contest.ts';
import { printableLine } from '../../protocol/text.ts';
import { first } from '../api.ts';
import { usePolled } from '../polling.ts';
import { useContest } from './state.ts';
import { Status, Terms } from './status.tsx';
import { ratingOf } from './wording.ts';
import './contest.css';

const leaders = 3;

export function Welcome(): VNode | null {
  const { value: contest } = useContest();
  const { value: top } = usePolled('leaders', {
    load: () => first<LadderEntry>('/api/contest/ladder', leaders),
    everyMs: 5000,
  });
  if (!contest) return null;
  const { title, you, signUp } = contest;
  return (
    <section class="welcome card" aria-label="The contest">
      <div>
        <h2>{printableLine(title)}</h2>
        <Terms contest={contest} />
        <div class="buttons">
          <a class="button primary" href="/contest">
            See the ladder
          </a>
          {you.role === 'team' && (
            <a class="button" href="/contest/team">
              Upload a bot
            </a>
          )}
          {you.role === 'stranger' && signUp && (
            <a class="button" href="/contest/sign-up">
              Sign up a team
            </a>
          )}
        </div>
      </div>
      <ol aria-label="Leaders">
        {top?.items.map((entry) => (
          <li key={entry.id}>
            <span class="muted">{entry.rank}</span>
            <strong class="clipped">{printableLine(entry.name)}</strong>
            <span class="muted">{ratingOf(entry)}</span>
          </li>
        ))}
      </ol>
      <Status contest={contest} />
    </section>
  );
}
