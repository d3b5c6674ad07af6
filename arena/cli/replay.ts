import open from 'open';
import { defaultPort } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { storeMatches } from '../records/import.ts';
import { stderrLogger } from '../server/logger.ts';
import { PortTaken, startServer } from '../server/server.ts';
import { inMemory } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { untilStopped } from './exit.ts';
import type { ReadFlags } from './flags.ts';
import { type GameFlag, givenGames } from './known-games.ts';
import { matchesIn, namesFile } from './targets.ts';
import { say, sayJson, tell } from './terminal.ts';
import { withStore } from './with-store.ts';

interface ShowFlags {
  port?: number;
  open: boolean;
  json?: boolean;
}

/** Serves the visualizer until Ctrl-C, and points a browser at `path`. */
export async function showPage(
  store: Store,
  path: string,
  flags: ShowFlags,
  print: (text: string) => void = say,
): Promise<void> {
  const stopped = untilStopped();
  const options = { store, logger: stderrLogger('warn'), passing: true };
  const server = await startServer({ ...options, port: flags.port ?? defaultPort }).catch((error: unknown) => {
    if (flags.port !== undefined || !(error instanceof PortTaken)) throw error;
    return startServer({ ...options, port: 0 });
  });
  const url = server.url + path;
  if (flags.json) sayJson({ url });
  else print(`The replay is at ${url}`);
  tell('Ctrl-C stops it.');
  // Where there is no browser, the address above is all that is needed.
  if (flags.open)
    await open(url).then(
      (browser) => browser.on('error', () => {}),
      () => {},
    );
  await stopped;
  await server.close();
}

function pathTo(store: Store, id: string | undefined): string {
  if (id !== undefined && store.tournaments.has(id)) return `/tournaments/${id}`;
  const summary = id === undefined ? store.matches.list({ limit: 1 }).items[0] : store.matches.summary(id);
  if (!summary) throw new Refusal('the database has no match yet; play one with "matchyard match"');
  return `/matches/${summary.id}`;
}

export async function replay(target: string | undefined, flags: ShowFlags & ReadFlags & GameFlag): Promise<void> {
  const games = await givenGames(flags);
  const logs = target !== undefined && namesFile(target) ? await matchesIn(target, flags, games) : undefined;
  await withStore(logs ? inMemory : flags.db, { create: logs !== undefined, reading: !logs }, (store) => {
    for (const game of games) store.gameFolders.rememberIfAble(game);
    if (!logs) return showPage(store, pathTo(store, target), flags);
    storeMatches(store, logs);
    return showPage(store, logs.length === 1 ? pathTo(store, undefined) : '/', flags);
  });
}
