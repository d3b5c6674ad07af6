import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LadderEntry } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';

const byName = new Intl.Collator(undefined, { numeric: true });

/** By name, so that typing finds a team, and so that the list holds still while the ladder moves. */
export function TeamOptions({ teams }: { teams: readonly LadderEntry[] }): VNode {
  const sorted = useMemo(() => teams.toSorted((a, b) => byName.compare(a.name, b.name)), [teams]);
  return (
    <>
      {sorted.map(({ id, name }) => (
        <option key={id} value={id}>
          {printableLine(name)}
        </option>
      ))}
    </>
  );
}
