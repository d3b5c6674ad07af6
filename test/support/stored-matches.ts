import { noClock } from '../../protocol/options.ts';
import { gamelogFormat, gamelogVersion } from '../../protocol/versions.ts';

let made = 0;

/**
 * A gamelog with only what browsing reads. `ranks` is by seat, or 'aborted'. A forfeit is `[seat, cause]`, and ends a
 * match of two.
 */
export function storedMatch(names: string[], ranks, { forfeit = undefined, tiles = [], ...fields } = {}) {
  const forfeits = forfeit ? [{ seat: forfeit[0], cause: forfeit[1], detail: `${names[forfeit[0]]} failed` }] : [];
  const reason = forfeit && names.length === 2 ? `${forfeit[1]}: ${forfeits[0].detail}` : 'it was played out';
  const aborted = ranks === 'aborted';
  return {
    format: gamelogFormat,
    formatVersion: gamelogVersion,
    id: `m${++made}`,
    game: 'volcanoes',
    gameVersion: 1,
    status: aborted ? 'aborted' : 'finished',
    players: names.map((name) => ({ name })),
    result: aborted ? null : { ranks, scores: ranks.map((rank) => -rank), reason },
    forfeits,
    fault: aborted ? 'the server was stopped' : null,
    turns: tiles.length,
    settings: { eruptionsSeedEmptyTiles: true },
    clock: noClock,
    tournament: null,
    startedAt: new Date().toISOString(),
    durationMs: 1,
    seeds: null,
    firstView: null,
    frames: tiles.map((tile, index) => {
      const steps = [{ seat: ((index + 1) >> 1) % 2, action: { tile }, ms: 0 }];
      return { turn: index + 1, steps, events: [], patch: [], reports: [] };
    }),
    ...fields,
  };
}

/** Starts a gamelog's match as a referee does, with all its frames. The function that it returns ends it. */
export function startStored(store, log) {
  const written = store.writer.newLog();
  written.open({ summary: log, seeds: log.seeds, firstView: log.firstView, tickets: [] });
  for (const frame of log.frames) written.add(frame);
  return () => written.close(log);
}
