import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { caller, hostContest, invite } from '../support/contest.ts';

const teams = '/api/contest/teams';

test('a team signs up with the invite code, under a name that is its own', async () => {
  const { stranger, organiser } = await hostContest({ limits: { teams: 3 } });
  const signUp = async (body) => {
    const { status, body: answer } = await stranger.ask('POST', teams, body);
    return [status, answer.message ?? answer.team.name];
  };
  expect(await signUp({ name: 'Rooks' })).toEqual([401, 'signing up needs the invite code']);
  expect(await signUp({ name: 'Rooks', invite: 'open-barley' })).toEqual([403, 'that is not the invite code']);
  expect(await signUp({ name: '  The   Rooks ', invite: ' Open-Sesame' })).toEqual([201, 'The Rooks']);
  for (const name of ['the rooks', 'TheRooks', 'The\u200b Rooks', 'Ｔhe Rooks']) {
    expect(await signUp({ name, invite })).toEqual([409, expect.stringContaining('already a team named "The Rooks"')]);
  }
  for (const name of ['Random', 'starter', 'mcts:ms=5', 'Organiser']) {
    expect(await signUp({ name, invite })).toEqual([409, expect.stringContaining('is kept for')]);
  }
  for (const name of [' ', '\u200b', 'a\u001b[2Jb', 'a\u202eb', 'x'.repeat(65)]) {
    expect((await signUp({ name, invite }))[0], name).toBe(400);
  }
  expect(await signUp({ name: 'B', invit: invite })).toEqual([400, 'unknown key "invit"; did you mean "invite"?']);
  const hostile = `<b>'); DROP TABLE teams; 🦊`;
  expect(await signUp({ name: hostile, invite })).toEqual([201, hostile]);
  await organiser.call('POST', teams, { name: 'Added' });
  expect(await signUp({ name: 'Late', invite })).toEqual([409, expect.stringContaining('takes 3 teams')]);
  const first = await organiser.get(`${teams}?limit=2`);
  const rest = await organiser.get(`${teams}?after=${first.next}`);
  expect([...first.items, ...rest.items].map(({ name }) => name)).toEqual(['The Rooks', hostile, 'Added']);
});

test('guessing at the invite code is slowed, whatever address the guesser claims', async () => {
  const { url } = await hostContest();
  const statuses = new Set();
  for (let guess = 0; guess < 3 * limits.wrongInvitesPerMinute && !statuses.has(429); guess++) {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': `127.0.1.${guess}` };
    const body = JSON.stringify({ name: 'A', invite: `guess ${guess}` });
    statuses.add((await fetch(url + teams, { method: 'POST', headers, body })).status);
  }
  expect([...statuses]).toEqual([403, 429]);
});

test("teams behind one address do not use up each other's requests", async () => {
  const contest = await hostContest();
  const callers = [contest.organiser, await contest.signUp('A'), await contest.signUp('B')];
  const answers = await Promise.all(callers.map(({ ask }) => ask('GET', '/api/contest')));
  expect(answers.map(({ headers }) => Number(headers.get('x-ratelimit-remaining')))).toEqual(
    Array(3).fill(limits.requestsPerSecond - 1),
  );
});

test('tokens are stored hashed, and stop working when revoked, in a header and in a cookie', async () => {
  const contest = await hostContest({ invite: null });
  expect((await contest.stranger.ask('POST', teams, { name: 'A', invite })).body.message).toMatch(/no invite code/);
  const { team, token } = await contest.organiser.call('POST', teams, { name: 'A' });
  const [own, path] = [caller(contest.url, token), `${teams}/${team.id}`];
  const second = await own.call('POST', `${path}/tokens`);
  expect((await own.get(path)).tokens.map(({ ending }) => ending)).toEqual([token.slice(-4), second.token.slice(-4)]);

  const files = readdirSync(contest.folder).map((name) => readFileSync(join(contest.folder, name), 'latin1'));
  expect(files.join()).toContain(team.id);
  for (const secret of [token, second.token, contest.token]) expect(files.join()).not.toContain(secret.slice(-32));

  const session = await contest.stranger.ask('POST', '/api/contest/session', { token: ` ${token}\n` });
  const [cookie, ...attributes] = session.headers.get('set-cookie').split('; ');
  expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict']));
  const asBrowser = (route, init = {}) =>
    fetch(contest.url + route, { ...init, headers: { cookie: `theme=dark; ${cookie}`, ...init.headers } });
  expect((await (await asBrowser('/api/contest')).json()).you).toEqual({
    role: 'team',
    team: { id: team.id, name: 'A' },
  });
  const foreign = await asBrowser(`${path}/tokens`, { method: 'POST', headers: { origin: 'http://127.0.0.1:1' } });
  expect(foreign.status).toBe(403);

  await contest.organiser.call('DELETE', `${path}/tokens/${team.tokens[0].id}`);
  expect(await own.ask('GET', path)).toMatchObject({
    status: 401,
    body: { message: expect.stringMatching(/revoked/) },
  });
  expect((await (await asBrowser('/api/contest')).json()).you.role).toBe('stranger');
  expect((await asBrowser(path)).status).toBe(401);
  expect((await caller(contest.url, second.token).get(path)).tokens).toHaveLength(1);

  const other = await contest.organiser.call('POST', teams, { name: 'B' });
  const theirs = await caller(contest.url, second.token).ask('DELETE', `${path}/tokens/${other.team.tokens[0].id}`);
  expect(theirs.status).toBe(404);
});

test('teams are imported from a table, all or none, and the table may be given again', async () => {
  const { organiser, url } = await hostContest();
  const load = (text) => organiser.ask('POST', `${teams}/import`, Buffer.from(text));
  const bad = await load('Team,Email\nOwls,a@example.org\nrandom,\nowls,b@example.org\n');
  expect([bad.status, bad.body.message]).toEqual([
    400,
    expect.stringMatching(/row 3: .*kept for.*\n.*row 4: .*also in row 2/),
  ]);
  expect((await organiser.get(teams)).items).toEqual([]);

  const { body } = await load('\ufeffTeam;Email\r\nOwls;a@example.org\r\n=1+1;\r\nOwls;a@example.org\r\n');
  const rows = parse(body.csv, { bom: true, from: 2 });
  expect(rows.map((row) => row.slice(0, 2))).toEqual([
    ['Owls', 'a@example.org'],
    ["'=1+1", ''],
  ]);
  expect((await caller(url, rows[1][2]).get('/api/contest')).you.team.name).toBe('=1+1');

  const again = (await load('Team\nOWLS\nLarks\n')).body;
  expect([again.existing, again.added.map(({ team }) => team.name)]).toEqual([['Owls'], ['Larks']]);
});
