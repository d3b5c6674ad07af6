import { Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import {
  ContestChange,
  Contest as ContestInfo,
  ContestQueue,
  Final,
  FinalChange,
  FinalRequest,
} from '../../../protocol/contest.ts';
import { archiveFile, archiveOf } from '../../backup/archive.ts';
import { ById, failure } from '../../server/api-parts.ts';
import { archiveFiles } from '../archive-files.ts';
import type { Contest } from '../contest.ts';
import { infoOf, queueOf } from '../report.ts';

const config = { access: 'organiser' } as const;

export function addOrganiserRoutes(app: FastifyInstance, contest: Contest): void {
  const { store, finals, bookings } = contest;
  const finalWith = (id: string): Final | undefined => contest.finalList.for(true).find((final) => final.id === id);

  app.patch<{ Body: ContestChange }>(
    '/api/contest',
    {
      config,
      schema: {
        summary: 'Freeze submissions, or pause the ladder',
        body: ContestChange,
        response: { 200: ContestInfo, ...failure },
      },
    },
    ({ body, caller }): ContestInfo => {
      store.contest.state.change(body);
      return infoOf(contest, caller);
    },
  );

  app.post<{ Body: FinalRequest }>(
    '/api/contest/finals',
    {
      config,
      schema: {
        summary: 'Start a final, seeded from the ladder',
        description: 'It freezes submissions, and the ladder rests while it runs.',
        body: FinalRequest,
        response: { 201: Final, ...failure },
      },
    },
    ({ body }, reply) => reply.code(201).send(finalWith(finals.start(body))),
  );

  app.patch<ById & { Body: FinalChange }>(
    '/api/contest/finals/:id',
    {
      config,
      schema: {
        summary: 'Reveal, stop or resume a final',
        params: ById,
        body: FinalChange,
        response: { 200: Final, ...failure },
      },
    },
    ({ params, body }) => {
      finals.change(params.id, body);
      return finalWith(params.id);
    },
  );

  app.post<ById>(
    '/api/contest/matches/:id/again',
    {
      config,
      schema: {
        summary: 'Play a match again, and count the new result in its place',
        params: ById,
        response: { 202: Type.Object({}), ...failure },
      },
    },
    ({ params }, reply) => {
      bookings.again(params.id);
      return reply.code(202).send({});
    },
  );

  app.get(
    '/api/contest/queue',
    {
      config,
      schema: { summary: 'What plays and what waits, and the workers', response: { 200: ContestQueue, ...failure } },
    },
    (): ContestQueue => queueOf(contest),
  );

  app.get(
    '/api/contest/archive',
    {
      config,
      exposeHeadRoute: false,
      schema: { summary: "Everything: the database, tables of results, and every team's code" },
    },
    async (_, reply) => {
      store.commits.flush();
      const archive = await archiveOf(store.file, archiveFiles(contest));
      const name = `contest-${new Date().toISOString().slice(0, 10)}.${archiveFile.extension}`;
      return reply.type(archiveFile.type).header('content-disposition', `attachment; filename="${name}"`).send(archive);
    },
  );
}
