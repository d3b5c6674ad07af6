import { printable, printableLine } from '../../protocol/text.ts';
import { defaultDatabase } from './flags.ts';

/** The result of a command, on stdout. */
export function say(text: string): void {
  console.log(printable(text));
}

/** Progress and warnings, on stderr. */
export function tell(text: string): void {
  console.error(printable(text));
}

export function sayJson(value: unknown): void {
  // JSON leaves some control characters as they are. Their \u escapes are JSON too, and safe in a terminal.
  say(JSON.stringify(value, null, 2));
}

export function indented(text: string): string {
  return text.trimEnd().replace(/^/gm, '    ');
}

/** Words that can be pasted into a shell as they are. */
export function shellWords(words: readonly string[]): string {
  const quoted = words.map((word) =>
    /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`,
  );
  return printableLine(quoted.join(' '));
}

/** A command of ours, as it is to be typed here. */
export function commandLine(words: string[], db: string = defaultDatabase): string {
  const underNpm = process.env.npm_command !== undefined;
  return shellWords([
    ...(underNpm ? ['npx'] : []),
    'matchyard',
    ...words,
    ...(db === defaultDatabase ? [] : ['--db', db]),
  ]);
}
