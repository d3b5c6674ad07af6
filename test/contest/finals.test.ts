import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { cli } from '../support/cli.ts';
import { eventually, hostContest, lasting, rawBot, readFrom } from '../support/contest.ts';
import { inDatabase } from '../support/databases.ts';
import { scratch } from '../support/scratch.ts';

const finals = '/api/contest/finals';
const order = ({ standings }) => standings.map(({ name }) => name).join('');

/** A bot that stands still in its first turn for as long as a file is there, and marks that it does. */
function holdable(turn: number) {
  const [hold, held] = ['hold', 'held'].map((name) => join(scratch(), name));
  const wait = `(() => { const fs = require('node:fs');
    while (fs.existsSync(${JSON.stringify(hold)})) {
      fs.writeFileSync(${JSON.stringify(held)}, ''); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    return ${turn}; })()`;
  return {
    files: lasting(wait),
    hold: () => writeFileSync(hold, ''),
    held: () => eventually(async () => existsSync(held)),
    release: () => rmSync(hold),
  };
}

async function watchStatus(url, match, token?) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(`${url.replace('http', 'ws')}/watch?match=${match}`, { headers });
  onTestFinished(() => socket.terminate());
  return once(socket, 'open').then(
    () => 101,
    ({ message }) => Number(/\d{3}/.exec(message)),
  );
}

test('nothing that a team or a stranger can ask for changes while a final is hidden', async () => {
  const contest = await hostContest();
  const { organiser, stranger, url } = contest;
  const slow = holdable(99);
  const [a, b] = await Promise.all([
    contest.enter('A', slow.files),
    contest.enter('B', rawBot('return legal.at(-1);')),
  ]);
  await contest.settled();
  await organiser.call('PATCH', '/api/contest', { ladderPaused: true });
  const paths = [
    ...['', '?bot=A', '?bot=A&bot=B', '?game=volcanoes', '?tournament=final', '?ending=draw'].map(
      (q) => `/api/matches${q}`,
    ),
    ...['running', 'finished', 'aborted'].map((status) => `/api/matches?status=${status}`),
    ...['/api/bots', '/api/bots/record?name=A', '/api/played-games', '/api/games/volcanoes/openings', '/api/health'],
    ...['/api/tournaments', '/api/tournaments/final', '/api/tournaments/final?through=1', '/tournaments/final'],
    ...['/api/contest/ladder', '/api/contest/ratings', `${a.path}/challenges`],
  ];
  const survey = async (who) =>
    Object.fromEntries(
      await Promise.all(paths.map((path) => who.ask('GET', path).then(({ status, body }) => [path, { status, body }]))),
    );
  const surveys = () => Promise.all([stranger, a].map(survey));
  const before = await surveys();

  slow.hold();
  await organiser.call('POST', finals, { format: 'round-robin', games: 4 });
  await slow.held();
  const [running] = await eventually(async () => {
    const { items } = await organiser.get('/api/matches?tournament=final&status=running');
    return items.length > 0 ? items : undefined;
  });
  expect([await watchStatus(url, running.id, contest.token), await watchStatus(url, running.id, a.token)]).toEqual([
    101, 404,
  ]);
  expect(await surveys()).toEqual(before);

  // What was under way is aborted, by another path than a result takes.
  await contest.stop('SIGKILL');
  slow.release();
  await contest.restart();
  const { matches } = await contest.finished();
  expect(await surveys()).toEqual(before);
  for (const path of ['', '/gamelog', '/replay.html'].map((tail) => `/api/matches/${matches[0].id}${tail}`)) {
    expect((await a.ask('GET', path)).body).toEqual({
      code: 'not-found',
      message: `there is no match "${matches[0].id}"`,
    });
    expect((await organiser.ask('GET', path)).status).toBe(200);
  }
  expect(await a.get('/api/contest')).toMatchObject({
    frozen: true,
    finals: [{ hidden: true, played: null, scheduled: null, winners: null }],
  });
  expect((await a.get(`/api/contest/matches?match=${matches[0].id}`)).items).toEqual([]);
  expect((await a.ask('POST', `${a.path}/challenges`, { opponents: [b.id] })).body.message).toMatch(
    /until the final is revealed/,
  );
  expect((await organiser.ask('PATCH', `${finals}/final`, { hidden: null })).status).toBe(400);

  for (const _ of ['once', 'twice']) await organiser.call('PATCH', `${finals}/final`, { hidden: false });
  const [was, now] = [before[0], await survey(stranger)];
  const gain = (path, count) => count(now[path].body) - count(was[path].body);
  expect(gain('/api/matches?status=finished', ({ items }) => items.length)).toBe(4);
  expect(gain('/api/bots/record?name=A', ({ games }) => games[0].matches)).toBe(4);
  expect(gain('/api/games/volcanoes/openings', ({ matches: count }) => count)).toBe(4);
  expect(now['/api/matches?status=aborted'].body.items.map(({ id }) => id)).toContain(running.id);
  expect(now['/api/tournaments'].body.items).toMatchObject([{ id: 'final', played: 4 }]);
  expect((await organiser.ask('PATCH', `${finals}/final`, { hidden: true })).status).toBe(409);
});

