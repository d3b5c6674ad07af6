import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { Page } from '../../../protocol/api.ts';
import {
  Challenge,
  ChallengeRequest,
  ImportedTeams,
  NewTeam,
  NewToken,
  SignUp,
  Team,
  TeamChange,
} from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { ById, failure, Paging } from '../../server/api-parts.ts';
import type { Contest } from '../contest.ts';
import { Invitations } from '../invitations.ts';
import { fileIn, takesFile, withRawBodies } from './raw-bodies.ts';

const ByToken = Type.Object({ id: Type.String(), token: Type.String({ description: "The token's id." }) });

type Paged = { Querystring: Static<typeof Paging> };

const config = { access: 'team' } as const;

export async function addTeamRoutes(app: FastifyInstance, contest: Contest): Promise<void> {
  const { store, teams, challenges } = contest;
  const invitations = new Invitations(contest);

  app.post<{ Body: SignUp }>(
    '/api/contest/teams',
    {
      config: { access: 'anyone' },
      schema: {
        summary: "Sign a team up, with the invite code or the organiser's token",
        body: SignUp,
        response: { 201: NewTeam, ...failure },
      },
    },
    ({ body, caller, ip }, reply) => {
      if (caller.role !== 'organiser') invitations.check(body.invite, ip);
      return reply.code(201).send(teams.add(body));
    },
  );

  await withRawBodies(app, (scope) =>
    scope.post(
      '/api/contest/teams/import',
      {
        bodyLimit: limits.teamsFileBytes,
        schema: {
          summary: 'Add the teams of a CSV, TSV or .xlsx',
          ...takesFile,
          response: { 200: ImportedTeams, ...failure },
        },
      },
      (request): Promise<ImportedTeams> => teams.import(fileIn(request)),
    ),
  );

  app.get<Paged>(
    '/api/contest/teams',
    {
      config: { access: 'organiser' },
      schema: { summary: 'Teams, oldest first', querystring: Paging, response: { 200: Page(Team), ...failure } },
    },
    ({ query }): Page<Team> => {
      const { items, next } = store.contest.teams.list(query);
      return { items: items.map((team) => teams.describe(team)), next };
    },
  );

  app.get<ById>(
    '/api/contest/teams/:id',
    { config, schema: { summary: 'One team', params: ById, response: { 200: Team, ...failure } } },
    ({ params }): Team => teams.describe(teams.withId(params.id)),
  );

  app.patch<ById & { Body: TeamChange }>(
    '/api/contest/teams/:id',
    {
      schema: {
        summary: 'Disqualify or reinstate a team',
        params: ById,
        body: TeamChange,
        response: { 200: Team, ...failure },
      },
    },
    ({ params, body }): Team => teams.describe(teams.disqualify(teams.withId(params.id), body.disqualified)),
  );

  app.post<ById>(
    '/api/contest/teams/:id/tokens',
    { config, schema: { summary: 'Give a team another token', params: ById, response: { 201: NewToken, ...failure } } },
    ({ params }, reply) => reply.code(201).send(teams.issueToken(teams.withId(params.id))),
  );

  app.delete<{ Params: Static<typeof ByToken> }>(
    '/api/contest/teams/:id/tokens/:token',
    { config, schema: { summary: 'Revoke a token', params: ByToken, response: { 204: Type.Null(), ...failure } } },
    ({ params }, reply) => {
      teams.revokeToken(teams.withId(params.id), params.token);
      return reply.code(204).send();
    },
  );

  app.get<ById & Paged>(
    '/api/contest/teams/:id/challenges',
    {
      config,
      schema: {
        summary: 'The challenges that a team has made or received, newest first',
        params: ById,
        querystring: Paging,
        response: { 200: Page(Challenge), ...failure },
      },
    },
    ({ params, query }): Page<Challenge> => challenges.list(teams.withId(params.id), query),
  );

  app.post<ById & { Body: ChallengeRequest }>(
    '/api/contest/teams/:id/challenges',
    {
      config,
      schema: {
        summary: 'Challenge other teams',
        params: ById,
        body: ChallengeRequest,
        response: { 202: Challenge, ...failure },
      },
    },
    ({ params, body }, reply) => reply.code(202).send(challenges.make(teams.withId(params.id), body.opponents)),
  );
}
