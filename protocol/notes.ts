// Notes are stored as a bot sent them, since a slip in one must never cost a move. So whoever shows them reads them
// with `readNotes`. This file loads no schema library, because bots and pages import it.
import { limits } from './limits.ts';
import { isRecord } from './patch.ts';
import type { SentNotes } from './values.ts';

/** A tile, a piece or a card, written as the game's actions and views write it: `"N17"`, `3`, `{"x": 4, "y": 9}`. */
export type Place = string | number | Readonly<Record<string, unknown>>;

export const markColours = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;

/** Something drawn over the board. Without a `colour`, it has its seat's. `weight`, from 0 to 1, is how strongly. */
export type Mark = { colour?: (typeof markColours)[number]; weight?: number } & (
  | { type: 'highlight'; at: Place }
  | { type: 'label'; at: Place; text: string }
  | { type: 'arrow'; from: Place; to: Place }
);

/** How far a search got. */
export interface SearchProgress {
  depth?: number;
  nodes?: number;
  /** How good the position is for the bot's own seat, on any scale. Higher is better. */
  evaluation?: number;
  /** The actions that it expects, its own first. */
  line?: readonly unknown[];
}

export interface Notes {
  text?: string;
  search?: SearchProgress;
  marks?: readonly Mark[];
}

function isPlace(value: unknown): value is Place {
  return typeof value === 'string' || typeof value === 'number' || isRecord(value);
}

/** Many languages write an absent field as null. */
function withoutNulls(record: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null && value !== undefined));
}

function markOf(given: unknown): Mark | undefined {
  if (!isRecord(given)) return undefined;
  const { type, at, text, from, to, colour, color, weight } = withoutNulls(given);
  const style = withoutNulls({
    colour: markColours.find((known) => known === (colour ?? color)),
    weight: typeof weight === 'number' ? Math.min(1, Math.max(0, weight)) : undefined,
  });
  if (type === 'arrow') return isPlace(from) && isPlace(to) ? { type, from, to, ...style } : undefined;
  if (!isPlace(at)) return undefined;
  if (type === 'highlight') return { type, at, ...style };
  const worded = typeof text === 'string' || typeof text === 'number';
  return type === 'label' && worded ? { type, at, text: String(text), ...style } : undefined;
}

function searchOf(given: unknown): { search: SearchProgress; unread: Record<string, unknown> } {
  const fits = ([key, value]: [string, unknown]): boolean =>
    key === 'line' ? Array.isArray(value) : ['depth', 'nodes', 'evaluation'].includes(key) && typeof value === 'number';
  const fields = Object.entries(isRecord(given) ? withoutNulls(given) : {});
  return {
    search: Object.fromEntries(fields.filter(fits)),
    unread: Object.fromEntries(fields.filter((f) => !fits(f))),
  };
}

const isEmpty = (value: object): boolean => Object.keys(value).length === 0;

/** What a page can draw of some notes. `other` is all the rest, to be shown as it is. */
export function readNotes(sent: SentNotes): Notes & { marks: Mark[]; other?: Record<string, unknown> } {
  const { text: _, search: givenSearch, marks: givenMarks, ...other } = withoutNulls(sent);
  const { search, unread } = searchOf(givenSearch);
  if (givenSearch !== undefined && !isRecord(givenSearch)) other.search = givenSearch;
  else if (!isEmpty(unread)) other.search = unread;

  const listed: unknown[] = [givenMarks ?? []].flat();
  const marks = listed.map(markOf);
  if (marks.includes(undefined)) other.marks = listed.filter((_, index) => !marks[index]);
  return {
    ...(sent.text !== undefined && { text: sent.text }),
    ...(!isEmpty(search) && { search }),
    marks: marks.filter((mark) => mark !== undefined),
    ...(!isEmpty(other) && { other }),
  };
}

/** Notes that are being gathered for one action. */
export type Gathered = Notes & { marks?: Mark[] };

/** Texts and marks add up, and any other field is replaced. It stops adding far past what could be sent. */
export function addNotes(gathered: Gathered, given: Notes | string): Gathered {
  const { text, marks, ...rest } = typeof given === 'string' ? ({ text: given } as Notes) : given;
  Object.assign(gathered, rest);
  if (text !== undefined && (gathered.text?.length ?? 0) <= limits.messageBytes) {
    gathered.text = gathered.text === undefined ? `${text}` : `${gathered.text}\n${text}`;
  }
  for (const mark of [marks ?? []].flat()) {
    gathered.marks ??= [];
    if (gathered.marks.length < limits.messageBytes / 10) gathered.marks.push(mark);
  }
  return gathered;
}

export const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/** The part of some notes that fits in about `chars`, marked as cut: the text first, then the search, then marks. */
export function cutNotes({ text = '', search, marks }: SentNotes, chars: number): SentNotes {
  let left = chars - text.length;
  const fits = (part: unknown): boolean => {
    left -= sizeOf(part ?? null) + 1;
    return left >= 0;
  };
  const keptSearch = search !== undefined && fits(search);
  const keptMarks = Array.isArray(marks) ? marks.filter(fits) : [];
  return {
    text: `${text.slice(0, chars)}[… notes cut]`,
    ...(keptSearch && { search }),
    ...(keptMarks.length > 0 && { marks: keptMarks }),
  };
}

/** Notes that cannot make their message too large, even at six bytes a character. */
export function fitToSend(notes: Notes): SentNotes {
  const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
  let fitted: SentNotes = notes;
  for (let chars = limits.noteCharsPerTurn; bytesOf(fitted) > limits.messageBytes / 2; chars /= 2) {
    fitted = cutNotes(notes, chars);
  }
  return fitted;
}
