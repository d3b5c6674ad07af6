/** Control characters but tab and newline, and the marks that reorder what follows them. */
const unprintable = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text that a terminal will show and not obey. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(unprintable, escaped);
}

/** As `printable`, for what a bot printed. Colour codes are dropped, since loggers and stacks are full of them. */
export function printableOutput(text: string): string {
  return printable(text.replace(/\p{Cc}\[[\d;]*m/gu, (code) => (code.startsWith('\u001b') ? '' : code)));
}

/** As `printable`, for text that must also stay on its line, such as a name in a table. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, escaped);
}

/** With U+FFFD for each half of a surrogate pair that lacks the other, which no address and no UTF-8 can hold. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, '\ufffd');
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** A user's value, short enough to repeat in an error message. */
export function quote(value: unknown): string {
  return shorten(JSON.stringify(value) ?? String(value), 80);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** An `Id`, for pages, which load no schema. */
export const idPattern = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;

/** Such as "90 s" or "5 minutes". */
export function spanOf(ms: number): string {
  return ms >= 120_000 && ms % 60_000 === 0 ? `${ms / 60_000} minutes` : `${ms / 1000} s`;
}
