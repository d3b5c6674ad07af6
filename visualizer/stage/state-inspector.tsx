import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural, printableLine, shorten } from '../../protocol/text.ts';
import { briefly, isBranch, isSame, matchesIn, type Part, partsOf } from './state-tree.ts';
import './state-inspector.css';

/** A long list shows this many more of its parts at a time. */
const batch = 100;
const longestValue = 2000;

/** Which branches the viewer has opened, by path. It lasts from turn to turn. */
interface Folding {
  opened: ReadonlySet<string>;
  toggle(path: string): void;
}

function Leaf({ name, value, before }: Part): VNode {
  const textOf = (it: unknown): string => printableLine(shorten(JSON.stringify(it) ?? '', longestValue));
  const isChanged = !isSame(value, before);
  return (
    <li class="leaf">
      <span class="key">{printableLine(name)}</span>{' '}
      <span class={`value ${typeof value} ${isChanged ? 'changed' : ''}`}>{textOf(value)}</span>
      {isChanged && <span class="was"> {before === undefined ? 'new' : `was ${briefly(before, 40)}`}</span>}
    </li>
  );
}

function Branch({ part, folding }: { part: Part; folding: Folding }): VNode {
  const { name, path, value, before } = part;
  const isOpen = folding.opened.has(path);
  const isChanged = !isSame(value, before);
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => folding.toggle(path)}>
        <span class={isChanged ? 'key changed' : 'key'}>{printableLine(name)}</span>{' '}
        {isChanged && <span class="unseen">changed </span>}
        <span class="clipped muted">
          {Array.isArray(value) && `(${value.length}) `}
          {!isOpen && briefly(value, 160)}
        </span>
      </button>
      {isOpen && <Parts parts={partsOf(part)} folding={folding} />}
    </li>
  );
}

function Parts({ parts, folding }: { parts: Part[]; folding: Folding }): VNode {
  const [count, setCount] = useState(batch);
  return (
    <ul>
      {parts
        .slice(0, count)
        .map((part) =>
          isBranch(part.value) ? (
            <Branch key={part.path} part={part} folding={folding} />
          ) : (
            <Leaf key={part.path} {...part} />
          ),
        )}
      {parts.length > count && (
        <li>
          <button type="button" class="rest" onClick={() => setCount(count + 5 * batch)}>
            Show more of the other {parts.length - count}
          </button>
        </li>
      )}
    </ul>
  );
}

interface Props {
  label: string;
  value: unknown;
  /** What it was a turn ago. Whatever differs is marked. */
  previous?: unknown;
  /** Leaves out the search, for a small value. */
  plain?: boolean;
}

/** Any JSON as a tree. It needs to know nothing of the game. */
export function StateInspector({ label, value, previous = value, plain = false }: Props): VNode {
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  const [query, setQuery] = useState('');
  const [isChangesOnly, setChangesOnly] = useState(false);
  const isFiltered = query.trim() !== '' || isChangesOnly;
  const parts = useMemo(() => {
    const root: Part = { name: 'view', path: '', value, before: previous };
    if (isFiltered) return matchesIn(root, query.trim(), isChangesOnly);
    return isBranch(value) ? partsOf(root) : [root];
  }, [value, previous, query, isChangesOnly]);

  function toggle(path: string): void {
    const next = new Set(opened);
    if (!next.delete(path)) next.add(path);
    setOpened(next);
  }

  return (
    <section class="state-inspector" aria-label={label}>
      {!plain && (
        <div class="search">
          <input
            type="search"
            aria-label="Find a field or a value"
            placeholder="Find a field or a value"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <button type="button" aria-pressed={isChangesOnly} onClick={() => setChangesOnly(!isChangesOnly)}>
            Changes
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <div class="tree" tabIndex={0}>
        {isFiltered && (
          <p class="muted" role="status">
            {parts.length === 0 ? 'Nothing found' : plural(parts.length, 'field')}
          </p>
        )}
        <Parts parts={parts} folding={{ opened, toggle }} />
      </div>
    </section>
  );
}
