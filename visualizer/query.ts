import { useEffect, useState } from 'preact/hooks';
import { type Query, withQuery } from './addresses.ts';

/** The query of the page's address, and a way to change it without loading a page. Back undoes a change. */
export function useQuery(): [URLSearchParams, go: (query: Query, how?: 'push' | 'replace') => void] {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const follow = (): void => setSearch(location.search);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function go(query: Query, how = 'push'): void {
    const address = withQuery(location.pathname, query);
    if (address === location.pathname + location.search) return;
    if (how === 'push') history.pushState(null, '', address);
    else history.replaceState(null, '', address);
    setSearch(location.search);
  }
  return [new URLSearchParams(search), go];
}

/** Browsers refuse a page that rewrites its address more than about ten times a second. */
const settleMs = 120;

/** Keeps the address a link to what is on the screen. */
export function useAddress(address: string): void {
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', address), settleMs);
    return () => clearTimeout(timer);
  }, [address]);
}

/** For a link's `onClick`: does this in place of following it, unless the click asks for a new tab or window. */
export function inPlace(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}
