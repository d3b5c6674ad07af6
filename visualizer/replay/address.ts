import { useEffect } from 'preact/hooks';

/** Browsers refuse a page that rewrites its address more than about ten times a second. */
const settleMs = 120;

export function turnInAddress(): number | undefined {
  const turn = Number.parseInt(new URLSearchParams(location.search).get('turn') ?? '', 10);
  return Number.isNaN(turn) ? undefined : turn;
}

/** Keeps `?turn=` up to date, so that the address is a link to what is on the screen. */
export function useTurnInAddress(turn: number): void {
  useEffect(() => {
    const url = new URL(location.href);
    if (turn === 0) url.searchParams.delete('turn');
    else url.searchParams.set('turn', String(turn));
    const timer = setTimeout(() => history.replaceState(null, '', url), settleMs);
    return () => clearTimeout(timer);
  }, [turn]);
}
