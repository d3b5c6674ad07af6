import type { Viewer } from '../../games/kit/game.ts';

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
