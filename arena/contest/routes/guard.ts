import type { TObject } from '@sinclair/typebox';
import type { FastifyInstance, FastifyRequest, HTTPMethods } from 'fastify';
import type { Caller } from '../../../protocol/contest.ts';
import { isRecord } from '../../../protocol/patch.ts';
import { Refusal, refuseAll } from '../../../protocol/refusal.ts';
import { mistakesIn } from '../../records/file-keys.ts';
import type { Access } from '../../server/access.ts';
import type { Callers } from '../callers.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Only in a contest. */
    caller: Caller;
  }
}

/** A route that changes anything is the organiser's unless it says otherwise, so that forgetting to say opens nothing. */
function accessOf(method: HTTPMethods | HTTPMethods[], said: Access | undefined): Access {
  return said ?? ([method].flat().every((one) => one === 'GET' || one === 'HEAD') ? 'anyone' : 'organiser');
}

function checkAccess(access: Access, { role, team }: Caller, params: unknown): void {
  if (access === 'anyone' || role === 'organiser') return;
  const whose = access === 'team' ? "the team's token, or the organiser's" : "the organiser's token";
  if (role === 'stranger')
    throw new Refusal(`this needs ${whose}; sign in, or send "Authorization: Bearer TOKEN"`, 'unauthorized');
  if (access === 'organiser') throw new Refusal(`this needs ${whose}`, 'forbidden');
  if (!isRecord(params) || params.id !== team?.id) throw new Refusal("that is another team's", 'forbidden');
}

/** Fastify would take null for false, and pass over a misspelt key. Either could reveal a final. */
function checkBody(request: FastifyRequest): void {
  const schema = request.routeOptions.schema?.body as TObject | undefined;
  if (!schema?.properties) return;
  request.body ??= {};
  if (!isRecord(request.body)) throw new Refusal('the body must be a JSON object, sent as application/json');
  refuseAll(mistakesIn(request.body, schema, []).map(([, message]) => message));
}

/** Checks the token of every request before its body is read, and says in OpenAPI what each route needs. */
export function guardRoutes(app: FastifyInstance, callers: Callers): void {
  app.addHook('onRoute', (route) => {
    const access = accessOf(route.method, route.config?.access);
    const security = access === 'anyone' ? [{}, { token: [] }] : [{ token: [] }];
    if (route.schema) route.schema = Object.assign({ 'x-access': access, security }, route.schema);
  });
  app.decorateRequest('caller');
  app.addHook('preParsing', async (request, reply) => {
    // What a route gives depends on who asks.
    if (request.routeOptions.url?.startsWith('/api/')) reply.header('cache-control', 'private, no-store');
    request.caller = callers.of(request.headers);
    if (request.is404) return;
    checkAccess(
      accessOf(request.method as HTTPMethods, request.routeOptions.config.access),
      request.caller,
      request.params,
    );
  });
  app.addHook('preValidation', async (request) => checkBody(request));
}