test('a final takes any format, seeded from the top of the ladder', async () => {
  const contest = await hostContest({ ladder: { placement: 4, rest: 3600 } });
  const { organiser } = contest;
  await Promise.all(['D', 'C', 'B', 'A'].map((name, index) => contest.enter(name, lasting(2 + 2 * index))));
  const seeds = (await contest.settled()).map(({ name }) => name);
  const refusal = async (body) => (await organiser.ask('POST', finals, body)).body.message;
  expect(await refusal({ teams: 5 })).toMatch(/needs 5 teams .* has 4/);
  expect(await refusal({ format: 'swiss', lives: 2 })).toMatch(/^lives does not apply/);
  expect(await refusal({ live: 2 })).toMatch(/did you mean "lives"/);
  expect((await organiser.get('/api/contest')).frozen).toBe(false);

  for (const [format, teams] of [
    ['elimination', 4],
    ['swiss', 4],
    ['round-robin', 3],
    ['gauntlet', 2],
  ] as const) {
    const { id } = await organiser.call('POST', finals, { format, teams, games: 1, hidden: false });
    const final = await contest.finished(id);
    expect([final.format, final.bots.map(({ name }) => name)]).toEqual([format, seeds.slice(0, teams)]);
    expect(order(final)[0]).toBe(seeds.slice(0, teams).sort()[0]);
  }
  expect((await contest.stranger.get('/api/contest')).finals.map(({ id }) => id)).toEqual([
    'final-4',
    'final-3',
    'final-2',
    'final',
  ]);
  expect(await refusal({ id: 'final' })).toMatch(/already a tournament/);
});

test('a match of a final that is played again changes what followed from it, and nothing else', async () => {
  const dial = join(scratch({ turn: '8' }), 'turn');
  const contest = await hostContest();
  const bots = { A: lasting(readFrom(dial)), B: lasting(6), C: lasting(4), D: lasting(3) };
  await contest.organiser.call('PATCH', '/api/contest', { ladderPaused: true });
  for (const [name, files] of Object.entries(bots)) await contest.enter(name, files);
  await contest.organiser.call('POST', finals, { games: 1 });
  const first = await contest.finished();
  expect(first.meetings.map(({ bots: met }) => met.toSorted().join(''))).toEqual(['AD', 'BC', 'AB']);
  async function again({ matches: [{ id }] }) {
    await contest.organiser.call('POST', `/api/contest/matches/${id}/again`);
    await eventually(async () => (await contest.organiser.get('/api/tournaments/final')).matches[0].id !== id);
    return contest.finished();
  }

  const same = await again(first);
  expect([order(same), same.matches.slice(1)]).toEqual([order(first), first.matches.slice(1)]);
  const winners = async () => (await contest.organiser.get('/api/contest')).finals[0].winners;
  expect(await winners()).toEqual(['A']);
  writeFileSync(dial, '1');
  const upset = await again(same);
  expect(upset.meetings.map(({ bots: met }) => met.toSorted().join(''))).toEqual(['AD', 'BC', 'BD']);
  expect([order(upset).slice(0, 2), upset.matches[1]]).toEqual(['BD', first.matches[1]]);
  expect(await winners()).toEqual(['B']);
  const asked = first.matches.map(({ id }) => `match=${id}`).join('&');
  expect((await contest.organiser.get(`/api/contest/matches?${asked}`)).items).toMatchObject([
    { kind: 'final', counts: false, replacedBy: upset.matches[0].id },
    { kind: 'final', counts: true, versions: [1, 1] },
    { kind: 'final', counts: false, replacedBy: null },
  ]);
  for (const { id } of [first.matches[0], first.matches[2], upset.matches[0]]) {
    expect((await contest.stranger.ask('GET', `/api/matches/${id}`)).status).toBe(404);
  }
  expect((await contest.organiser.ask('POST', `/api/contest/matches/${first.matches[2].id}/again`)).status).toBe(409);
});

