import type { Page } from '../../protocol/api.ts';

export interface PageQuery {
  limit?: number;
  /** The `next` of the page before. */
  after?: string;
}

export const defaultPageSize = 50;

/** A page, newest first. `fetch` gets up to `count` rows whose `seq` is below `before`, in falling order. */
export function pageOf<Row extends { seq: number }, Item>(
  { limit = defaultPageSize, after }: PageQuery,
  fetch: (bounds: { before: number; count: number }) => Row[],
  toItem: (row: Row) => Item,
): Page<Item> {
  const rows = fetch({ before: after === undefined ? Number.MAX_SAFE_INTEGER : Number(after), count: limit + 1 });
  const next = rows.length > limit ? String(rows[limit - 1]?.seq) : null;
  return { items: rows.slice(0, limit).map(toItem), next };
}
