import { isGameFolder } from '../game-folders/load.ts';
import type { Store } from '../store/store.ts';

/** A board that was edited shows on the next reload, and a crowd of pages still costs one bundling a second. */
const freshMs = 1000;

/** The scripts that draw added games. A request names a game; only the database says where its folder is. */
export class GamePages {
  readonly #store: Store;
  readonly #scripts = new Map<string, Promise<string>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a game that is not known here, a module that exports nothing. */
  async script(id: string): Promise<string> {
    const { folder } = this.#store.gameFolders.list(id).find((known) => isGameFolder(known.folder)) ?? {};
    if (folder === undefined) return 'export {};\n';
    let script = this.#scripts.get(id);
    if (!script) {
      script = import('../game-folders/page.ts')
        .then(({ pageModule }) => pageModule(folder))
        .finally(() => setTimeout(() => this.#scripts.delete(id), freshMs).unref());
      this.#scripts.set(id, script);
    }
    return script;
  }
}
