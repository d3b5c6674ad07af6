import { randomBytes } from 'node:crypto';

/** Crockford's base 32: no letters that are misread as digits. */
const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';

/** An id that is short enough to type, from the first bytes given. */
export function idFrom(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, 10), (byte) => alphabet[byte % alphabet.length]).join('');
}

export function newId(): string {
  return idFrom(randomBytes(10));
}

/** 128 bits, for a seed or a ticket. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}
