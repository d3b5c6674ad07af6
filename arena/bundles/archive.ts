import { limits } from '../../protocol/limits.ts';
import type { Refusal } from '../../protocol/refusal.ts';
import { tooLarge } from './paths.ts';

/** The length of all the names in an archive together. */
const nameChars = 32 * 2 ** 20;

export interface Entry {
  /** Its place in the archive, from 0. */
  index: number;
  /** As `pathOfEntry` gives it. */
  path: string;
  kind: 'file' | 'symbolic link' | 'hard link' | 'device or pipe' | 'sparse file';
  /** What the archive says it unpacks to. Reading fails if that is untrue. */
  size: number;
  executable: boolean;
}

/** Listing an archive keeps none of its contents, so that limits are checked before anything is unpacked. */
export interface Archive {
  /** All but folders. */
  entries: Entry[];
  /** The contents of these entries, by their index. That of a link is its target. */
  read(entries: readonly Entry[]): Promise<Map<number, Buffer>>;
}

export function tooManyEntries(): Refusal {
  return tooLarge(`the archive has more than ${limits.archiveEntries} entries; make one of the bot's own files alone`);
}

/** To be told of each entry's name. It refuses once there is more than a listing may hold. */
export function entryCounter(): (name: string) => void {
  let [count, chars] = [0, 0];
  return (name) => {
    chars += name.length;
    if (++count > limits.archiveEntries) throw tooManyEntries();
    if (chars > nameChars) throw tooLarge("the archive's paths are too many and too long; leave some out");
  };
}
