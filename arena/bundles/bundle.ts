import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { type Deflated, deflatedIn, modeOf, zipOf } from './bundle-zip.ts';
import { atOnce, deflated, inflated, inTurns, type Job, slicesOf } from './jobs.ts';
import { checkPaths, folderOf, sizeText, stepsTo, tooLarge } from './paths.ts';

export interface BotFile {
  /** From the bot's folder, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

/** A bot as it is stored and sent. */
export interface Bundle {
  /** SHA-256 of the files' paths, modes and contents, in hex. Their order and compression do not enter into it. */
  hash: string;
  /** A zip. */
  bytes: Buffer;
}

function checkFiles(files: readonly { path: string; size: number }[]): void {
  if (files.length > limits.botFiles) throw tooLarge(`the bot has more than ${limits.botFiles} files`);
  if (files.reduce((total, { size }) => total + size, 0) > limits.botBytes) {
    throw tooLarge(`the bot's files are larger than ${sizeText(limits.botBytes)}`);
  }
  checkPaths(files.map(({ path }) => path));
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}

function* hashing(files: readonly BotFile[]): Job<string> {
  const hash = createHash('sha256');
  for (const { path, bytes, executable } of files.toSorted(byPath)) {
    hash.update(`${path}\0${executable ? 'x' : '-'}${bytes.length}\0`);
    for (const slice of slicesOf(bytes)) {
      hash.update(slice);
      yield;
    }
  }
  return hash.digest('hex');
}

function* packing(files: readonly BotFile[]): Job<Bundle> {
  checkFiles(files.map(({ path, bytes }) => ({ path, size: bytes.length })));
  const entries: Deflated[] = [];
  for (const { path, bytes, executable } of files.toSorted(byPath)) {
    let crc = 0;
    for (const slice of slicesOf(bytes)) {
      crc = crc32(slice, crc);
      yield;
    }
    entries.push({ path, executable, size: bytes.length, crc, data: yield* deflated(bytes) });
  }
  return { hash: yield* hashing(files), bytes: zipOf(entries) };
}

function* opening({ hash, bytes }: Bundle): Job<BotFile[]> {
  try {
    const [entries, files] = [deflatedIn(bytes), [] as BotFile[]];
    checkFiles(entries);
    for (const { path, executable, data, size } of entries) {
      files.push({ path, executable, bytes: yield* inflated(data, size) });
    }
    if ((yield* hashing(files)) !== hash) throw new Error('its files do not have that hash');
    return files;
  } catch (error) {
    throw new Refusal(`the bundle ${hash.slice(0, 12)} is damaged: ${messageOf(error)}`);
  }
}

/** Modes are set outright, whatever the umask, since a sandbox may read the files as another user. */
function* writing(files: readonly BotFile[], folder: string): Job<void> {
  for (const inner of new Set(files.flatMap(({ path }) => stepsTo(folderOf(path).slice(0, -1))))) {
    if (inner === '') continue;
    mkdirSync(join(folder, inner), { recursive: true });
    chmodSync(join(folder, inner), 0o755);
    yield;
  }
  for (const file of files) {
    const path = join(folder, file.path);
    writeFileSync(path, '', { flag: 'wx' });
    for (const slice of slicesOf(file.bytes)) {
      writeFileSync(path, slice, { flag: 'a' });
      yield;
    }
    chmodSync(path, modeOf(file));
    yield;
  }
  chmodSync(folder, 0o755);
}

function* unpacking(bundle: Bundle, folder: string): Job<BotFile[]> {
  const files = yield* opening(bundle);
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.part-`);
  try {
    yield* writing(files, draft);
    renameSync(draft, folder);
    return files;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export function packBundle(files: readonly BotFile[]): Bundle {
  return atOnce(packing(files));
}

/** As `packBundle`, while the event loop goes on. A large bot takes seconds, so this is the one for a server. */
export function packBundleAsync(files: readonly BotFile[]): Promise<Bundle> {
  return inTurns(packing(files));
}

/** Refuses a bundle whose files do not have its hash, or whose paths lead anywhere but into one folder. */
export function filesIn(bundle: Bundle): BotFile[] {
  return atOnce(opening(bundle));
}

/** With the checks of `filesIn`, while the event loop goes on. `folder` must be new or empty, and gets all of the files or none. */
export function unpackBundle(bundle: Bundle, folder: string): Promise<BotFile[]> {
  return inTurns(unpacking(bundle, resolve(folder)));
}
