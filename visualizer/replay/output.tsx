import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '../../protocol/text.ts';

/** The escape sequences that colour a terminal. Stack traces are full of them. */
const colourCodes = /\p{Cc}\[[\d;]*m/gu;

/** What a bot printed, as plain text, scrolled to its end. */
export function Output({ text }: { text: string }): VNode {
  const element = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollTo(0, element.current.scrollHeight);
  }, [text]);
  return (
    <pre class="output" ref={element}>
      {printable(text.replace(colourCodes, '')).trimEnd()}
    </pre>
  );
}
