import { networkInterfaces } from 'node:os';
import { bundledGames } from '../../games/catalog.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { limits } from '../../protocol/limits.ts';
import { defaultClock } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { spanOf } from '../../protocol/text.ts';
import { newId, newSecret } from '../match/ids.ts';
import { resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import { stderrLogger } from '../server/logger.ts';
import { type Server, startServer } from '../server/server.ts';
import type { Store } from '../store/store.ts';
import { structureOf } from '../tournament/structure.ts';
import { playTournament } from '../tournament/tournament.ts';
import { crossTable } from './cross-table.ts';
import { stopSignal, untilStopped } from './exit.ts';
import { type ClockFlags, clockOf, type OutputFlags } from './flags.ts';
import { type GameFlag, givenGames } from './known-games.ts';
import type { ContestFlags } from './serve-contest.ts';
import { say, sayJson, tell } from './terminal.ts';
import { withStore } from './with-store.ts';

interface ServeFlags extends OutputFlags, ClockFlags, GameFlag, ContestFlags {
  port: number;
  host: string;
  allowHost?: string[];
  trustProxy?: boolean;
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

function checkNoContest({ contest }: Store, { db }: ServeFlags): void {
  if (!contest.state.get()) return;
  throw new Refusal(
    `${db} holds a contest, and without --contest FILE anyone could read its teams' notes and its finals`,
  );
}

function checkContestFlags({ sandbox, redis, jobs, allowChanged, newToken }: ServeFlags): void {
  const given = { 'no-sandbox': !sandbox, redis, jobs, 'allow-changed': allowChanged, 'new-token': newToken };
  const [stray] = Object.entries(given).find(([, value]) => value) ?? [];
  if (stray) throw new Refusal(`--${stray} goes with --contest FILE`);
}

function announce(url: string, organiserToken: string | undefined, { json, host }: ServeFlags): void {
  if (json) sayJson({ url, organiserToken });
  else say(`Matchyard is at ${url}`);
  if (organiserToken && !json) say(`The organiser's token, which is shown this once: ${organiserToken}`);
  if (host === '0.0.0.0' || host === '::') for (const other of networkUrls(url)) tell(`On the network:  ${other}`);
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, allowHost: allowHosts, trustProxy } = flags;
  const contests = flags.contest === undefined ? undefined : await import('./serve-contest.ts');
  if (!contests) checkContestFlags(flags);
  const plan = await contests?.readContestPlan(flags.contest ?? '');
  const games = plan ? [plan.game] : await givenGames(flags);
  await withStore(flags.db, { create: true }, async (store) => {
    if (!plan) checkNoContest(store, flags);
    for (const game of games) store.gameFolders.remember(game);
    const logger = stderrLogger(flags.logLevel);
    const hosted = plan && (await contests?.hostContest(store, plan, flags, logger));
    const stopped = untilStopped();
    const rejoinMs = flags.rejoinWait * 1000;
    const terms = { clock: clockOf(flags), limits: { rejoinMs }, contest: hosted?.hosting };
    let server: Server | undefined;
    try {
      server = await startServer({ store, logger, port, host, allowHosts, trustProxy, games, ...terms });
      // Only now, so that a port that is taken does not cost the organiser the one sight of the token.
      announce(server.url, hosted?.issueToken(), flags);
      tell(`Bots connect to ${server.url.replace('http', 'ws')}/play, and matches go to ${flags.db}. Ctrl-C stops it.`);
      for (const { id, folder } of games) if (folder) tell(`Bots can join ${id}, from ${folder}`);
      if (server.left > 0) tell(`${underWay(server.left)} can go on, if the bots rejoin within ${spanOf(rejoinMs)}.`);
      hosted?.start(server.url);
      if (flags.demo && store.matches.list({ limit: 1 }).items.length === 0) await playDemo(store);
      await stopped;
    } finally {
      const left = await Promise.resolve(server?.close()).finally(() => hosted?.close());
      if (left) tell(`Stopped. ${underWay(left)} can go on when the server is started again.`);
    }
  });
}
