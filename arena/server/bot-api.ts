import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { Page } from '../../protocol/api.ts';
import { BotRecord, BotSummary } from '../../protocol/browse.ts';
import { limits } from '../../protocol/limits.ts';
import { Name } from '../../protocol/values.ts';
import type { Store } from '../store/store.ts';
import { failure, Paging } from './api-parts.ts';

const BotQuery = Type.Object({
  ...Paging.properties,
  search: Type.Optional(Type.String({ maxLength: limits.nameLength, description: 'Any part of a name.' })),
});

/** A name may be `..` or hold a slash, so it cannot be a part of a path. */
const ByName = Type.Object({ name: Name });

export function addBotApi(app: FastifyInstance, store: Store): void {
  app.get<{ Querystring: Static<typeof BotQuery> }>(
    '/api/bots',
    { schema: { summary: 'Bots, by name', querystring: BotQuery, response: { 200: Page(BotSummary), ...failure } } },
    ({ query }): Page<BotSummary> => store.snapshot(() => store.bots.list(query)),
  );

  app.get<{ Querystring: Static<typeof ByName> }>(
    '/api/bots/record',
    {
      schema: {
        summary: "A bot's record in each game, by opponent and by seat",
        querystring: ByName,
        response: { 200: BotRecord, ...failure },
      },
    },
    ({ query }): BotRecord => store.snapshot(() => store.bots.record(query.name)),
  );
}
