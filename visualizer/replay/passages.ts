/** A run of whole lines of a bot's output. The texts of the passages add up to the output. */
export type Passage =
  | { kind: 'plain' | 'error'; text: string }
  /** A line of a stack. `folder` is the part of a long path that can be spared, between `before` and `after`. */
  | { kind: 'frame'; text: string; before: string; folder: string; after: string }
  /** Source lines, which must not wrap. `indent` is the spaces that all start with, and `caret` the column pointed at. */
  | { kind: 'source'; text: string; indent: number; caret: number };

/** The line of a stack trace that says what went wrong. Node prints it above the stack, and Python below. */
const errorLine = /^[\w.]{0,80}(?:Error|Exception)\b/;
const frameLine = /^ {1,12}(?:at |File ")/;
const numberedLine = /^ {0,12}(?:> {1,6})?\d{1,6} \|/;
const caretLine = /^[ \t|]*[~^]+ ?$/;

/** Longer lines are no part of a stack, and are spared the patterns. */
const longestLine = 1000;
const longestFolder = 16;

function frameOf(text: string): Passage {
  const start = /(?:\(|"|at (?:async )?(?![^(]*\())/.exec(text);
  const from = start ? start.index + start[0].length : 0;
  const to = Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\'));
  const cut = to - from > longestFolder ? to : from;
  return { kind: 'frame', text, before: text.slice(0, from), folder: text.slice(from, cut), after: text.slice(cut) };
}

function sourceOf(text: string): Passage {
  const lines = text.trimEnd().split('\n');
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/[^ ]|$/)), longestLine);
  const caret = lines.find((line) => caretLine.test(line))?.indexOf('^') ?? 0;
  return { kind: 'source', text, indent, caret: Math.max(0, caret - indent) };
}

/** Splits output so that its stacks can be laid out. Only the last error is marked as one. */
export function passagesOf(output: string): Passage[] {
  const lines = output.split(/(?<=\n)/);
  const bare = lines.map((line) => (line.length > longestLine ? '' : line.replace('\n', '')));
  const error = lines.findLastIndex((line) => errorLine.test(line));

  function kindAt(index: number): Passage['kind'] {
    const [line = '', next = ''] = [bare[index], bare[index + 1]];
    if (index === error) return 'error';
    if (frameLine.test(line)) return 'frame';
    return numberedLine.test(line) || caretLine.test(line) || (line && caretLine.test(next)) ? 'source' : 'plain';
  }

  const runs: { kind: Passage['kind']; text: string }[] = [];
  for (const [index, text] of lines.entries()) {
    const [kind, last] = [kindAt(index), runs.at(-1)];
    if (last?.kind === kind && kind !== 'frame') last.text += text;
    else runs.push({ kind, text });
  }
  return runs.map(({ kind, text }) =>
    kind === 'frame' ? frameOf(text) : kind === 'source' ? sourceOf(text) : { kind, text },
  );
}
