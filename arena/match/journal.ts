import type { Report } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { cutNotes, sizeOf } from '../../protocol/notes.ts';
import { shorten } from '../../protocol/text.ts';
import type { SentNotes } from '../../protocol/values.ts';

type Entries = Pick<Report, 'rejected' | 'notes' | 'output' | 'lastOutput'>;

/** An illegal action, as a gamelog keeps it. */
export function rejectedText(action: unknown): string {
  return shorten(JSON.stringify(action), 200);
}

/** How many characters may still be kept, in this turn and in the match. */
class Allowance {
  readonly #perTurn: number;
  #inTurn: number;
  #inMatch: number;

  constructor(perTurn: number, perMatch: number) {
    this.#perTurn = this.#inTurn = perTurn;
    this.#inMatch = perMatch;
  }

  /** Returns how many of them are granted. */
  take(wanted: number): number {
    const granted = Math.min(wanted, this.#inTurn, this.#inMatch);
    this.#inTurn -= granted;
    this.#inMatch -= granted;
    return granted;
  }

  nextTurn(): void {
    this.#inTurn = this.#perTurn;
  }
}

/** What one bot says in a match besides its actions, kept within the limits and marked where cut. */
export class Journal {
  readonly #outputLeft = new Allowance(limits.outputCharsPerTurn, limits.outputCharsPerMatch);
  readonly #notesLeft = new Allowance(limits.noteCharsPerTurn, limits.noteCharsPerMatch);
  #entries: Entries = {};
  #outputCut = 0;
  #notesCut = false;
  #tail = '';

  print(text: string): void {
    const kept = this.#outputLeft.take(text.length);
    if (text !== '') this.#entries.output = (this.#entries.output ?? '') + text.slice(0, kept);
    this.#outputCut += text.length - kept;
    this.#tail = (this.#tail + text).slice(-limits.lastOutputChars);
  }

  note(given: SentNotes | string): void {
    if (this.#notesCut) return;
    const notes = typeof given === 'string' ? { text: given } : given;
    const size = sizeOf(notes);
    const kept = this.#notesLeft.take(size);
    this.#notesCut = kept < size;
    this.#entries.notes ??= [];
    this.#entries.notes.push(this.#notesCut ? cutNotes(notes, kept) : notes);
  }

  reject(action: unknown, reason: string): void {
    this.#entries.rejected ??= [];
    if (this.#entries.rejected.length === limits.rejectionsPerTurn) return;
    this.#entries.rejected.push({ action: rejectedText(action), reason });
  }

  /** Adds the end of all output to this turn's entries, since the part that explains a crash may have been cut. */
  keepLastOutput(): void {
    if (this.#tail !== '') this.#entries.lastOutput = this.#tail;
  }

  /** Hands over this turn's entries, and starts the next turn's. */
  close(): Entries {
    const entries = this.#entries;
    if (this.#outputCut > 0) entries.output += `\n[… ${this.#outputCut} characters of output cut]\n`;
    this.#entries = {};
    this.#outputCut = 0;
    this.#notesCut = false;
    this.#outputLeft.nextTurn();
    this.#notesLeft.nextTurn();
    return entries;
  }
}
