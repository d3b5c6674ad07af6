import type { Readable } from 'node:stream';
import { limits } from '../../protocol/limits.ts';

const floodChars = 32 * 1024;

/** Reads all of a stream as text. A flood is read a little at a time, so that it stalls neither clocks nor other bots. */
export function drain(stream: Readable, take: (text: string) => void): Readable {
  return stream.setEncoding('utf8').on('data', (text: string) => {
    take(text);
    if (text.length < floodChars) return;
    stream.pause();
    setImmediate(() => stream.resume());
  });
}

/** Sorts a stream of text into lines that are messages, and the rest, which is the bot's output. */
export class LineSorter {
  readonly #takeMessage: (line: string) => boolean;
  readonly #print: (text: string) => void;
  /** The start of a line that may yet be a message. */
  #held = '';
  /** Whether what is held has its opening brace. */
  #opened = false;
  /** True in the middle of a line that cannot be one. */
  #stray = false;

  /** `takeMessage` returns false for a line that is no message after all. */
  constructor(takeMessage: (line: string) => boolean, print: (text: string) => void) {
    this.#takeMessage = takeMessage;
    this.#print = print;
  }

  push(chunk: string): void {
    const text = this.#held + chunk;
    // A long message that comes in small pieces is searched when it ends, and not again for each piece.
    if (this.#opened && text.length <= limits.messageBytes && !chunk.includes('\n')) {
      this.#held = text;
      return;
    }
    this.#held = '';
    let printed = 0;
    // Searching for lines that open a brace keeps a flood of plain output cheap.
    for (const { 0: line, index } of text.matchAll(/(?<![^\n])[^\S\n]*(?:\{[^\n]*\n?|$)/g)) {
      if (line === '' || (index === 0 && this.#stray)) continue;
      const tooLong = line.length > limits.messageBytes;
      if (!tooLong && line.endsWith('\n') && !line.includes('"type"')) continue;
      this.#emit(text.slice(printed, index));
      printed = index + line.length;
      if (tooLong) this.#emit(`[matchyard] a line of over ${limits.messageBytes} characters is no message:\n${line}`);
      else if (!line.endsWith('\n')) this.#held = line;
      else if (!this.#takeMessage(line.trim())) this.#emit(line);
    }
    this.#emit(text.slice(printed));
    this.#opened = this.#held.includes('{');
    this.#stray = this.#held === '' && !text.endsWith('\n');
  }

  /** At the end of the stream, a line without its newline is output. */
  flush(): void {
    this.#emit(this.#held);
    [this.#held, this.#opened] = ['', false];
  }

  #emit(text: string): void {
    if (text !== '') this.#print(text);
  }
}
