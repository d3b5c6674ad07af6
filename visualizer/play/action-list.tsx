import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural } from '../../protocol/text.ts';

/** This many more are listed at a time. */
const batch = 60;

interface Props {
  legal: readonly unknown[];
  inWords(action: unknown): string;
  /** Whether it starts unfolded, for a game that cannot be played on its board. */
  open: boolean;
  act(actions: readonly unknown[]): void;
}

/** Every legal action as a button. It serves any game, and a keyboard or a screen reader in all of them. */
export function ActionList({ legal, inWords, open, act }: Props): VNode {
  const [query, setQuery] = useState('');
  const [count, setCount] = useState(batch);
  const [isOpen, setOpen] = useState<boolean | undefined>(undefined);
  const isShown = isOpen ?? open;
  const all = useMemo(
    () => (isShown ? legal.map((action) => ({ action, text: inWords(action) })) : []),
    [legal, isShown],
  );
  const words = query.toLowerCase().split(/\s+/);
  const found = all.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));

  function play(action: unknown, { currentTarget, detail = 0 }: Event & { detail?: number }): void {
    if (detail > 1) return;
    // The button is about to go, and a keyboard's place on the page would go with it.
    if (!detail) (currentTarget as Element).closest('details')?.querySelector('input')?.focus();
    setQuery('');
    act([action]);
  }

  return (
    <details class="action-list" open={isShown} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{legal.length > 0 ? plural(legal.length, 'legal action') : 'Legal actions'}</summary>
      <input
        type="search"
        aria-label="Find an action"
        placeholder="Find one; Enter plays the only match"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && found.length === 1 && play(found[0]?.action, event)}
      />
      <ul aria-label="Legal actions">
        {found.slice(0, count).map(({ action, text }, index) => (
          <li key={index}>
            <button type="button" title={JSON.stringify(action)} onClick={(event) => play(action, event)}>
              {text}
            </button>
          </li>
        ))}
        {found.length > count && (
          <li>
            <button type="button" class="muted" onClick={() => setCount(count + 5 * batch)}>
              Show more of the other {found.length - count}
            </button>
          </li>
        )}
      </ul>
      {found.length === 0 && <p class="muted">{legal.length > 0 ? 'None has those words.' : 'None just now.'}</p>}
    </details>
  );
}
