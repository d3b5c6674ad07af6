import type { Frame, Summary } from '../../protocol/gamelog.ts';
import type { Checkpoint } from '../match/checkpoint.ts';
import { frameText } from '../match/json-text.ts';
import type { MatchLog, Opening, WriteAhead } from '../match/log.ts';
import type { Commits, Writer } from './commits.ts';
import type { MatchRows, Seating } from './match-rows.ts';

/** How much of a match the database holds. */
export interface Extent {
  seq: number;
  frames: number;
  checkpoints: number;
}

/** The log of a match on a server, which writes ahead of what its bots are told. */
export class LiveLog implements MatchLog, WriteAhead, Writer {
  readonly ahead: WriteAhead = this;
  readonly #rows: MatchRows;
  readonly #commits: Commits;
  /** Without one the match cannot be resumed, and keeps no checkpoints. */
  readonly #seating: Seating | undefined;
  #seq: number;
  #storedFrames: number;
  #storedCheckpoints: number;
  // What the next commit is to write.
  #opening: (() => number) | undefined;
  #frames: string[] = [];
  #checkpoints: string[] = [];
  #closing: ((seq: number) => void) | undefined;
  /** Set while there is any of that. */
  #waiting: (() => void)[] | undefined;

  constructor(rows: MatchRows, commits: Commits, seating: Seating | undefined, stored?: Extent) {
    this.#rows = rows;
    this.#commits = commits;
    this.#seating = seating;
    this.#seq = stored?.seq ?? 0;
    this.#storedFrames = stored?.frames ?? 0;
    this.#storedCheckpoints = stored?.checkpoints ?? 0;
  }

  open(opening: Opening): void {
    this.#opening = this.#rows.opening(opening, this.#seating);
    this.#enqueue();
  }

  add(frame: Frame): void {
    this.#frames.push(frameText(frame));
    // The frame holds all that they did.
    this.#checkpoints = [];
    this.#enqueue();
  }

  save(checkpoint: Checkpoint): void {
    if (!this.#seating) return;
    this.#checkpoints.push(JSON.stringify(checkpoint));
    this.#enqueue();
  }

  close(summary: Summary, stack?: string): void {
    this.#closing = this.#rows.closing(summary, stack);
    this.#enqueue();
  }

  whenStored(then: () => void): void {
    if (this.#waiting) this.#waiting.push(then);
    else then();
  }

  flush(): void {
    if (this.#waiting) this.#commits.flush();
  }

  cancel(): void {
    this.#waiting &&= [];
  }

  #enqueue(): void {
    if (this.#waiting) return;
    this.#waiting = [];
    this.#commits.soon(this);
  }

  /** Where the checkpoints that wait go: over the stored ones, if a frame has outdated those. */
  get #firstPart(): number {
    return this.#frames.length > 0 ? 0 : this.#storedCheckpoints;
  }

  get heavy(): boolean {
    return this.#opening !== undefined || this.#closing !== undefined;
  }

  write(): void {
    const rows = this.#rows;
    if (this.#opening) this.#seq = this.#opening();
    const seq = this.#seq;
    if (seq === 0) return;
    let number = this.#storedFrames;
    for (const frame of this.#frames) rows.frame.run(seq, number++, frame);
    let part = this.#closing ? 0 : this.#firstPart;
    if (this.#closing) this.#closing(seq);
    else for (const checkpoint of this.#checkpoints) rows.checkpoint.run(seq, part++, checkpoint);
    if (part < this.#storedCheckpoints) rows.dropCheckpoints.run(seq, part);
  }

  written(): boolean {
    const [waiting, open] = [this.#waiting ?? [], !this.#closing];
    this.#storedCheckpoints = this.#firstPart + this.#checkpoints.length;
    this.#storedFrames += this.#frames.length;
    this.#frames = [];
    this.#checkpoints = [];
    this.#opening = this.#closing = this.#waiting = undefined;
    for (const then of waiting) then();
    return open;
  }
}
