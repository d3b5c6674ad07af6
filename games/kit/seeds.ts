import { chacha20 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seeds } from '../../protocol/gamelog.ts';
import { type Chance, chanceFrom } from './chance.ts';

/** A 128-bit seed for one purpose. It gives away neither its parent nor any sibling. */
export function deriveSeed(parent: string, purpose: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(parent), utf8ToBytes(purpose)).subarray(0, 16));
}

/** A match's seeds. Matches with the same `layoutSeed` are played on the same board. */
export function matchSeeds(seed: string, seats: number, layoutSeed: string = seed): Seeds {
  return {
    layout: deriveSeed(layoutSeed, 'layout'),
    chance: deriveSeed(seed, 'chance'),
    bots: Array.from({ length: seats }, (_, seat) => deriveSeed(seed, `bot ${seat}`)),
  };
}

/** Each call of the cipher costs as much as several of its 64-byte blocks. */
const blocksAtOnce = 4;
const blockBytes = 64 * blocksAtOnce;

/** The ChaCha20 stream with key SHA-256(seed) and a zero nonce, read as little-endian words. */
export function secureChance(seed: string): Chance {
  let key: Uint8Array | undefined;
  let block: DataView = new DataView(new ArrayBuffer(0));
  let offset = 0;
  let counter = 0;
  return chanceFrom(() => {
    if (offset === block.byteLength) {
      key ??= sha256(utf8ToBytes(seed));
      const bytes = chacha20(key, new Uint8Array(12), new Uint8Array(blockBytes), undefined, counter);
      counter += blocksAtOnce;
      block = new DataView(bytes.buffer, bytes.byteOffset, blockBytes);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4, true);
  });
}
