import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printableOutput } from '../../protocol/text.ts';

/** The line of a stack trace that says what went wrong. Node prints it above the stack, and Python below. */
const errorLine = /^[\w.]{0,80}(?:Error|Exception)\b.*/gm;

/** What a bot printed, as plain text. It opens at the last error if there is one, and otherwise at the end. */
export function Output({ text }: { text: string }): VNode {
  const element = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    box?.scrollTo(0, box.querySelector('strong')?.offsetTop ?? box.scrollHeight);
  }, [text]);

  const plain = printableOutput(text).trimEnd();
  const error = [...plain.matchAll(errorLine)].at(-1);
  return (
    <pre class="output" ref={element}>
      {plain.slice(0, error?.index)}
      {error && <strong>{error[0]}</strong>}
      {error && plain.slice(error.index + error[0].length)}
    </pre>
  );
}
