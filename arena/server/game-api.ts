import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import type { Game } from '../../games/kit/game.ts';
import { GameInfo, Page } from '../../protocol/api.ts';
import { Openings, PlayedGame } from '../../protocol/browse.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { Name, Seat } from '../../protocol/values.ts';
import { Book } from '../openings/book.ts';
import { openingsAt } from '../openings/table.ts';
import type { Store } from '../store/store.ts';
import { ById, failure } from './api-parts.ts';
import { gameInfo } from './game-info.ts';
import type { GamePages } from './game-pages.ts';
import { ruleBookFile } from './rule-books.ts';

const RuleBookQuery = Type.Object({
  file: Type.Optional(
    Type.String({
      maxLength: 256,
      description: "A page or picture that it links to, by its path in the game's folder.",
    }),
  ),
});

const OpeningQuery = Type.Object({
  move: Type.Optional(Type.Array(Name, { description: 'The name of a move. Repeat it for each, in order.' })),
  variant: Type.Optional(Type.String({ maxLength: 64, description: 'By default, the first that has matches.' })),
  bot: Type.Optional(Name),
  seat: Type.Optional({ ...Seat, description: 'With `bot`: only the matches in which it had this seat.' }),
});

/** An SVG that is opened by itself is a document, and must run nothing as this site. */
const inert = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox";

export function addGameApi(app: FastifyInstance, store: Store, games: readonly Game[], pages: GamePages): void {
  const books = new Map(games.map((game) => [game, game.openings && new Book(store, game, game.openings)]));

  function gameNamed(id: string): Game {
    const game = games.find((other) => other.id === id);
    if (game) return game;
    const ids = games.map((other) => other.id);
    const wasPlayed = store.gameFolders.list(id).length > 0;
    const advice = `this server was started without ${id}; give its folder with --game`;
    throw new Refusal(wasPlayed ? advice : unknownName('game', id, ids), 'not-found');
  }

  app.get(
    '/api/games',
    { schema: { summary: 'The games, with their JSON Schemas', response: { 200: Page(GameInfo) } } },
    (): Page<GameInfo> => ({ items: games.map(gameInfo), next: null }),
  );

  app.get(
    '/api/played-games',
    { schema: { summary: 'The games that the database has matches of', response: { 200: Page(PlayedGame) } } },
    (): Page<PlayedGame> => ({ items: store.snapshot(() => store.matches.games()), next: null }),
  );

  app.get<ById>(
    '/api/games/:id',
    { schema: { summary: 'One game', params: ById, response: { 200: GameInfo, ...failure } } },
    ({ params }): GameInfo => gameInfo(gameNamed(params.id)),
  );

  app.get<ById>(
    '/api/games/:id/page.js',
    { schema: { summary: 'The script with which the visualizer draws a game from a folder', params: ById } },
    async ({ params }, reply) => reply.type('text/javascript; charset=utf-8').send(await pages.script(params.id)),
  );

  app.get<ById & { Querystring: Static<typeof RuleBookQuery> }>(
    '/api/games/:id/rule-book',
    {
      schema: { summary: "A game's rule book in Markdown, or a file of it", params: ById, querystring: RuleBookQuery },
    },
    async ({ params, query }, reply) => {
      const { type, bytes } = await ruleBookFile(gameNamed(params.id), query.file);
      return reply.type(type).header('content-security-policy', inert).send(bytes);
    },
  );

  app.get<ById & { Querystring: Static<typeof OpeningQuery> }>(
    '/api/games/:id/openings',
    {
      schema: {
        summary: "One position of a game's opening table",
        description: 'It counts finished matches without a forfeit, under one version of the rules and one variant.',
        params: ById,
        querystring: OpeningQuery,
        response: { 200: Openings, ...failure },
      },
    },
    ({ params, query }): Promise<Openings> => {
      const game = gameNamed(params.id);
      const book = books.get(game);
      if (!book) throw new Refusal(`${game.title} has no opening table`, 'not-found');
      return openingsAt(book, query, (id) => store.matches.summary(id));
    },
  );
}
