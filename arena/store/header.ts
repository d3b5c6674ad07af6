import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';

// Offsets are those of https://www.sqlite.org/fileformat.html.
const magic = 'SQLite format 3\0';
const headerBytes = 100;
const [pageSizeAt, schemaCookieAt, versionAt, applicationAt] = [16, 40, 60, 68];
const [firstFrameAt, frameHeaderBytes] = [32, 24];

/** What a SQLite file says of itself. A blank one has no tables yet. */
export interface Identity {
  application: number;
  version: number;
  blank: boolean;
}

function bytesOf(file: string, position: number, length: number): Buffer {
  const [bytes, fd] = [Buffer.alloc(length), openSync(file, 'r')];
  try {
    return bytes.subarray(0, readSync(fd, bytes, { position }));
  } finally {
    closeSync(fd);
  }
}

function identityIn(header: Buffer): Identity {
  const [application, version] = [header.readInt32BE(applicationAt), header.readInt32BE(versionAt)];
  return { application, version, blank: header.readInt32BE(schemaCookieAt) === 0 };
}

/** Until its first checkpoint, a database's real header is the first page in its log. */
function identityInLog(file: string): Identity | undefined {
  try {
    const frame = bytesOf(`${file}-wal`, firstFrameAt, frameHeaderBytes + headerBytes);
    const header = frame.subarray(frameHeaderBytes);
    return header.length === headerBytes && frame.readUInt32BE() === 1 ? identityIn(header) : undefined;
  } catch {
    // Most have no log. If it cannot be read, SQLite will say so.
    return undefined;
  }
}

/**
 * Tells what a file is without SQLite, which would replay another program's journal into it, and overwrite a file of
 * one byte. Closing a file drops this process's locks on it, so this is not for one that the process has open.
 */
export function identify(file: string): Identity | 'not-sqlite' | 'cut-short' {
  const header = bytesOf(file, 0, headerBytes);
  if (header.length === 0) return { application: 0, version: 0, blank: true };
  if (header.toString('latin1', 0, magic.length) !== magic) return 'not-sqlite';
  if (header.length < headerBytes) return 'cut-short';
  // SQLite reads the missing end of a page as zeros. Only a checkpoint that ran out of space leaves part of one.
  const pageBytes = header.readUInt16BE(pageSizeAt);
  if (!existsSync(`${file}-wal`) && statSync(file).size % pageBytes > 0) return 'cut-short';
  const identity = identityIn(header);
  return (identity.blank && identityInLog(file)) || identity;
}
