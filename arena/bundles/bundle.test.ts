import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../test/support/scratch.ts';
import { filesIn, packBundle, packBundleAsync, unpackBundle } from './bundle.ts';
import { zipOf } from './bundle-zip.ts';

const file = (path, text = '', executable = false) => ({ path, bytes: Buffer.from(text), executable });
const files = [file('bot.json', '{}'), file('données/a b.txt', 'é'), file('empty'), file('run', '#!/bin/sh', true)];

test('a bundle gives its files back, and is a zip that others can read', () => {
  const bundle = packBundle(files);
  expect(filesIn(bundle)).toEqual(files);
  expect(Buffer.from(unzipSync(bundle.bytes)['données/a b.txt']).toString()).toBe('é');
});

test('the hash is of paths, modes and contents, in any order, and stays as stored contests have it', () => {
  const hashOf = (...given) => packBundle(given).hash;
  expect(hashOf(...files.toReversed())).toBe(hashOf(...files));
  const others = [
    [file('a', 'b')],
    [file('a', 'c')],
    [file('b', 'b')],
    [file('a', 'b', true)],
    [file('a'), file('b')],
    [file('ab')],
  ];
  expect(new Set(others.map((given) => hashOf(...given))).size).toBe(others.length);
  // printf 'a\0-1\0b' | sha256sum
  expect(hashOf(file('a', 'b'))).toBe('68039ebf572aa7824980052a025a7d408fe528024f9f4473fc5f00277478516a');
});

test('packing in the background gives the same bundle, and lets timers run', async () => {
  const large = [...files, { path: 'weights', bytes: randomBytes(4 * 2 ** 20), executable: false }];
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const bundle = await packBundleAsync(large).finally(() => clearInterval(timer));
  expect(ticks).toBeGreaterThan(0);
  expect(bundle.hash).toBe(packBundle(large).hash);
  expect(filesIn(bundle).at(-1).bytes.equals(large.at(-1).bytes)).toBe(true);
});

test('unpacking sets modes whatever the umask', async () => {
  const folder = join(scratch(), 'new/bot');
  const umask = process.umask(0o077);
  onTestFinished(() => void process.umask(umask));
  await unpackBundle(packBundle(files), folder);
  const modes = ['.', 'données', 'bot.json', 'run'].map((path) => statSync(join(folder, path)).mode & 0o7777);
  expect(modes).toEqual([0o755, 0o755, 0o644, 0o755]);
  expect(readFileSync(join(folder, 'données/a b.txt'), 'utf8')).toBe('é');
});

test.each(['../x', '/x', 'a/./b', 'a//b', 'a\\b', 'C:x', '', 'a\0'])(
  'the path %j is neither packed nor unpacked',
  async (path) => {
    expect(() => packBundle([file(path)])).toThrow(/rename it/);
    const bytes = zipOf([{ path, executable: false, size: 0, crc: crc32(''), data: deflateRawSync('') }]);
    const top = scratch();
    await expect(unpackBundle({ hash: 'f'.repeat(64), bytes }, join(top, 'bot'))).rejects.toThrow(
      /is damaged: .*rename it/,
    );
    expect(readdirSync(top)).toEqual([]);
  },
);

test('a bundle with other files than its hash says, or cut short, is refused', () => {
  const { hash, bytes } = packBundle(files);
  expect(() => filesIn({ hash, bytes: packBundle(files.slice(1)).bytes })).toThrow(/do not have that hash/);
  for (const length of [0, 30, bytes.length - 1]) {
    expect(() => filesIn({ hash, bytes: bytes.subarray(0, length) })).toThrow(/is damaged/);
  }
});

test('a folder that is not empty is left as it was', async () => {
  const top = scratch({ 'bot/mine': 'x' });
  await expect(unpackBundle(packBundle(files), join(top, 'bot'))).rejects.toThrow(/ENOTEMPTY|EEXIST/);
  expect(readdirSync(top, { recursive: true })).toEqual(['bot', 'bot/mine']);
});
