import type { VNode } from 'preact';
import { useCopying } from '../shell/copying.ts';
import { keepFocus } from '../shell/keys.ts';

export function CopyLink({ address }: { address(): string }): VNode {
  const [outcome, copy] = useCopying('Copy the address');
  return (
    <button
      type="button"
      class="copy-link"
      title="A link to this very moment"
      aria-live="polite"
      onMouseDown={keepFocus}
      onClick={() => copy(address())}
    >
      {outcome ?? 'Copy link'}
    </button>
  );
}
