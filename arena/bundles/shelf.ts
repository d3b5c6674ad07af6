import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { wellFormed } from '../../protocol/text.ts';
import { type Entrant, entrantAt } from '../runner/entrants.ts';
import { unpackBundle } from './bundle.ts';
import { type PrivateFolder, privateFolder, removeFolder } from './private-folder.ts';

export interface ShelfLimits {
  /** Past this much on disk, the bots that were asked for longest ago are removed. */
  bytes: number;
  /** A bot stays for this long after it was last asked for, however full the shelf is. */
  keepMs: number;
}

const shelfLimits: ShelfLimits = { bytes: 2 * 2 ** 30, keepMs: 2 * 3600 * 1000 };

const blockBytes = 4096;

interface Shelved {
  /** It holds the bundle, and the bot's own folder. */
  place: string;
  entrant: Entrant;
  bytes: number;
  askedAt: number;
}

/** Unpacks bundles for the runner, each once, where no other user can read them. */
export class Shelf {
  readonly #limits: ShelfLimits;
  /** By hash, with the one that was asked for longest ago first. */
  readonly #shelved = new Map<string, Shelved>();
  readonly #arriving = new Map<string, Promise<Shelved>>();
  #folder: PrivateFolder | undefined;
  #closed = false;

  constructor(limits: Partial<ShelfLimits> = {}) {
    this.#limits = { ...shelfLimits, ...limits };
  }

  /**
   * The bot with this hash. `fetch` gives its bundle's bytes, and is called only if the shelf lacks it. The folder is
   * sure to last for `keepMs`, so ask again for each match.
   */
  async entrant(name: string, game: string, hash: string, fetch: () => Buffer | Promise<Buffer>): Promise<Entrant> {
    this.#checkOpen();
    const shelved = this.#intact(hash) ?? (await this.#arrival(game, hash, fetch));
    this.#shelved.delete(hash);
    this.#shelved.set(hash, Object.assign(shelved, { askedAt: performance.now() }));
    this.#makeRoom(hash);
    return { ...shelved.entrant, name: wellFormed(name) };
  }

  close(): void {
    this.#closed = true;
    this.#shelved.clear();
    this.#folder?.remove();
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error('the shelf of bots is closed');
  }

  /** Systems clear old files out of their temporary folders. */
  #intact(hash: string): Shelved | undefined {
    const shelved = this.#shelved.get(hash);
    if (!shelved || existsSync(join(shelved.place, 'bot', 'bot.json'))) return shelved;
    this.#remove(hash, shelved);
    return undefined;
  }

  #arrival(game: string, hash: string, fetch: () => Buffer | Promise<Buffer>): Promise<Shelved> {
    const arrival =
      this.#arriving.get(hash) ?? this.#unpack(game, hash, fetch).finally(() => this.#arriving.delete(hash));
    this.#arriving.set(hash, arrival);
    return arrival;
  }

  async #unpack(game: string, hash: string, fetch: () => Buffer | Promise<Buffer>): Promise<Shelved> {
    const bytes = await fetch();
    this.#checkOpen();
    if (!this.#folder || !existsSync(this.#folder.path)) {
      this.#folder?.remove();
      this.#folder = privateFolder();
    }
    // Never a path that was used before, since a runner remembers by its path that a folder is built.
    const place = mkdtempSync(join(this.#folder.path, 'b'));
    try {
      const zip = join(place, 'bundle.zip');
      const files = await unpackBundle({ hash, bytes }, join(place, 'bot'));
      await writeFile(zip, bytes);
      this.#checkOpen();
      const bundle = { hash, read: (): Buffer => readFileSync(zip) };
      const shelved = {
        place,
        entrant: { ...entrantAt('./bot', 'bot', game, place), hash, bundle },
        bytes: files.reduce((total, file) => total + file.bytes.length + blockBytes, bytes.length + 3 * blockBytes),
        askedAt: performance.now(),
      };
      this.#shelved.set(hash, shelved);
      return shelved;
    } catch (error) {
      removeFolder(this.#closed ? this.#folder.path : place);
      this.#checkOpen();
      throw error;
    }
  }

  #makeRoom(newest: string): void {
    let total = 0;
    for (const { bytes } of this.#shelved.values()) total += bytes;
    for (const [hash, shelved] of this.#shelved) {
      const recent = hash === newest || performance.now() - shelved.askedAt < this.#limits.keepMs;
      if (recent || total <= this.#limits.bytes) return;
      total -= shelved.bytes;
      this.#remove(hash, shelved);
    }
  }

  #remove(hash: string, { place }: Shelved): void {
    this.#shelved.delete(hash);
    removeFolder(place);
  }
}
