import { type Static, Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { Page } from '../../../protocol/api.ts';
import { Caller, Contest as ContestInfo, LadderEntry, Occasion, RatingHistory } from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { quote } from '../../../protocol/text.ts';
import { Id } from '../../../protocol/values.ts';
import { failure, Paging } from '../../server/api-parts.ts';
import type { Policy } from '../../server/policy.ts';
import { defaultPageSize } from '../../store/paging.ts';
import type { Callers } from '../callers.ts';
import type { Contest } from '../contest.ts';
import { occasionOf } from '../occasions.ts';
import { infoOf } from '../report.ts';

const SignIn = Type.Object({ token: Type.String({ maxLength: limits.passwordLength }) });

const RatingQuery = Type.Object({
  team: Type.Optional(Type.Array(Id, { maxItems: limits.plottedTeams, description: 'Repeat it for several.' })),
});

const MatchQuery = Type.Object({
  match: Type.Optional(Type.Array(Id, { maxItems: limits.pageSize, description: 'Repeat it for several.' })),
});

export function addPublicRoutes(app: FastifyInstance, contest: Contest, callers: Callers, policy: Policy): void {
  const { store, ladder } = contest;

  app.get(
    '/api/contest',
    { schema: { summary: 'The contest, and who you are in it', response: { 200: ContestInfo, ...failure } } },
    ({ caller }): ContestInfo => infoOf(contest, caller),
  );

  app.post<{ Body: Static<typeof SignIn> }>(
    '/api/contest/session',
    {
      config: { access: 'anyone' },
      schema: { summary: 'Sign a browser in, with a cookie', body: SignIn, response: { 200: Caller, ...failure } },
    },
    ({ body: { token }, headers }, reply): Caller => {
      const caller = callers.withToken(token);
      reply.header('set-cookie', callers.cookieFor(token, headers));
      return caller;
    },
  );

  app.delete(
    '/api/contest/session',
    { config: { access: 'anyone' }, schema: { summary: 'Sign a browser out', response: { 204: Type.Null() } } },
    ({ headers }, reply) => reply.header('set-cookie', callers.cookieFor(undefined, headers)).code(204).send(),
  );

  app.get<{ Querystring: Static<typeof Paging> }>(
    '/api/contest/ladder',
    {
      schema: {
        summary: 'The ladder, best first',
        querystring: Paging,
        response: { 200: Page(LadderEntry), ...failure },
      },
    },
    ({ query: { limit = defaultPageSize, after = '0' } }): Page<LadderEntry> => {
      const [standings, end] = [ladder.standings(), Number(after) + limit];
      return { items: standings.slice(Number(after), end), next: end < standings.length ? String(end) : null };
    },
  );

  app.get<{ Querystring: Static<typeof RatingQuery> }>(
    '/api/contest/ratings',
    {
      schema: {
        summary: "Teams' ratings over time (default: the top five)",
        querystring: RatingQuery,
        response: { 200: Page(RatingHistory), ...failure },
      },
    },
    ({ query }): Page<RatingHistory> => {
      const ids =
        query.team ??
        ladder
          .standings()
          .slice(0, 5)
          .map(({ id }) => id);
      const items = ids.map((id) => {
        const team = store.contest.teams.withId(id);
        if (!team) throw new Refusal(`there is no team with the id ${quote(id)}`, 'not-found');
        return { id, name: team.name, points: ladder.history(team.seq) };
      });
      return { items, next: null };
    },
  );

  app.get<{ Querystring: Static<typeof MatchQuery> }>(
    '/api/contest/matches',
    {
      schema: {
        summary: 'What each of these matches was played for. One that is not there is left out',
        querystring: MatchQuery,
        response: { 200: Page(Occasion), ...failure },
      },
    },
    ({ query: { match: ids = [] }, headers }): Page<Occasion> => {
      const items = ids
        .flatMap((id) => (store.matches.has(id) ? store.matches.summary(id) : []))
        .filter(({ tournament }) => !policy.hides(tournament, headers))
        .map((match) => occasionOf(contest, match));
      return { items, next: null };
    },
  );
}
