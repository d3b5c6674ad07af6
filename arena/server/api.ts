import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import type { Game } from '../../games/kit/game.ts';
import { Health, Page } from '../../protocol/api.ts';
import { MatchEnding } from '../../protocol/browse.ts';
import { Gamelog, MatchStatus, Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { Tournament, TournamentSummary } from '../../protocol/tournament.ts';
import { Choice, Id, Name } from '../../protocol/values.ts';
import { protocolVersion } from '../../protocol/versions.ts';
import { version } from '../installation.ts';
import { replayFile } from '../records/replay-file.ts';
import type { Store } from '../store/store.ts';
import { noSuchTournament } from '../store/tournaments.ts';
import { ById, failure, Paging } from './api-parts.ts';
import { addBotApi } from './bot-api.ts';
import { addGameApi } from './game-api.ts';
import { GamePages } from './game-pages.ts';
import type { LiveMatches } from './live-matches.ts';
import type { Onlookers } from './onlookers.ts';
import { findMatch, type Policy } from './policy.ts';
import { TournamentCache } from './tournament-cache.ts';

const MatchQuery = Type.Object({
  ...Paging.properties,
  game: Type.Optional(Name),
  tournament: Type.Optional(Id),
  status: Type.Optional(MatchStatus),
  ending: Type.Optional(MatchEnding),
  bot: Type.Optional(
    Type.Array(Name, { maxItems: limits.seats, description: 'Repeat it for matches between several.' }),
  ),
});

const TournamentQuery = Type.Object({
  through: Type.Optional(
    Type.Integer({ minimum: 0, description: 'As it stood with only so many of its matches, in the order scheduled.' }),
  ),
  omit: Type.Optional(
    Type.Array(Choice(['matches', 'meetings']), {
      maxItems: 2,
      description: 'A long list to leave empty. Repeat it for both.',
    }),
  ),
});

export function addApi(
  app: FastifyInstance,
  store: Store,
  games: readonly Game[],
  live: LiveMatches,
  onlookers: Onlookers,
  policy: Policy,
): void {
  const tournaments = new TournamentCache(store);
  const pages = new GamePages(store);

  app.get(
    '/api/health',
    { schema: { summary: 'Whether the server is up', response: { 200: Health } } },
    (): Health => ({
      status: 'ok',
      version,
      protocol: protocolVersion,
      liveMatches: live.count,
      contest: policy.contest,
      fault: live.storeWatch.fault,
    }),
  );

  addGameApi(app, store, games, pages);
  addBotApi(app, store);

  app.get<{ Querystring: Static<typeof MatchQuery> }>(
    '/api/matches',
    {
      schema: {
        summary: 'Matches, newest first',
        querystring: MatchQuery,
        response: { 200: Page(Summary), ...failure },
      },
    },
    ({ query, headers }): Page<Summary> =>
      policy.hides(query.tournament ?? null, headers) ? { items: [], next: null } : store.matches.list(query),
  );

  app.get<ById>(
    '/api/matches/:id',
    { schema: { summary: 'One match', params: ById, response: { 200: Summary, ...failure } } },
    ({ params, headers }): Summary => findMatch(store.matches, policy, params.id, headers),
  );

  app.get<ById>(
    '/api/matches/:id/gamelog',
    {
      schema: {
        summary: "A match's gamelog",
        description: "Until the match ends, it holds only the spectator's views and events.",
        params: ById,
        response: { 200: Gamelog, ...failure },
      },
    },
    ({ params: { id }, headers }): Gamelog => {
      findMatch(store.matches, policy, id, headers);
      return policy.show(onlookers.see(store.matches.gamelog(id), store.matches.awaitsReplay(id)), headers);
    },
  );

  app.get<ById>(
    '/api/matches/:id/replay.html',
    { schema: { summary: 'A match that is over, as one page that replays offline', params: ById } },
    async ({ params: { id }, headers }, reply) => {
      findMatch(store.matches, policy, id, headers);
      const log = policy.show(store.matches.gamelog(id), headers);
      if (log.status === 'running' || store.matches.awaitsReplay(id)) {
        throw new Refusal(`match ${id} is not over, and a page holds its secrets; ask again once it has ended`);
      }
      const isFromFolder = store.gameFolders.list(log.game).length > 0;
      const page = replayFile(log, isFromFolder ? await pages.script(log.game) : undefined);
      return reply.type('text/html; charset=utf-8').header('content-disposition', 'attachment').send(page);
    },
  );

  app.get<{ Querystring: Static<typeof Paging> }>(
    '/api/tournaments',
    {
      schema: {
        summary: 'Tournaments, newest first',
        querystring: Paging,
        response: { 200: Page(TournamentSummary), ...failure },
      },
    },
    ({ query }): Page<TournamentSummary> => store.tournaments.list(query),
  );

  app.get<ById & { Querystring: Static<typeof TournamentQuery> }>(
    '/api/tournaments/:id',
    {
      schema: {
        summary: 'One tournament, with its standings so far',
        params: ById,
        querystring: TournamentQuery,
        response: { 200: Tournament, ...failure },
      },
    },
    ({ params: { id }, query: { omit = [], through }, headers }): Tournament => {
      if (policy.hides(id, headers)) throw noSuchTournament(id);
      return { ...tournaments.get(id, through), ...Object.fromEntries(omit.map((list) => [list, []])) };
    },
  );

  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
