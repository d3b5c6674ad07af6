import type { VNode } from 'preact';
import type { Page } from '../../protocol/api.ts';

/** How many items a list starts with, and grows by. */
export const pageLength = 50;

/** Under a list that goes on, a button that asks for a longer one. */
export function ShowMore({ page, onCount }: { page: Page<unknown>; onCount(count: number): void }): VNode | null {
  if (page.next === null) return null;
  return (
    <button class="more" type="button" onClick={() => onCount(page.items.length + pageLength)}>
      Show more
    </button>
  );
}
