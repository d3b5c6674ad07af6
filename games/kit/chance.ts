export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. Each is equally likely. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<T>(items: readonly T[]): T;
  /** Shuffles in place, and returns the same array. */
  shuffle<T>(items: T[]): T[];
}

const range = 2 ** 32;

/** Chance from a stream of unsigned 32-bit words. Stored gamelogs depend on exactly how each method uses them. */
export function chanceFrom(nextWord: () => number): Chance {
  function int(bound: number): number {
    if (!(Number.isInteger(bound) && bound >= 1 && bound <= range)) {
      throw new RangeError(`cannot choose among ${bound} things`);
    }
    let word = nextWord();
    // Only the last few words can be unfair, and finding out which takes a slow division.
    while (word > range - bound && word >= range - (range % bound)) word = nextWord();
    return word % bound;
  }
  return {
    int,
    float: () => nextWord() / range,
    pick: <T>(items: readonly T[]): T => items[int(items.length)] as T,
    shuffle<T>(items: T[]): T[] {
      for (let last = items.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [items[last], items[other]] = [items[other] as T, items[last] as T];
      }
      return items;
    },
  };
}

/** A fast, repeatable generator (sfc32) for bots and search. It is predictable, so no match draws its dice from it. */
export function fastChance(seed: string | number): Chance {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  function nextWord(): number {
    const word = (a + b + counter++) | 0;
    counter |= 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
  for (const character of String(seed)) {
    a ^= Math.imul(character.codePointAt(0) ?? 0, 0x9e3779b1);
    nextWord();
  }
  for (let round = 0; round < 16; round++) nextWord();
  return chanceFrom(nextWord);
}
