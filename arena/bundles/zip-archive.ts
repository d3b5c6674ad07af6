import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, type Entry as ZipEntry, type ZipFile } from 'yauzl';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { type Archive, type Entry, entryCounter, tooManyEntries } from './archive.ts';
import { inflated, inTurns, type Job, slicesOf } from './jobs.ts';
import { pathOfEntry, shown } from './paths.ts';

const [stored, deflate] = [0, 8];
const utf8Flag = 0x800;
const encrypted = 'the zip is encrypted; make one with no password';

function damaged(why: string): Refusal {
  return new Refusal(`the zip is damaged: ${why}; make it again`);
}

/** Finder and Info-ZIP write UTF-8 without saying so. Anything else is taken for the code page that the format names. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: ZipEntry): string {
  return getFileNameLowLevel(isUtf8(fileNameRaw) ? flags | utf8Flag : flags, fileNameRaw, extraFields, true);
}

/** Only an archiver on Unix or macOS means a mode by these bits. */
function modeOf({ versionMadeBy, externalFileAttributes }: ZipEntry): number {
  return [3, 19].includes(versionMadeBy >> 8) ? externalFileAttributes >>> 16 : 0;
}

function kindOf(entry: ZipEntry, name: string): Entry['kind'] | 'folder' {
  const type = modeOf(entry) & 0o170000;
  const markedAsFolder = (entry.externalFileAttributes & 0x10) !== 0 && entry.uncompressedSize === 0;
  if (type === 0o120000) return 'symbolic link';
  if (/[/\\]$/.test(name) || type === 0o040000 || markedAsFolder) return 'folder';
  return type === 0 || type === 0o100000 ? 'file' : 'device or pipe';
}

interface Located {
  entry: Entry;
  header: ZipEntry;
  start: number;
}

async function locate(zip: ZipFile, entry: Entry, header: ZipEntry): Promise<Located> {
  if (header.isEncrypted()) throw new Refusal(`${shown(entry.path)} in ${encrypted}`);
  if (![stored, deflate].includes(header.compressionMethod)) {
    throw new Refusal(
      `${shown(entry.path)} is compressed in a way that cannot be read here; make a zip with Deflate, or a tar.gz`,
    );
  }
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(header, { minimal: true }).catch(() => {
    throw damaged(`${shown(entry.path)} is not where it should be`);
  });
  return { entry, header, start: fileDataStart };
}

function* unpacking(bytes: Buffer, located: readonly Located[]): Job<Map<number, Buffer>> {
  const contents = new Map<number, Buffer>();
  let end = 0;
  for (const { entry, header, start } of located.toSorted((a, b) => a.start - b.start)) {
    // Entries that share their data would have it unpacked over and over.
    if (header.relativeOffsetOfLocalHeader < end) throw damaged(`${shown(entry.path)} overlaps another entry`);
    end = start + header.compressedSize;
    let content = bytes.subarray(start, end);
    try {
      if (header.compressionMethod === deflate && end > start) content = yield* inflated(content, entry.size);
    } catch {
      throw damaged(`${shown(entry.path)} does not unpack to the size that is given for it`);
    }
    let crc = 0;
    for (const slice of slicesOf(content)) {
      crc = crc32(slice, crc);
      yield;
    }
    if (crc !== header.crc32 || content.length !== entry.size) throw damaged(`${shown(entry.path)} fails its checksum`);
    contents.set(entry.index, content);
  }
  return contents;
}

function explained(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const why = messageOf(error);
  if (why.includes('encryption')) return new Refusal(encrypted);
  if (why.includes('multi-disk')) return new Refusal('this is one part of a split zip; make a zip in one piece');
  return damaged(why.includes('not found') ? 'its end is missing' : 'its list of files cannot be read');
}

export async function openZip(bytes: Buffer): Promise<Archive> {
  const [entries, headers, count] = [[] as Entry[], [] as ZipEntry[], entryCounter()];
  try {
    const zip = await fromBufferPromise(bytes, { lazyEntries: true, decodeStrings: false });
    if (zip.entryCount > limits.archiveEntries) throw tooManyEntries();
    for await (const header of zip.eachEntry()) {
      const name = nameOf(header);
      count(name);
      const [path, kind] = [pathOfEntry(name), kindOf(header, name)];
      if (kind === 'folder') continue;
      const executable = (modeOf(header) & 0o100) !== 0;
      entries.push({ index: entries.length, path, kind, size: header.uncompressedSize, executable });
      // A header can have thousands of these, each an object.
      header.extraFields = [];
      headers.push(header);
    }
    return {
      entries,
      async read(wanted: readonly Entry[]): Promise<Map<number, Buffer>> {
        const located: Located[] = [];
        for (const entry of wanted) located.push(await locate(zip, entry, headers[entry.index] as ZipEntry));
        return inTurns(unpacking(bytes, located));
      },
    };
  } catch (error) {
    throw explained(error);
  }
}
