import { setImmediate as nextTurn } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { Header, Parser, type ReadEntry } from 'tar';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Archive, type Entry, entryCounter } from './archive.ts';
import { pathOfEntry, shown, sizeText, tooLarge } from './paths.ts';

/** For long names, and the attributes that macOS adds. */
const metaBytes = 256 * 1024;
const [blockBytes, chunkBytes] = [512, 64 * 1024];

const notTar = "this gzip file holds no tar archive; make one of the bot's folder with tar -czf, or a zip";

const kinds: Record<string, Entry['kind'] | undefined> = {
  File: 'file',
  OldFile: 'file',
  ContiguousFile: 'file',
  SymbolicLink: 'symbolic link',
  Link: 'hard link',
  SparseFile: 'sparse file',
};

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export function isTar(bytes: Buffer): boolean {
  try {
    const { cksumValid, nullBlock } = new Header(bytes.subarray(0, blockBytes));
    // The parser would unpack a second layer of gzip itself, with no limit.
    return (cksumValid || nullBlock) && !isGzip(bytes);
  } catch {
    return false;
  }
}

function damaged(why: string): Refusal {
  return new Refusal(`the archive is damaged: ${why}; make it again`);
}

async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  if (isGzip(bytes)) {
    try {
      yield* createGunzip({ chunkSize: chunkBytes }).end(bytes);
    } catch {
      throw damaged('it is cut short, or its gzip data is bad');
    }
    return;
  }
  for (let at = 0; at < bytes.length; at += chunkBytes) {
    yield bytes.subarray(at, at + chunkBytes);
    await nextTurn();
  }
}

/** Goes through a tar once. `meet` is given each entry but folders, and may listen for its data. */
async function scan(bytes: Buffer, meet: (entry: ReadEntry, path: string) => void): Promise<void> {
  const [parser, count] = [new Parser({ strict: true, zstd: false, maxMetaEntrySize: metaBytes }), entryCounter()];
  const tooMuch = (at: string): Refusal =>
    tooLarge(
      `the archive unpacks to more than ${sizeText(limits.tarBytes)}${at}; make one of the bot's own files alone`,
    );
  let failure: unknown;
  let [total, ended, last] = [0, false, 'its start'];
  function onEntry(entry: ReadEntry): void {
    try {
      if (entry.meta) throw damaged(`a header after ${last} is too long`);
      count(entry.path);
      last = shown(entry.path);
      if (!(entry.size >= 0)) throw damaged(`${last} has no size`);
      if (entry.size > limits.tarBytes) throw tooMuch(`, with ${last}`);
      const path = pathOfEntry(entry.path);
      if (!['Directory', 'GNUDumpDir', 'TapeVolumeHeader'].includes(entry.type)) meet(entry, path);
    } catch (error) {
      failure ??= error;
    }
    entry.resume();
  }
  parser.on('entry', onEntry).on('ignoredEntry', onEntry);
  parser.on('meta', (text: string) => {
    if (text.includes(' GNU.sparse.')) failure ??= new Refusal(`the entry after ${last} is a sparse file; make a zip`);
  });
  parser.on('eof', () => (ended = true));
  parser.on('error', () => (failure ??= damaged(`it cannot be read past ${last}`)));
  for await (const chunk of chunksOf(bytes)) {
    if (total === 0 && !isTar(chunk)) failure = new Refusal(notTar);
    total += chunk.length;
    if (total > limits.tarBytes) throw tooMuch('');
    // What follows the end is only padding, and is read for the sake of gzip's checksum.
    if (!ended && !failure) parser.write(chunk);
    // Less than a header may be all that there is of a damaged file, which the next read will say.
    if (failure && total >= blockBytes) throw failure;
  }
  if (failure) throw failure;
  if (!ended) throw damaged(`it is cut short after ${last}`);
}

export async function openTar(bytes: Buffer): Promise<Archive> {
  const entries: Entry[] = [];
  await scan(bytes, ({ type, size, linkpath, mode = 0 }, path) => {
    const [kind, executable] = [kinds[type] ?? 'device or pipe', (mode & 0o100) !== 0];
    entries.push({
      index: entries.length,
      path,
      kind,
      size: linkpath ? Buffer.byteLength(linkpath) : size,
      executable,
    });
  });
  return {
    entries,
    async read(wanted: readonly Entry[]): Promise<Map<number, Buffer>> {
      const contents = new Map(wanted.map(({ index, size }) => [index, Buffer.alloc(size)]));
      if (wanted.length === 0) return contents;
      let index = 0;
      await scan(bytes, (entry) => {
        const content = contents.get(index++);
        let at = 0;
        if (entry.linkpath) content?.write(entry.linkpath);
        else if (content) entry.on('data', (chunk) => (at += chunk.copy(content, at)));
      });
      return contents;
    },
  };
}
