import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { misfit } from '../../protocol/validator.ts';
import { root } from '../support/cli.ts';
import { hostContest, lasting, rawBot, zipOf } from '../support/contest.ts';
import { inDatabase } from '../support/databases.ts';

/**
 * Who may use each route, written out here and not read from the server. A route that is added fails the test until it
 * is listed. They are tried in this order.
 */
const expected = {
  'GET /api/health': 'anyone',
  'GET /api/games': 'anyone',
  'GET /api/played-games': 'anyone',
  'GET /api/games/{id}': 'anyone',
  'GET /api/games/{id}/page.js': 'anyone',
  'GET /api/games/{id}/rule-book': 'anyone',
  'GET /api/games/{id}/openings': 'anyone',
  'GET /api/bots': 'anyone',
  'GET /api/bots/record': 'anyone',
  'GET /api/matches': 'anyone',
  'GET /api/matches/{id}': 'anyone',
  'GET /api/matches/{id}/gamelog': 'anyone',
  'GET /api/matches/{id}/replay.html': 'anyone',
  'GET /api/tournaments': 'anyone',
  'GET /api/tournaments/{id}': 'anyone',
  'GET /api/contest': 'anyone',
  'GET /api/contest/ladder': 'anyone',
  'GET /api/contest/ratings': 'anyone',
  'GET /api/contest/matches': 'anyone',
  'POST /api/contest/session': 'anyone',
  'DELETE /api/contest/session': 'anyone',
  'GET /api/contest/teams/{id}': 'team',
  'GET /api/contest/teams/{id}/submissions': 'team',
  'GET /api/contest/teams/{id}/submissions/{version}': 'team',
  'GET /api/contest/teams/{id}/submissions/{version}/code': 'team',
  'GET /api/contest/teams/{id}/challenges': 'team',
  'POST /api/contest/teams/{id}/tokens': 'team',
  'DELETE /api/contest/teams/{id}/tokens/{token}': 'team',
  'POST /api/contest/teams/{id}/submissions': 'team',
  'POST /api/contest/teams/{id}/submissions/{version}/activate': 'team',
  'POST /api/contest/teams/{id}/challenges': 'team',
  'POST /api/contest/teams': 'invited',
  'GET /metrics': 'organiser',
  'GET /api/contest/teams': 'organiser',
  'GET /api/contest/queue': 'organiser',
  'GET /api/contest/archive': 'organiser',
  'POST /api/contest/teams/import': 'organiser',
  'POST /api/contest/matches/{id}/again': 'organiser',
  'PATCH /api/contest': 'organiser',
  'POST /api/contest/finals': 'organiser',
  'PATCH /api/contest/finals/{id}': 'organiser',
  'PATCH /api/contest/teams/{id}': 'organiser',
};

/** Every row of every table. */
const contents = (folder) =>
  inDatabase(folder, (db) => {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    return JSON.stringify(tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all()));
  });

