import { closest, distance } from 'fastest-levenshtein';
import type { ErrorCode } from './messages.ts';
import { quote } from './text.ts';

/** Bad input, as opposed to a fault of ours: its message is for the user, and it is shown without a stack. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = 'bad-request') {
    super(message);
    this.code = code;
  }
}

// The bundled command line has a copy of this class, and must know a refusal from a game's folder, which has the other.
const brand = Symbol.for('matchyard.Refusal');
Object.defineProperty(Refusal.prototype, brand, { value: true });
Object.defineProperty(Refusal, Symbol.hasInstance, {
  value(this: typeof Refusal, value: unknown): boolean {
    return this === Refusal ? brand in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  },
});

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For a `catch`: throws again, with `place` (a file, a row) in front if it is a refusal. */
export function rethrowAt(place: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`, error.code) : error;
  };
}

/** Runs `work`, and puts `place` in front of any refusal that it makes. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return rethrowAt(place)(error);
  }
}

const listedMistakes = 20;

/** Refuses with all of these, a line each, if there are any. */
export function refuseAll(messages: readonly string[]): void {
  if (messages.length === 1) throw new Refusal(messages[0] ?? '');
  if (messages.length === 0) return;
  const heading = `${messages.length} mistakes${messages.length > listedMistakes ? `, starting with these` : ''}:`;
  throw new Refusal([heading, ...messages.slice(0, listedMistakes)].join('\n  '));
}

/** `unknown game "vulcanoes"; did you mean "volcanoes"?`, or the choices where none is near. */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const start = `unknown ${kind} ${quote(name)}`;
  if (known.length === 0) return `${start}; there are none`;
  const typed = name.slice(0, 100);
  const near = closest(typed, known);
  const misspelt = distance(typed.toLowerCase(), near.toLowerCase()) <= Math.max(2, near.length / 4);
  const longer = typed.length < 3 ? [] : known.filter((other) => other.toLowerCase().includes(typed.toLowerCase()));
  const guesses = misspelt ? [near] : longer;
  return guesses.length > 0
    ? `${start}; did you mean ${guesses.map(quote).join(' or ')}?`
    : `${start}; choose from ${known.join(', ')}`;
}
