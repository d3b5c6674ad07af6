import { createHash } from 'node:crypto';
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  utimesSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { statOf } from '../process-stat.ts';

const hourMs = 3600 * 1000;
const folderName = /^matchyard-bots-([0-9a-f]{8})-(\d+)-(\d+)-\w{6}$/;

/** Stands for the processes that we can see. Containers may share a temporary folder, and not their process ids. */
function ownPlace(): string {
  let namespace = '';
  try {
    namespace = readlinkSync('/proc/self/ns/pid');
  } catch {
    // Only Linux has them.
  }
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8);
}

const startOf = (pid: string): string => String(statOf(pid).startedAt || 0);

function isRunning(pid: string, start: string): boolean {
  try {
    process.kill(Number(pid), 0);
    return startOf(pid) === start;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

/** As far as it can. A build may have left folders that are read-only. */
export function removeFolder(folder: string): void {
  for (const prepare of [(): void => {}, unlock]) {
    try {
      prepare(folder);
      rmSync(folder, { recursive: true, force: true });
      return;
    } catch {
      // What stays is swept up by a later process.
    }
  }
}

/** Removes the folders of our user's processes that were killed: at once if we can tell, or else after a day. */
function sweep(): void {
  const here = ownPlace();
  for (const name of readdirSync(tmpdir())) {
    const [, place, pid = '', start = ''] = folderName.exec(name) ?? [];
    const stat = place === undefined ? undefined : lstatSync(join(tmpdir(), name), { throwIfNoEntry: false });
    if (!stat?.isDirectory() || stat.uid !== (process.getuid?.() ?? stat.uid)) continue;
    const abandoned = place === here ? !isRunning(pid, start) : Date.now() - stat.mtimeMs > 24 * hourMs;
    if (abandoned) removeFolder(join(tmpdir(), name));
  }
}

export interface PrivateFolder {
  path: string;
  remove(): void;
}

const open = new Set<PrivateFolder>();

function removeAll(): void {
  for (const folder of open) folder.remove();
}

/** A temporary folder that no other user can enter, and that goes when this process does. */
export function privateFolder(): PrivateFolder {
  sweep();
  const owner = `${ownPlace()}-${process.pid}-${startOf(String(process.pid))}`;
  const path = realpathSync(mkdtempSync(join(tmpdir(), `matchyard-bots-${owner}-`)));
  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // Someone has removed it, which its user finds out.
    }
  }, hourMs).unref();
  const folder = {
    path,
    remove(): void {
      clearInterval(heartbeat);
      removeFolder(path);
      if (open.delete(folder) && open.size === 0) process.off('exit', removeAll);
    },
  };
  if (open.add(folder).size === 1) process.on('exit', removeAll);
  return folder;
}
