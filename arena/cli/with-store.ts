import { openStore, type Store } from '../store/store.ts';

/** Runs a command with its database, which is closed however the command ends. */
export async function withStore<T>(
  file: string,
  options: { create: boolean },
  work: (store: Store) => T | Promise<T>,
): Promise<T> {
  const store = openStore(file, options);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
