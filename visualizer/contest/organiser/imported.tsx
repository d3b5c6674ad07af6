import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ImportedTeams } from '../../../protocol/contest.ts';
import { plural, printableLine, shorten } from '../../../protocol/text.ts';

/** What an import did, with the one chance to save its tokens. */
export function Imported({ imported: { added, existing, csv } }: { imported: ImportedTeams }): VNode {
  const [isSaved, setSaved] = useState(added.length === 0);
  const address = useMemo(() => URL.createObjectURL(new Blob([csv], { type: 'text/csv' })), [csv]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  useEffect(() => {
    if (isSaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSaved]);
  return (
    <div class="new-token">
      <p role="status">
        <strong>Added {plural(added.length, 'team')}.</strong>
        {added.length > 0 && ' Save their tokens now: they are given only once.'}
      </p>
      {existing.length > 0 && (
        <p class="muted">
          {plural(existing.length, 'was', 'were')} here already, and left alone:{' '}
          {shorten(printableLine(existing.join(', ')), 400)}
        </p>
      )}
      {added.length > 0 && (
        <div class="buttons">
          <a class="button primary" href={address} download="tokens.csv" onClick={() => setSaved(true)}>
            Save the tokens
          </a>
        </div>
      )}
    </div>
  );
}
