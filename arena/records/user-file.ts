import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';

function explain(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : messageOf(error);
}

/** False for a folder, a pipe, and a path that leads nowhere. */
export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch (error) {
    if (['ENOTDIR', 'ENAMETOOLONG'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

/** Reads a file or a pipe, and stops as soon as it proves too large. */
export function readUserFile(path: string, maxBytes: number = limits.fileBytes): Buffer {
  let fd: number | undefined;
  try {
    fd = openSync(path, 'r');
    // A pipe has no size, and a file may grow.
    const expected = fstatSync(fd).size;
    let bytes = Buffer.allocUnsafe(expected > maxBytes ? 0 : expected + 1);
    for (let total = 0; Math.max(total, expected) <= maxBytes; ) {
      if (total === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * total + 2 ** 16, maxBytes + 1));
      const size = readSync(fd, bytes, total, bytes.length - total, null);
      if (size === 0) return bytes.subarray(0, total);
      total += size;
    }
    throw new Error(`it is larger than ${maxBytes / 2 ** 20} MiB`);
  } catch (error) {
    throw new Refusal(`cannot read ${path}: ${explain(error)}`);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** What a gzipped file holds, unpacked no further than the limit. Any other file is given back as it is. */
export function gunzipped(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: limits.unpackedBytes });
  } catch (error) {
    const tooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    if (tooLarge) throw new Refusal(`it unpacks to more than ${limits.unpackedBytes / 2 ** 20} MiB`);
    throw new Refusal(`it is a damaged gzip file: ${messageOf(error)}`);
  }
}

/** A byte-order mark decides. Without one, what is not UTF-8 is the code page that Excel saves in the West. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** With `flag: 'a'` and no text, this only finds out early whether the file can be written. */
export function writeUserFile(path: string, text: string, flag: 'w' | 'a' = 'w'): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new Refusal(`cannot write ${path}: ${explain(error)}`);
  }
}
