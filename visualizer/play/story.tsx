import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Presentation } from '../../games/kit/board.ts';
import { eventInWords } from '../narration.ts';
import type { Moment } from './sitting.ts';

/** Older lines are left to the replay. */
const longest = 150;

interface Props {
  rules: Presentation['rules'];
  moments: readonly Moment[];
  shown: number;
}

/** What the seat has seen happen, the latest last. */
export function Story({ rules, moments, shown }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => {
    const recent: { key: string; during: number; event: unknown }[] = [];
    for (let at = shown - 1; at >= 0 && recent.length < longest; at--) {
      const { during, events } = moments[at] as Moment;
      recent.unshift(...events.map((event, index) => ({ key: `${at} ${index}`, during, event })));
    }
    return recent.slice(-longest).map(({ event, ...line }) => ({ ...line, ...eventInWords(rules, event) }));
  }, [moments[shown - 1], rules]);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <div class="story" role="log" aria-label="What happened" tabIndex={0} ref={box}>
      {lines.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      {lines.map(({ key, during, text, importance }, index) => (
        <p key={key} class={importance > 0 ? 'line' : 'line muted'}>
          <span class="muted">{lines[index - 1]?.during !== during && during}</span>
          {text}
        </p>
      ))}
    </div>
  );
}
