import { printableLine, printableOutput } from '../../protocol/text.ts';

/** More than this would only scroll past. The gamelog keeps far more. */
const echoChars = 64 * 1024;

/** Shows one bot's output on stderr as it comes, a line at a time, after its name. */
export class Echo {
  readonly #prefix: string;
  #left = echoChars;
  #unfinished = '';

  constructor(name: string) {
    this.#prefix = `[${printableLine(name)}] `;
  }

  /** True if all of the output has been shown. */
  get whole(): boolean {
    return this.#left >= 0;
  }

  print(text: string): void {
    if (!this.whole) return;
    const lines = (this.#unfinished + text.slice(0, this.#left)).split(/\r?\n/);
    this.#left -= text.length;
    this.#unfinished = lines.pop() ?? '';
    this.#show(lines);
    if (this.whole) return;
    this.flush();
    this.#show(['[… further output is not shown here]']);
  }

  flush(): void {
    if (this.#unfinished !== '') this.#show([this.#unfinished]);
    this.#unfinished = '';
  }

  #show(lines: string[]): void {
    if (lines.length > 0)
      process.stderr.write(lines.map((line) => `${this.#prefix}${printableOutput(line)}\n`).join(''));
  }
}
