import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Page } from '../../../protocol/api.ts';
import { Submission, SubmissionSummary } from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { ById, failure, Paging } from '../../server/api-parts.ts';
import type { StoredSubmission } from '../../store/contest/submissions.ts';
import { folderOf } from '../archive-files.ts';
import type { Contest } from '../contest.ts';
import { fileIn, takesFile, withRawBodies } from './raw-bodies.ts';

const ByVersion = Type.Object({ id: Type.String(), version: Type.Integer({ minimum: 1 }) });
type ByVersion = { Params: Static<typeof ByVersion> };

const UploadQuery = Type.Object({
  name: Type.Optional(Type.String({ maxLength: 255, description: "The file's name. A single script needs it." })),
  message: Type.Optional(Type.String({ maxLength: limits.remarkLength, description: 'What is new in this version.' })),
});

const path = '/api/contest/teams/:id/submissions';
const config = { access: 'team' } as const;

const byOrganiser = ({ caller }: FastifyRequest): boolean => caller.role === 'organiser';

export async function addSubmissionRoutes(app: FastifyInstance, contest: Contest): Promise<void> {
  const { plan, teams, submissions } = contest;
  const stored = contest.store.contest.submissions;
  /** By team: its uploads that are being received or unpacked. */
  const arriving = new Map<string, number>();

  function versionAt({ id, version }: ByVersion['Params']): StoredSubmission {
    const found = stored.find(teams.withId(id).seq, version);
    if (!found) throw new Refusal(`the team has no version ${version}`, 'not-found');
    return found;
  }

  async function expectUpload(request: FastifyRequest<ById>, reply: FastifyReply): Promise<void> {
    const team = teams.withId(request.params.id);
    const count = (change: number): unknown => arriving.set(team.id, (arriving.get(team.id) ?? 0) + change);
    submissions.checkUpload(team, byOrganiser(request));
    if ((arriving.get(team.id) ?? 0) >= limits.uploadsAtOnce) {
      throw new Refusal(`the team is sending ${limits.uploadsAtOnce} uploads already; let one finish`, 'rate-limited');
    }
    count(1);
    reply.raw.once('close', () => count(-1));
  }

  await withRawBodies(app, (scope) =>
    scope.post<ById & { Querystring: Static<typeof UploadQuery> }>(
      path,
      {
        config,
        bodyLimit: plan.limits.uploadMiB * 2 ** 20,
        preParsing: expectUpload,
        schema: {
          summary: 'Upload a bot: a zip, a tar, a tar.gz or one script',
          params: ById,
          querystring: UploadQuery,
          ...takesFile,
          response: { 202: Submission, ...failure },
        },
      },
      async (request, reply) => {
        const { name, message } = request.query;
        const upload = { name, message, bytes: fileIn(request), byOrganiser: byOrganiser(request) };
        return reply.code(202).send(await submissions.upload(teams.withId(request.params.id), upload));
      },
    ),
  );

  app.get<ById & { Querystring: Static<typeof Paging> }>(
    path,
    {
      config,
      schema: {
        summary: "A team's submissions, newest first",
        params: ById,
        querystring: Paging,
        response: { 200: Page(SubmissionSummary), ...failure },
      },
    },
    ({ params, query }): Page<SubmissionSummary> => stored.list(teams.withId(params.id).seq, query),
  );

  app.get<ByVersion>(
    `${path}/:version`,
    {
      config,
      schema: {
        summary: 'One submission, with its build log',
        params: ByVersion,
        response: { 200: Submission, ...failure },
      },
    },
    ({ params }): Submission => stored.withLogs(versionAt(params).seq),
  );

  app.get<ByVersion>(
    `${path}/:version/code`,
    { config, schema: { summary: "A submission's files, as a zip", params: ByVersion } },
    ({ params }, reply) => {
      const [{ hash, version }, folder] = [versionAt(params), folderOf(teams.withId(params.id))];
      reply.header('content-disposition', `attachment; filename="${folder}-v${version}.zip"`);
      return reply.type('application/zip').send(stored.zip(hash));
    },
  );

  app.post<ByVersion>(
    `${path}/:version/activate`,
    {
      config,
      schema: { summary: 'Let an earlier version play', params: ByVersion, response: { 200: Submission, ...failure } },
    },
    (request): Submission => {
      const submission = versionAt(request.params);
      submissions.activate(teams.withId(request.params.id), submission, byOrganiser(request));
      return stored.withLogs(submission.seq);
    },
  );
}
