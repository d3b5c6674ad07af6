import { createCipheriv, createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { chanceFrom, fastChance } from './chance.ts';
import { deriveSeed, matchSeeds, secureChance } from './seeds.ts';

const words = (chance, count) => Array.from({ length: count }, () => chance.int(2 ** 32));

test("secureChance is the ChaCha20 stream that OpenSSL gives for the seed's hash", () => {
  const key = createHash('sha256').update('séed').digest();
  const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(400));
  expect(words(secureChance('séed'), 100)).toEqual(
    Array.from({ length: 100 }, (_, word) => stream.readUInt32LE(4 * word)),
  );
});

test('a derived seed is 128 bits of an HMAC, so it does not give away its parent', () => {
  expect(deriveSeed('parent', 'layout')).toBe(
    createHmac('sha256', 'parent').update('layout').digest('hex').slice(0, 32),
  );
});

test('matches of a set share their layout and nothing else', () => {
  const [one, two] = [matchSeeds('one', 2, 'set'), matchSeeds('two', 2, 'set')];
  expect(one.layout).toBe(two.layout);
  expect(new Set([one.layout, one.chance, two.chance, ...one.bots, ...two.bots]).size).toBe(7);
});

test('int skips the words that would favour low numbers', () => {
  const stream = [2 ** 32 - 1, 5];
  expect(chanceFrom(() => stream.shift()).int(3)).toBe(2);
  expect(() => fastChance(1).pick([])).toThrow('cannot choose among 0');
});

describe.each([fastChance, secureChance])('%o', (generator) => {
  test('repeats for a seed, and differs between seeds', () => {
    expect(words(generator('ab'), 5)).toEqual(words(generator('ab'), 5));
    expect(words(generator('ab'), 5)).not.toEqual(words(generator('ba'), 5));
  });

  test('shuffles into each order equally often', () => {
    const chance = generator('shuffle');
    const counts = new Map();
    for (let round = 0; round < 12_000; round++) {
      const order = chance.shuffle([1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    // Chi-squared with 5 degrees of freedom stays under 20.5 in 999 of 1,000 fair runs.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(20.5);
  });
});
