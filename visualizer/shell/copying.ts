import { useEffect, useState } from 'preact/hooks';

/** A contest's server is often plain HTTP on a local network, where a page has no `navigator.clipboard`. */
function copy(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** What a button says for a moment after it has copied, and what copies. `advice` is for when that fails. */
export function useCopying(advice: string): [outcome: string | undefined, copy: (text: string) => void] {
  const [outcome, setOutcome] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return [outcome, (text): void => setOutcome(copy(text) ? 'Copied' : advice)];
}
