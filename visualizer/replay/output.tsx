import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { printableOutput } from '../../protocol/text.ts';
import { type Passage, passagesOf } from './passages.ts';
import './output.css';

/** Source lines keep their columns. If they are too long for the panel, they open at the caret. */
function Source({ text, indent, caret }: Extract<Passage, { kind: 'source' }>): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const caretX = 0.6 * Number.parseFloat(getComputedStyle(box).fontSize) * caret;
    box.scrollLeft = caretX > 0.8 * box.clientWidth ? caretX - 0.6 * box.clientWidth : 0;
  }, [text, caret]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <span class="source" ref={element} tabIndex={0}>
      <span style={{ marginLeft: `${-indent}ch` }}>{text}</span>
    </span>
  );
}

function Lines({ passage }: { passage: Passage }): VNode {
  switch (passage.kind) {
    case 'plain':
      return <span>{passage.text}</span>;
    case 'error':
      return (
        <span class="error">
          <strong>{passage.text.trimEnd()}</strong>
          {passage.text.slice(passage.text.trimEnd().length)}
        </span>
      );
    case 'source':
      return <Source {...passage} />;
    case 'frame':
      return (
        <span class="frame" title={passage.folder ? passage.text.trim() : undefined}>
          {passage.before}
          {passage.folder && <span class="folder">{passage.folder}</span>}
          {passage.after}
        </span>
      );
  }
}

/** What a bot printed, as plain text. It opens at the last error if there is one, and otherwise at the end. */
export function Output({ text }: { text: string }): VNode {
  const element = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    const error = box?.querySelector<HTMLElement>('.error');
    box?.scrollTo(0, error ? error.offsetTop - 2 : box.scrollHeight);
  }, [text]);

  const lines = useMemo(
    () => passagesOf(printableOutput(text).trimEnd()).map((passage, index) => <Lines key={index} passage={passage} />),
    [text],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <pre class="output" ref={element} tabIndex={0}>
      {lines}
    </pre>
  );
}