test('every route in the OpenAPI document, as a stranger, another team, the team itself and the organiser', async () => {
  const contest = await hostContest();
  const { stranger, organiser } = contest;
  const team = await contest.signUp('A', 'private-contact');
  const files = lasting(`(console.error('private-output'), 4) /* private-code */`, 'private-note');
  const build = [process.execPath, '-e', 'console.log("private-build-log")'];
  await team.submit({ ...files, 'bot.json': JSON.stringify({ ...JSON.parse(files['bot.json']), build }) });
  const other = await contest.enter('B', lasting(6, 'note of B'));
  await contest.settled();
  await organiser.call('POST', '/api/contest/finals', { id: 'warm-up', hidden: false });
  const [{ id: match }] = (await contest.finished('warm-up')).matches;
  await organiser.call('PATCH', '/api/contest', { frozen: false, ladderPaused: true });

  const { paths } = await stranger.get('/api/openapi.json');
  const operations = new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
  expect([...operations.keys()].sort()).toEqual(Object.keys(expected).sort());

  const ids = { games: 'volcanoes', matches: match, tournaments: 'warm-up', teams: team.id, finals: 'final' };
  const bodies = {
    'POST /api/contest/session': { token: other.token },
    'POST /api/contest/teams': { name: 'C' },
    'POST /api/contest/teams/import': Buffer.from('Team\nD\n'),
    'POST /api/contest/teams/{id}/submissions': zipOf(rawBot()),
    'POST /api/contest/teams/{id}/challenges': { opponents: [other.id] },
    'PATCH /api/contest': { frozen: true },
    'POST /api/contest/finals': {},
    'PATCH /api/contest/finals/{id}': { hidden: false },
    'PATCH /api/contest/teams/{id}': { disqualified: 'on trial' },
  };
  const secretsSeen = { team: new Set(), organiser: new Set() };
  for (const [route, access] of Object.entries(expected)) {
    const [[method, template], operation] = [route.split(' '), operations.get(route)];
    expect(operation['x-access'], route).toBe(access === 'invited' ? 'anyone' : access);
    const roles = { stranger, other, team, organiser };
    const allowed = { anyone: Object.keys(roles), team: ['team', 'organiser'] }[access] ?? ['organiser'];
    for (const [role, who] of Object.entries(roles)) {
      const spare = route.includes('{token}') && (await team.call('POST', `${team.path}/tokens`));
      const path = template
        .replace(/(\w+)\/\{id\}/, (_, kind) => `${kind}/${ids[kind]}`)
        .replace('{version}', '1')
        .replace('{token}', spare.id)
        .replace(/record$/, '$&?name=A')
        .replace(/contest\/matches$/, `$&?match=${match}`);
      await contest.idle();
      const [before, where] = [contents(contest.folder), `${route} as ${role}`];
      const { status, body, bytes } = await who.ask(method, path, bodies[route]);
      const secrets = bytes.toString('latin1').match(/private-[a-z-]+/g) ?? [];
      if (role in secretsSeen) for (const secret of secrets) secretsSeen[role].add(secret);
      else expect(secrets, where).toEqual([]);
      for (const { token } of [team, other, organiser]) expect(bytes.includes(token), where).toBe(false);

      if (!allowed.includes(role)) {
        expect(status, where).toBe(role === 'stranger' || access === 'invited' ? 401 : 403);
        if (method === 'GET') expect((await who.ask('HEAD', path)).status, where).toBeGreaterThan(400);
      } else {
        expect(status, `${where}: ${body.message}`).toBeLessThan(300);
        const schema = operation.responses[status]?.content?.['application/json']?.schema;
        if (schema) expect(misfit(schema, body, 'the answer'), where).toBeUndefined();
      }
      const mayChange = method !== 'GET' && access !== 'anyone' && allowed.includes(role);
      if (!mayChange) expect(contents(contest.folder) === before, where).toBe(true);
    }
  }
  for (const seen of Object.values(secretsSeen)) {
    expect([...seen]).toEqual(
      expect.arrayContaining(['private-note', 'private-output', 'private-contact', 'private-build-log']),
    );
  }
  const log = await other.get(`/api/matches/${match}/gamelog`);
  expect([log.withheld, JSON.stringify(log).includes('note of B')]).toEqual([
    [log.players.findIndex(({ name }) => name === 'A')],
    true,
  ]);
}, 300_000);

test('the contest page lists the same routes, for the same people', () => {
  const rows = readFileSync(`${root}docs/contest.md`, 'utf8').matchAll(/^\| `([A-Z]+ \S+)` \| (\w+) \|/gm);
  const listed = [...rows].map(([, route, who]) => `${route.replace(/:(\w+)/g, '{$1}')} ${who}`);
  const own = Object.entries(expected).filter(([route]) => route.includes('/api/contest'));
  expect(listed.sort()).toEqual(own.map(([route, who]) => `${route} ${who.replace('invited', 'anyone')}`).sort());
});
