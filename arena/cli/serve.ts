import { networkInterfaces } from 'node:os';
import { bundledGames } from '../../games/catalog.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { limits } from '../../protocol/limits.ts';
import { defaultClock } from '../../protocol/options.ts';
import { spanOf } from '../../protocol/text.ts';
import { newId, newSecret } from '../match/ids.ts';
import { resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import { stderrLogger } from '../server/logger.ts';
import { startServer } from '../server/server.ts';
import type { Store } from '../store/store.ts';
import { structureOf } from '../tournament/structure.ts';
import { playTournament } from '../tournament/tournament.ts';
import { crossTable } from './cross-table.ts';
import { stopSignal, untilStopped } from './exit.ts';
import { type ClockFlags, clockOf, type OutputFlags } from './flags.ts';
import { type GameFlag, givenGames } from './known-games.ts';
import { say, sayJson, tell } from './terminal.ts';
import { withStore } from './with-store.ts';

interface ServeFlags extends OutputFlags, ClockFlags, GameFlag {
  port: number;
  host: string;
  allowHost?: string[];
  demo?: boolean;
  rejoinWait: number;
  logLevel: string;
}

async function playDemo(store: Store): Promise<void> {
  const signal = stopSignal();
  for (const game of bundledGames) {
    if (signal.aborted) return;
    // The starter plays twice over, so that some matches are close.
    const entrants = withDistinctNames(['random', 'starter', 'starter'].map((bot) => resolveEntrant(bot, game.id)));
    const settings = resolveSettings(game, {}, 2);
    const id = `demo-${game.id}-${newId().slice(0, 4)}`;
    const plan = { id, game, entrants, settings, structure: structureOf(game, entrants.length, {}) };
    const terms = { clock: defaultClock, seed: newSecret(), startupMs: limits.startupMs };
    const played = await playTournament(store, { ...plan, ...terms }, { jobs: 1, signal });
    tell(`\nA demo tournament of ${game.title} is there to watch.\n\n${crossTable(played)}\n`);
  }
}

/** Where other machines reach a server that listens on every address. */
function networkUrls(url: string): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${new URL(url).port}`);
}

const underWay = (count: number): string => `${count} unfinished ${count === 1 ? 'match' : 'matches'}`;

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, allowHost: allowHosts } = flags;
  const games = await givenGames(flags);
  await withStore(flags.db, { create: true }, async (store) => {
    for (const game of games) store.gameFolders.remember(game);
    const stopped = untilStopped();
    const logger = stderrLogger(flags.logLevel);
    const rejoinMs = flags.rejoinWait * 1000;
    const terms = { clock: clockOf(flags), limits: { rejoinMs } };
    const server = await startServer({ store, logger, port, host, allowHosts, games, ...terms });
    try {
      if (flags.json) sayJson({ url: server.url });
      else say(`Matchyard is at ${server.url}`);
      if (host === '0.0.0.0' || host === '::')
        for (const url of networkUrls(server.url)) tell(`On the network:  ${url}`);
      tell(`Bots connect to ${server.url.replace('http', 'ws')}/play, and matches go to ${flags.db}. Ctrl-C stops it.`);
      for (const { id, folder } of games) if (folder) tell(`Bots can join ${id}, from ${folder}`);
      if (server.left > 0) tell(`${underWay(server.left)} can go on, if the bots rejoin within ${spanOf(rejoinMs)}.`);
      if (flags.demo && store.matches.list({ limit: 1 }).items.length === 0) await playDemo(store);
      await stopped;
    } finally {
      const left = await server.close();
      if (left > 0) tell(`Stopped. ${underWay(left)} can go on when the server is started again.`);
    }
  });
}
