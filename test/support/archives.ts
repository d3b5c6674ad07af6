// Archives written field by field, so that a test can say what no archiver would.
import { crc32, deflateRawSync } from 'node:zlib';
import { Header, Pax } from 'tar';

export interface Member {
  name: string | Buffer;
  data?: string | Buffer;
  /** With its type in the upper bits. Without one, a zip is as Windows makes it. */
  mode?: number;
  /** Of a tar. */
  type?: string;
  link?: string;
  /** Of a zip. */
  flags?: number;
  method?: number;
  crc?: number;
  /** What the header claims. */
  size?: number;
  /** The member whose data this one's header points to. */
  sharing?: number;
}

export const members = (files: Record<string, string | Buffer>): Member[] =>
  Object.entries(files).map(([name, data]) => ({ name, data }));

function fields(...values: [bytes: 2 | 4, value: number][]): Buffer {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

export function zip(entries: Member[]): Buffer {
  const [bodies, directory, offsets] = [[], [], []];
  let offset = 0;
  for (const { mode = 0, flags = 0, method = 8, sharing, ...entry } of entries) {
    const [name, data] = [Buffer.from(entry.name), Buffer.from(entry.data ?? '')];
    const packed = method === 8 ? deflateRawSync(data) : data;
    const sizes = fields([4, entry.crc ?? crc32(data)], [4, packed.length], [4, entry.size ?? data.length]);
    const shared = [fields([2, 20], [2, flags], [2, method], [4, 0]), sizes, fields([2, name.length], [2, 0])];
    offsets.push(offsets[sharing] ?? offset);
    const rest = fields([2, 0], [4, 0], [4, mode * 2 ** 16], [4, offsets.at(-1)]);
    directory.push(fields([4, 0x02014b50], [2, mode ? 0x314 : 20]), ...shared, rest, name);
    if (sharing !== undefined) continue;
    bodies.push(Buffer.concat([fields([4, 0x04034b50]), ...shared, name, packed]));
    offset += bodies.at(-1).length;
  }
  const [list, count] = [Buffer.concat(directory), entries.length];
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, list.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, list, end]);
}

export function tar(entries: Member[]): Buffer {
  const blocks = entries.flatMap(({ name, data = '', mode = 0o644, type = 'File', link: linkpath, size }) => {
    const [path, bytes] = [name.toString(), Buffer.from(data)];
    const header = new Header({ path, linkpath, type, mode: mode & 0o7777, size: size ?? bytes.length });
    const long = header.encode() ? [new Pax({ path, linkpath }).encode()] : [];
    return [...long, header.block, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
