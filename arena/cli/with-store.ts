import type { Access } from '../store/database.ts';
import { damaged, explainStoreError, isStoreError, StoreFailure } from '../store/errors.ts';
import { openStore, type Store } from '../store/store.ts';

/** SQLite keeps no checksums, so damage inside a value shows only when that is parsed. */
function isGarbled(error: unknown): boolean {
  return error instanceof SyntaxError && error.message.includes('JSON');
}

/** Runs a command with its database, which is closed however the command ends. Its faults come out naming the file. */
export async function withStore<T>(file: string, access: Access, work: (store: Store) => T | Promise<T>): Promise<T> {
  try {
    const store = openStore(file, access);
    try {
      return await work(store);
    } finally {
      store.close();
    }
  } catch (error) {
    const why = isStoreError(error) ? explainStoreError(error) : access.reading && isGarbled(error) && damaged;
    throw why ? new StoreFailure(`the database ${file} failed: ${why}`, { cause: error }) : error;
  }
}
