import type { ComponentChildren, VNode } from 'preact';
import type { Caller, Contest } from '../../protocol/contest.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { TokenForm } from './entry/token-form.tsx';
import { useContest } from './state.ts';
import '../list/list.css';
import '../tournament/tournament.css';
import './contest.css';

interface Props {
  title: string;
  /** Whom the page is not for, and what to tell them above the form that signs in. */
  bars?(you: Caller): string | undefined;
  children(contest: Contest): ComponentChildren;
}

export function organiserOnly({ role }: Caller): string | undefined {
  return role === 'organiser' ? undefined : 'This page is for the organiser.';
}

/** What a contest's pages share: they wait for the contest, and for the right caller. */
export function ContestFrame({ title, bars, children }: Props): VNode {
  const { value: contest, error } = useContest();
  const barred = contest && bars?.(contest.you);
  return (
    <Shell title={title}>
      <main class="list contest">
        {!contest && <Pending what="the contest" error={error} />}
        {contest && (barred ? <TokenForm why={barred} onSignedIn={() => location.reload()} /> : children(contest))}
        {contest && <Stale error={error} />}
      </main>
    </Shell>
  );
}

interface PartProps {
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Part({ title, note, children }: PartProps): VNode {
  return (
    <section aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        {note && <div class="muted">{note}</div>}
      </div>
      {children}
    </section>
  );
}

/** Stands in for the content of a `Part`: `children` where there is none, and otherwise why it has not come. */
export function Blank({ error, children }: { error?: Error | undefined; children?: ComponentChildren }): VNode {
  return <p class="card blank muted">{children || (error ? `Cannot show this: ${error.message}.` : 'Loading…')}</p>;
}

export function Tag({ tone = '', children }: { tone?: '' | 'good' | 'bad' | 'warn' | 'own'; children: string }): VNode {
  return <span class={`tag ${tone}`}>{children}</span>;
}
