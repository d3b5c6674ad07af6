// The one kind of zip that a bundle is: every file deflated, with its mode, a fixed date and no comment. It is read here
// because fflate gives no modes and yauzl cannot be waited for in a synchronous call. Uploads never come this way.
import { Zip, type ZipInputFile } from 'fflate';
import { limits } from '../../protocol/limits.ts';

export interface Deflated {
  path: string;
  executable: boolean;
  /** Of the file itself, as is `crc`. */
  size: number;
  crc: number;
  data: Buffer;
}

const [unix, deflate] = [3, 8];

export function modeOf({ executable }: { executable: boolean }): number {
  return executable ? 0o755 : 0o644;
}

export function zipOf(files: readonly Deflated[]): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const file of files) {
    const entry: ZipInputFile = {
      filename: file.path,
      size: file.size,
      crc: file.crc,
      compression: deflate,
      os: unix,
      attrs: (0o100000 | modeOf(file)) << 16,
      mtime: new Date(2000, 0, 1),
    };
    zip.add(entry);
    entry.ondata?.(null, file.data as Uint8Array<ArrayBuffer>, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** Throws for a zip that `zipOf` did not make, or gives files that fail their hash. */
export function deflatedIn(zip: Buffer): Deflated[] {
  const end = zip.length - 22;
  if (zip.readUInt32LE(end) !== 0x06054b50) throw new Error('it is not a whole zip');
  const files: Deflated[] = [];
  for (let at = zip.readUInt32LE(end + 16); at < end; ) {
    const [nameEnd, header] = [at + 46 + zip.readUInt16LE(at + 28), zip.readUInt32LE(at + 42)];
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    files.push({
      path: zip.toString('utf8', at + 46, nameEnd),
      executable: (zip.readUInt16LE(at + 40) & 0o100) !== 0,
      size: zip.readUInt32LE(at + 24),
      crc: zip.readUInt32LE(at + 16),
      data: zip.subarray(start, start + zip.readUInt32LE(at + 20)),
    });
    if (files.length > limits.botFiles) throw new Error(`it has more than ${limits.botFiles} files`);
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return files;
}
