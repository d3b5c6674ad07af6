import { useEffect } from 'preact/hooks';
import type { Viewer } from '../../games/kit/game.ts';

/** Browsers refuse a page that rewrites its address more than about ten times a second. */
const settleMs = 120;

export function turnInAddress(): number | undefined {
  const turn = Number.parseInt(new URLSearchParams(location.search).get('turn') ?? '', 10);
  return Number.isNaN(turn) ? undefined : turn;
}

export function viewerInAddress(viewers: readonly Viewer[]): Viewer {
  const given = new URLSearchParams(location.search).get('as');
  return viewers.find((viewer) => String(viewer) === given) ?? 'referee';
}

/** This page's address, at a turn and in someone's view. */
export function addressOf(turn: number, viewer: Viewer): string {
  const url = new URL(location.href);
  for (const [name, value, usual] of [
    ['turn', turn, 0],
    ['as', viewer, 'referee'],
  ] as const) {
    if (value === usual) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** Keeps the address a link to what is on the screen. */
export function useAddress(turn: number, viewer: Viewer): void {
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', addressOf(turn, viewer)), settleMs);
    return () => clearTimeout(timer);
  }, [turn, viewer]);
}
