// Turns what was chosen or dropped into the one file that is uploaded.
import type { ContestLimits } from '../../../protocol/contest.ts';
import { plural } from '../../../protocol/text.ts';
import { size } from '../wording.ts';

export interface Parcel {
  /** The server tells a script's language by it. */
  name: string;
  content: Blob;
  /** Such as `bot.zip, 12 KiB`. */
  description: string;
}

interface Placed {
  path: string;
  file: File;
}

const MiB = 2 ** 20;

/** Hidden files, dependencies, caches and our own databases, which are no part of a bot anywhere else either. */
function isLeftOut(name: string): boolean {
  return name.startsWith('.') || ['node_modules', '__pycache__'].includes(name) || /\.db(-wal|-shm)?$/.test(name);
}

function checked(parcel: Parcel, { uploadMiB }: ContestLimits): Parcel {
  const { name, content } = parcel;
  if (content.size === 0) throw new Error(`${name} is empty.`);
  if (content.size > uploadMiB * MiB) {
    throw new Error(`${name} is ${size(content.size)}, and an upload may be ${uploadMiB} MiB at most.`);
  }
  return parcel;
}

/** It is read at once, since a browser refuses to send a file that was saved again after it was chosen. */
async function single(file: File, limits: ContestLimits): Promise<Parcel> {
  const parcel = checked({ name: file.name, content: file, description: `${file.name}, ${size(file.size)}` }, limits);
  return { ...parcel, content: new Blob([await file.arrayBuffer()]) };
}

function checkCount(count: number, { files }: ContestLimits): void {
  if (count > files) throw new Error(`the folder has more than ${plural(files, 'file')}, which is the limit`);
}

/** A page is not told which files may be run, so it goes by how they start: `#!`, or as a Linux program does. */
function isProgram(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  return start.startsWith('#!') || start === '\u007fELF';
}

async function zipped(folder: string, files: Placed[], limits: ContestLimits): Promise<Parcel> {
  if (files.length === 0) throw new Error('the folder has no files to upload');
  checkCount(files.length, limits);
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  if (total > limits.unpackedMiB * MiB) {
    throw new Error(`the folder holds ${size(total)}, and a bot may be ${limits.unpackedMiB} MiB at most`);
  }
  const { Zip, ZipDeflate } = await import('./zip.ts');
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const { path, file } of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const unix = { os: 3, attrs: (isProgram(bytes) ? 0o100755 : 0o100644) * 2 ** 16 };
    const entry = Object.assign(new ZipDeflate(path), unix);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  const content = new Blob(chunks);
  const description = `${folder}, ${plural(files.length, 'file')}, ${size(content.size)} zipped`;
  return checked({ name: `${folder}.zip`, content, description }, limits);
}

/** From a chooser of one file, or of a folder. */
export async function parcelOfChosen(files: File[], limits: ContestLimits): Promise<Parcel> {
  const [first] = files;
  if (first && !first.webkitRelativePath) return single(first, limits);
  const placed = files.flatMap((file) => {
    const parts = file.webkitRelativePath.split('/').slice(1);
    return parts.some(isLeftOut) ? [] : { path: parts.join('/'), file };
  });
  return zipped(first?.webkitRelativePath.split('/')[0] ?? 'bot', placed, limits);
}

async function entriesOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a hundred or so at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function gather(
  entries: FileSystemEntry[],
  prefix: string,
  into: Placed[],
  limits: ContestLimits,
): Promise<void> {
  for (const entry of entries.filter(({ name }) => !isLeftOut(name))) {
    const path = prefix + entry.name;
    if (entry.isDirectory) await gather(await entriesOf(entry), `${path}/`, into, limits);
    else {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      checkCount(into.push({ path, file }), limits);
    }
  }
}

/** A file, a folder, or several of a folder's files. Call it during the drop, after which the browser takes them back. */
export async function parcelOfDropped({ files, items }: DataTransfer, limits: ContestLimits): Promise<Parcel> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.length === 1 && entries[0]?.isDirectory ? entries[0] : undefined;
  if (!folder && files.length === 1 && files[0]) return single(files[0], limits);
  const placed: Placed[] = [];
  await gather(folder ? await entriesOf(folder) : entries, '', placed, limits);
  return zipped(folder?.name ?? 'bot', placed, limits);
}
