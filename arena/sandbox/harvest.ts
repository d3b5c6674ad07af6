// Takes what a build left out of its sandbox. All of it is the bot's own making, and none of it is trusted.
import { constants } from 'node:fs';
import { chmod, copyFile, lstat, mkdir, opendir, readlink, symlink } from 'node:fs/promises';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MiB } from './confinement.ts';

export const blockBytes = 4096;

/** With room for what a build makes of each of a bot's files. */
const mostFiles = 2 * limits.botFiles;
const longestPath = 1024;

export const onDisk = (size: number): number => Math.ceil(size / blockBytes) * blockBytes;

/**
 * Copies a folder in which no process is left alive, and gives the room that the copy takes. A link is copied as a link
 * and never followed, since it means something only in a sandbox. Pipes and sockets are left out, and modes are made plain.
 */
export async function harvest(from: string, to: string, room: { startBytes: number; bytes: number }): Promise<number> {
  let [files, bytes] = [0, 0];
  // Names are bytes, which need not be UTF-8. As Latin-1 they come through unchanged.
  const at = (root: string, path: string): Buffer => Buffer.concat([Buffer.from(root), Buffer.from(path, 'latin1')]);

  async function copy(path: string): Promise<void> {
    if (++files > mostFiles) throw new Refusal(`it left more than ${mostFiles} files`);
    if (path.length > longestPath) throw new Refusal(`it left a path of more than ${longestPath} bytes`);
    const [source, target] = [at(from, path), at(to, path)];
    const stat = await lstat(source);
    if (stat.isSymbolicLink()) await symlink(await readlink(source, 'buffer'), target);
    else if (stat.isDirectory()) await copyFolder(path);
    else if (stat.isFile()) {
      // By its length and for each of its names: a hole or a hard link takes no room there, but would here.
      bytes += onDisk(stat.size);
      if (bytes > room.startBytes + room.bytes) throw new Refusal(`it left more than ${room.bytes / MiB} MiB of files`);
      await chmod(source, stat.mode & 0o111 ? 0o755 : 0o644);
      await copyFile(source, target, constants.COPYFILE_EXCL);
    }
  }

  async function copyFolder(path: string): Promise<void> {
    await chmod(at(from, path), 0o755);
    await mkdir(at(to, path));
    await chmod(at(to, path), 0o755);
    for await (const { name } of await opendir(at(from, path), { encoding: 'latin1' })) await copy(`${path}/${name}`);
  }

  await copyFolder('');
  return bytes + files * blockBytes;
}
