import { randomFillSync } from 'node:crypto';
import type { Seeds } from '../../protocol/gamelog.ts';

/** Crockford's base 32: no letters that are misread as digits. */
const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';

// A match needs seven secrets, and each call for random bytes costs as much as some thousands of the bytes do.
const pool = Buffer.alloc(4096);
let used = pool.length;

function randomBytes(count: number): Buffer {
  if (used + count > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += count;
  return pool.subarray(used - count, used);
}

/** An id that is short enough to type, from the first bytes given. */
export function idFrom(bytes: Uint8Array): string {
  let id = '';
  for (const byte of bytes.subarray(0, 10)) id += alphabet[byte % alphabet.length];
  return id;
}

export function newId(): string {
  return idFrom(randomBytes(10));
}

/** 128 bits, for a seed or a ticket. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

/** For a match that nobody gave a seed. */
export function newSeeds(seats: number): Seeds {
  return { layout: newSecret(), chance: newSecret(), bots: Array.from({ length: seats }, newSecret) };
}
