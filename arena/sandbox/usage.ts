// What the processes of a sandbox use, read from its own /proc, which lists them and no others.
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

export interface Usage {
  /** The folder in /proc that tells of its memory. */
  folder: string;
  threads: number;
  /** What it alone could have written. Pages that it shares since a fork are counted in full. */
  ownBytes: number;
  sharedBytes: number;
}

/** '' for a process that is gone. */
function read(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

function field(text: string, name: string): number {
  const at = text.indexOf(`\n${name}:`);
  return at < 0 ? 0 : Number.parseInt(text.slice(at + name.length + 2, at + name.length + 30), 10);
}

const bytesOf = (text: string, ...names: string[]): number =>
  1024 * names.reduce((sum, name) => sum + field(text, name), 0);

const total = (numbers: Iterable<number>): number => [...numbers].reduce((sum, number) => sum + number, 0);

function numbered(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

function usageOf(process: string): Usage {
  let [folder, status] = [process, read(`${process}/status`)];
  const threads = field(status, 'Threads');
  // A process whose first thread has ended tells of its memory only through another.
  if (threads > 1 && !status.includes('\nRssAnon:')) {
    folder = `${process}/task/${numbered(`${process}/task`)[1]}`;
    status = read(`${folder}/status`);
  }
  const ownBytes = bytesOf(status, 'RssAnon', 'VmSwap', 'VmPTE');
  return { folder, threads, ownBytes, sharedBytes: bytesOf(status, 'RssShmem') };
}

/** Cheap enough to ask many times a second. The first process is bubblewrap's own. */
export function glance(proc: string): Usage[] {
  return numbered(proc).map((pid) => usageOf(`${proc}/${pid}`));
}

/** A map that was cut down before it was seen still holds all of its pages, so none counts for less than this. */
const leastMapBytes = 4 * 2 ** 20;

/** About what the kernel may hold for a socket, of data that nobody has read. */
const socketBytes = 256 * 1024;

/** These walk a process's maps, which takes as long as the bot likes, so they are read off the event loop. */
const readSlowly = (file: string): Promise<string> => readFile(file, 'latin1').catch(() => '');

/**
 * The size of each anonymous shared map, by its inode. Its pages may be in use and in no process's own count, so it counts
 * in full, and at the most that was ever seen of it: `before` is the last answer.
 */
export async function sharedMaps(
  processes: readonly Usage[],
  before: ReadonlyMap<string, number>,
): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const { folder } of processes) {
    const maps = await readSlowly(`${folder}/maps`);
    const shared = /^(\w+)-(\w+) ...s (\w+) \S+ (\d+) +(?:\/dev\/zero|\[anon_shmem:)/gm;
    for (const [, start = '', end = '', offset = '', inode = ''] of maps.matchAll(shared)) {
      const reach = Number.parseInt(end, 16) - Number.parseInt(start, 16) + Number.parseInt(offset, 16);
      sizes.set(inode, Math.max(leastMapBytes, reach, sizes.get(inode) ?? 0, before.get(inode) ?? 0));
    }
  }
  return sizes;
}

/** The memory of these processes, their shared maps and their sockets. Within `limit`, the answer may be too high. */
export async function memoryOf(
  processes: readonly Usage[],
  maps: ReadonlyMap<string, number>,
  limit: number,
): Promise<number> {
  const [, sockets = 0] = /sockets: used (\d+)/.exec(read(`${processes[0]?.folder}/net/sockstat`)) ?? [];
  let bytes = total(maps.values()) + Number(sockets) * socketBytes;
  const most = bytes + total(processes.map(({ ownBytes }) => ownBytes));
  if (most <= limit) return most;
  for (const { folder } of processes) {
    // Here a page that several processes share is split between them.
    bytes += bytesOf(await readSlowly(`${folder}/smaps_rollup`), 'Pss_Anon', 'SwapPss');
    bytes += bytesOf(read(`${folder}/status`), 'VmPTE');
  }
  return bytes;
}
