import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepFocus } from '../shell/keys.ts';

/** A contest's server is often plain HTTP on a local network, where a page has no `navigator.clipboard`. */
export function copy(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

export function CopyLink({ address }: { address(): string }): VNode {
  const [outcome, setOutcome] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <button
      type="button"
      class="copy-link"
      title="A link to this very moment"
      aria-live="polite"
      onMouseDown={keepFocus}
      onClick={() => setOutcome(copy(address()) ? 'Copied' : 'Copy the address')}
    >
      {outcome ?? 'Copy link'}
    </button>
  );
}