test('a final that is stopped stays so over a restart, and a team that is disqualified forfeits the rest', async () => {
  const contest = await hostContest({}, { flags: ['--no-sandbox', '--jobs', '1'] });
  const { organiser } = contest;
  const slow = holdable(6);
  const [a] = [await contest.enter('A', slow.files), await contest.enter('B', lasting(2))];
  await contest.settled();
  slow.hold();
  await organiser.call('POST', finals, { format: 'round-robin', games: 4 });
  await slow.held();
  expect(await organiser.get('/api/contest/queue')).toMatchObject({
    playing: 1,
    waiting: 3,
    work: Array(4).fill({ kind: 'final' }),
  });
  expect((await organiser.ask('POST', finals, {})).body.message).toMatch(/final is still being played/);
  await organiser.call('PATCH', `${finals}/final`, { running: false });
  slow.release();
  const stateOf = async () => (await organiser.get('/api/contest')).finals[0];
  await eventually(async () => (await stateOf()).status === 'interrupted');

  await contest.stop();
  const resumed = await cli(contest.folder, 'tournament', '--resume', 'final');
  expect([resumed.code, resumed.stderr]).toEqual([2, expect.stringContaining('cannot be resumed')]);
  await contest.restart();
  expect(await stateOf()).toMatchObject({ status: 'interrupted', played: 1 });
  await organiser.call('PATCH', a.path, { disqualified: 'late' });
  await organiser.call('PATCH', `${finals}/final`, { running: true });
  const final = await contest.finished();
  expect(final.matches.map(({ forfeits }) => forfeits[0].detail)).toEqual([
    'B resigned',
    ...Array(3).fill('A was disqualified'),
  ]);
  expect(await stateOf()).toMatchObject({ winners: ['B'], disqualified: ['A'] });
});

test('a final, and a match of it that is played again, go on once the database can be written', async () => {
  const contest = await hostContest();
  const { organiser, folder } = contest;
  await Promise.all([contest.enter('A', lasting(4)), contest.enter('B', lasting(2))]);
  await contest.settled();
  /** Fails such writes until the server has met with that twice. */
  async function failing(write, during) {
    const faults = async () => (await organiser.get('/api/contest/queue')).faults.length;
    const before = await faults();
    inDatabase(folder, (db) => db.exec(`CREATE TRIGGER fail BEFORE ${write} BEGIN SELECT RAISE(FAIL, 'no'); END`));
    await during();
    await eventually(async () => (await faults()) >= before + 2);
    inDatabase(folder, (db) => db.exec('DROP TRIGGER fail'));
  }

  const start = () => organiser.call('POST', finals, { games: 1 });
  await failing(`UPDATE ON tournaments WHEN new.status = 'finished'`, start);
  const [{ id }] = (await contest.finished()).matches;
  await failing('UPDATE OF done ON bookings', () => organiser.call('POST', `/api/contest/matches/${id}/again`));
  await eventually(async () => (await organiser.get('/api/tournaments/final')).matches[0].id !== id);
  expect(order(await contest.finished())).toBe('AB');
});
