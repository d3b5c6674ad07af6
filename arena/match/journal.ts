import { limits } from '../../protocol/limits.ts';
import { cutNotes, sizeOf } from '../../protocol/notes.ts';
import { shorten } from '../../protocol/text.ts';
import type { SentNotes } from '../../protocol/values.ts';
import type { Entries } from './checkpoint.ts';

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
  /** How much of each entry `takeNews` has given. */
  #taken = { notes: 0, rejected: 0, output: 0 };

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

  /** What this turn's entries have gained since the last call, if anything. */
  takeNews(): Entries | undefined {
    const { notes, rejected, output } = this.#entries;
    if (!notes && !rejected && !output) return undefined;
    const before = this.#taken;
    this.#taken = { notes: notes?.length ?? 0, rejected: rejected?.length ?? 0, output: output?.length ?? 0 };
    return {
      notes: notes?.slice(before.notes),
      rejected: rejected?.slice(before.rejected),
      output: output?.slice(before.output),
    };
  }

  /** Takes back entries that were stored, so that they count against the limits again. */
  restore({ notes = [], rejected = [], output = '' }: Entries): void {
    for (const note of notes) this.note(note);
    if (rejected.length > 0) this.#entries.rejected = [...(this.#entries.rejected ?? []), ...rejected];
    this.print(output);
    this.takeNews();
  }

  /** Hands over this turn's entries, if there are any, and starts the next turn's. */
  close(): Entries | undefined {
    const entries = this.#entries;
    if (!entries.notes && !entries.rejected && entries.output === undefined && !entries.lastOutput) return undefined;
    if (this.#outputCut > 0) entries.output += `\n[… ${this.#outputCut} characters of output cut]\n`;
    this.#entries = {};
    this.#taken = { notes: 0, rejected: 0, output: 0 };
    this.#outputCut = 0;
    this.#notesCut = false;
    this.#outputLeft.nextTurn();
    this.#notesLeft.nextTurn();
    return entries;
  }
}
