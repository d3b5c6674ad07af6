import type { ComponentChildren, VNode } from 'preact';
import { FinalError } from '../api.ts';
import { sentence } from '../wording.ts';

interface Props {
  title: string;
  /** Of its heading: 1 where it is all that the page has. */
  level?: 1 | 2;
  children: ComponentChildren;
}

/** Stands in for content that is not there. */
export function Notice({ title, level = 2, children }: Props): VNode {
  const Heading = `h${level}` as const;
  return (
    <section class="notice card">
      <Heading>{title}</Heading>
      {children}
    </section>
  );
}

function explain(error: Error): string {
  return error instanceof FinalError ? sentence(error.message) : `${sentence(error.message)} Trying again…`;
}

/** Shown until something has loaded. `what` completes "Cannot show …". */
export function Pending({ what, error }: { what: string; error: Error | undefined }): VNode {
  if (!error) {
    return (
      <p class="loading" role="status">
        Loading…
      </p>
    );
  }
  return (
    <Notice title={`Cannot show ${what}`} level={1}>
      <p role="alert">{explain(error)}</p>
      {error instanceof FinalError && <a href="/">See all matches</a>}
    </Notice>
  );
}

/** Says that what is on the page could not be refreshed. */
export function Stale({ error }: { error: Error | undefined }): VNode | null {
  return error ? (
    <p class="stale" role="alert">
      {explain(error)}
    </p>
  ) : null;
}
