import type { FunctionComponent } from 'preact';

/** A page, and the addresses that lead to it. `id` is what the path's first group matched, still URL-encoded. */
export interface Route {
  path: RegExp;
  load(): Promise<FunctionComponent<{ id: string }>>;
}
