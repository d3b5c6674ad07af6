import { fork } from 'node:child_process';
import { type FileHandle, mkdtemp, open, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { Refusal } from '../../protocol/refusal.ts';
import { packagePath } from '../installation.ts';
import { explainStoreError } from '../store/errors.ts';

/** A tar, since a contest's database outgrows the 4 GiB of a plain zip. */
export const archiveFile: { extension: string; type: string } = { extension: 'tar.gz', type: 'application/gzip' };

interface Extra {
  path: string;
  bytes: Uint8Array;
}

const blockBytes = 512;
const chunkBytes = 2 ** 20;

/** Copies in another process, since SQLite's steps would stall every match of this one. The copy has no name left. */
async function openCopy(dbFile: string): Promise<FileHandle> {
  const source = await realpath(dbFile);
  const folder = await mkdtemp(join(tmpdir(), 'matchyard-archive-'));
  const target = join(folder, 'matchyard.db');
  const copier = fork(packagePath('dist/arena/backup/copier.js'), [source, target], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  try {
    const problem = await new Promise((resolve, reject) => {
      copier.on('message', resolve).on('error', reject);
      copier.on('exit', (code, signal) => resolve(`the process that copies it ended with ${signal ?? `code ${code}`}`));
    });
    if (problem !== null) throw new Error(String(problem));
    return await open(target);
  } finally {
    if (copier.connected) copier.disconnect();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function* tarOf(database: FileHandle, extras: Iterable<Extra>): AsyncGenerator<Uint8Array> {
  const { Header, Pax } = await import('tar');
  const mtime = new Date();
  function headOf(path: string, size: number): Buffer {
    const [header, block] = [new Header({ path, size, mtime, mode: 0o600, type: 'File' }), Buffer.alloc(blockBytes)];
    const fits = !header.encode(block);
    return fits ? block : Buffer.concat([new Pax({ path, size, mtime }).encode(), block]);
  }
  const paddingOf = (size: number): Buffer => Buffer.alloc((blockBytes - (size % blockBytes)) % blockBytes);

  const { size } = await database.stat();
  yield headOf('matchyard.db', size);
  yield* database.createReadStream({ highWaterMark: chunkBytes });
  yield paddingOf(size);
  for (const { path, bytes } of extras) {
    yield Buffer.concat([headOf(path, bytes.length), bytes, paddingOf(bytes.length)]);
    await nextTurn();
  }
  yield Buffer.alloc(2 * blockBytes);
}

/**
 * The database as it is now, as `matchyard.db`, and then the extras, each taken only once the reader has come that far.
 * The caller reads the stream to its end or destroys it; either frees the copy in the temporary folder.
 */
export async function archiveOf(dbFile: string, extras: Iterable<Extra>): Promise<Readable> {
  const database = await openCopy(dbFile).catch((error: unknown) => {
    const why = explainStoreError(error);
    throw new Refusal(`cannot copy the database to the server's temporary folder (TMPDIR): ${why}`, 'arena-fault');
  });
  // The quickest level. Gamelogs are JSON, and shrink well even so.
  const gzip = createGzip({ level: 1, chunkSize: chunkBytes / 4 });
  // A failure reaches the reader as the stream's own.
  return pipeline(Readable.from(tarOf(database, extras), { objectMode: false }), gzip, () => void database.close());
}
