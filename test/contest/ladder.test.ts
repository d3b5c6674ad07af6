import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Skills } from '../../arena/contest/ladder/skills.ts';
import { eventually, hostContest, lasting, rawBot, readFrom } from '../support/contest.ts';
import { inDatabase } from '../support/databases.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { scratch } from '../support/scratch.ts';

const pause = (contest, ladderPaused) => contest.organiser.call('PATCH', '/api/contest', { ladderPaused });
const historyOf = async ({ stranger }, { id }) =>
  (await stranger.get(`/api/contest/ratings?team=${id}`)).items[0].points;

/** The ratings of two teams of one version each, worked out afresh from the matches that their history names. */
async function recomputed(contest, team) {
  const [skills, entry] = [
    new Skills(),
    (name) => ({ team: +(name === team.name), submission: +(name === team.name) }),
  ];
  for (const { match } of await historyOf(contest, team)) {
    const { players, result } = await contest.stranger.get(`/api/matches/${match}`);
    skills.apply(
      skills.after(
        0,
        players.map(({ name }) => entry(name)),
        result.ranks,
      ),
    );
  }
  return skills.of(entry(team.name)).mu;
}

test('the ladder places each version, and a new one regains uncertainty', async () => {
  const contest = await hostContest({ ladder: { placement: 6, rest: 3600 } });
  await pause(contest, true);
  const [weak] = await Promise.all([2, 4, 6].map((turn) => contest.enter(`lasts ${turn}`, lasting(turn))));
  expect((await contest.ladder()).map(({ played, provisional }) => [played, provisional])).toEqual(
    Array(3).fill([0, true]),
  );
  await pause(contest, false);
  const before = await contest.settled();
  expect([before[0].name, before[2].name]).toEqual(['lasts 6', 'lasts 2']);
  expect(before[2]).toMatchObject({ rank: 3, wins: 0, losses: before[2].played });

  await pause(contest, true);
  await weak.submit(lasting(8));
  const fresh = (await contest.ladder()).at(-1);
  expect(fresh).toMatchObject({ version: 2, played: 0, provisional: true, rating: before[2].rating });
  expect(fresh.error).toBeGreaterThan(before[2].error);
  await pause(contest, false);
  const after = (await contest.settled()).find(({ id }) => id === weak.id);
  const points = await historyOf(contest, weak);
  expect(points.map(({ version }) => version)).toEqual([
    ...Array(before[2].played).fill(1),
    ...Array(after.played).fill(2),
  ]);
  expect([after.losses, points.at(-1).rating]).toEqual([0, after.rating]);
  expect(after.rating).toBeGreaterThan(fresh.rating + 5);

  const seats = await Promise.all(
    points.map(async ({ match }) => (await weak.get(`/api/matches/${match}`)).players[0].name),
  );
  expect(seats.filter((name) => name === weak.name)).toHaveLength(points.length / 2);
});

test('a ladder that is killed again and again rates each match once', async () => {
  let contest = await hostContest({ ladder: { placement: 2, rest: 0 } });
  const [team] = await Promise.all([contest.enter('A', lasting(2)), contest.enter('B', lasting(4))]);
  for (const played of [3, 7, 11]) {
    await eventually(async () => (await contest.ladder())[0].played >= played);
    await contest.stop('SIGKILL');
    // As when a container is replaced.
    const rename = (table) => `UPDATE ${table} SET owner = 'another-host 1@1' WHERE owner NOT NULL`;
    inDatabase(contest.folder, (db) => db.exec(['contest', 'matches'].map(rename).join(';')));
    contest = await contest.restart();
  }
  await pause(contest, true);
  await contest.idle();
  await contest.stop();
  // As if it had died between storing its last result and rating it.
  const last = 'SELECT booking FROM ratings ORDER BY seq DESC LIMIT 1';
  inDatabase(contest.folder, (db) =>
    db.exec(`UPDATE bookings SET done = 0 WHERE seq = (${last}); DELETE FROM ratings WHERE booking = (${last})`),
  );
  contest = await contest.restart();
  await contest.idle();

  const finished = (await team.get('/api/matches?bot=A&bot=B&status=finished&limit=200')).items.map(({ id }) => id);
  const rated = (await historyOf(contest, team)).map(({ match }) => match);
  expect(rated.toSorted()).toEqual(finished.toSorted());
  expect((await contest.ladder())[1]).toMatchObject({
    name: 'A',
    losses: rated.length,
    rating: await recomputed(contest, team),
  });
  expect(rated.length % 2).toBe(0);
  expect((await team.get('/api/matches?status=running')).items).toEqual([]);
});

test('a ladder on a worker loses no upload and no match when Redis is killed, and then the server', async (context) => {
  const redis = await startRedis(context);
  await startWorker(redis.url, '--jobs', '1');
  let contest = await hostContest({ ladder: { rest: 0 } }, { flags: ['--no-sandbox', '--redis', redis.url] });
  const [team, rival] = await Promise.all([contest.enter('A', lasting(2)), contest.enter('B', lasting(4))]);
  const playsOn = async () => {
    const before = (await historyOf(contest, team)).length;
    await eventually(async () => (await historyOf(contest, team)).length >= before + 3);
  };
  await playsOn();
  await redis.stop();
  const { version } = await rival.upload(lasting(6));
  await redis.start();
  expect(await rival.verdict(version)).toMatchObject({ status: 'passed', active: true });
  await playsOn();
  await contest.stop('SIGKILL');
  contest = await contest.restart();
  await playsOn();
  await pause(contest, true);
  await contest.idle();

  const finished = (await team.get('/api/matches?bot=A&bot=B&status=finished&limit=200')).items.map(({ id }) => id);
  const rated = (await historyOf(contest, team)).map(({ match }) => match);
  const booked = inDatabase(contest.folder, (db) => db.prepare('SELECT match FROM bookings').pluck().all());
  expect([rated.toSorted(), booked.toSorted()]).toEqual(Array(2).fill(finished.toSorted()));
});

test('a match that is played again has the same dice, and every later rating follows its new result', async () => {
  const dial = join(scratch({ turn: '2' }), 'turn');
  const contest = await hostContest({ ladder: { placement: 6, rest: 3600 } });
  const [team] = await Promise.all([contest.enter('A', lasting(readFrom(dial))), contest.enter('B', lasting(4))]);
  const [, before] = await contest.settled();
  const [kept, { match: old }] = await historyOf(contest, team);
  const again = (id) => contest.organiser.ask('POST', `/api/contest/matches/${id}/again`);
  writeFileSync(dial, '6');
  await contest.organiser.call('PATCH', team.path, { disqualified: 'for now' });
  expect((await again(old)).status).toBe(202);
  await contest.idle();
  await contest.organiser.call('PATCH', team.path, { disqualified: null });

  const [points, [, after]] = [await historyOf(contest, team), await contest.ladder()];
  expect(after).toMatchObject({ played: before.played, wins: 1, rating: await recomputed(contest, team) });
  expect([points[0], points[1].match]).toEqual([kept, expect.not.stringMatching(old)]);
  const [was, now] = await Promise.all([old, points[1].match].map((id) => team.get(`/api/matches/${id}/gamelog`)));
  expect([now.seeds, now.players]).toEqual([was.seeds, was.players]);
  const { trial } = await team.verdict(1);
  const asked = [old, points[1].match, trial, 'nothing'].map((id) => `match=${id}`).join('&');
  expect((await contest.stranger.get(`/api/contest/matches?${asked}`)).items).toEqual([
    { match: old, kind: 'ladder', versions: [1, 1], counts: false, replacedBy: points[1].match },
    { match: points[1].match, kind: 'ladder', versions: [1, 1], counts: true, replacedBy: null },
    { match: trial, kind: 'trial', versions: [1, null], counts: false, replacedBy: null },
  ]);
  expect([(await again(old)).status, (await again(trial)).status, (await again('nothing')).status]).toEqual([
    409, 409, 404,
  ]);

  await contest.stop();
  expect((await (await contest.restart()).ladder())[1]).toEqual(after);
});

test('a team challenges another at a limited rate, and no rating moves', async () => {
  const contest = await hostContest({ limits: { challengesPerHour: 2 } });
  const [a, b, empty] = await Promise.all([
    contest.enter('A', lasting(4)),
    contest.enter('B', lasting(2)),
    contest.signUp('C'),
  ]);
  const before = await contest.settled();
  const challenge = async (team, ...opponents) => {
    const { status, body } = await team.ask('POST', `${team.path}/challenges`, {
      opponents: opponents.map(({ id }) => id),
    });
    return `${status} ${body.message ?? body.status}`;
  };
  expect(await challenge(a, a)).toMatch(/^400 .*only one seat/);
  expect(await challenge(a, b, empty)).toMatch(/^400 .*at most 1 opponent/);
  expect([await challenge(a, empty), await challenge(empty, a)]).toEqual(
    Array(2).fill('409 "C" has no working bot yet'),
  );
  expect([await challenge(a, b), await challenge(a, b)]).toEqual(['202 queued', '202 queued']);
  expect(await challenge(a, b)).toMatch(/^429 a team may make 2 challenges an hour; try again in (59|60) minutes/);
  expect(await challenge(b, a)).toBe('202 queued');
  await contest.idle();

  const { items } = await b.get(`${b.path}/challenges`);
  expect(items.map(({ challenger, opponents, status }) => [challenger.name, opponents[0].name, status])).toEqual([
    ['B', 'A', 'finished'],
    ...Array(2).fill(['A', 'B', 'finished']),
  ]);
  expect(items[1].matches).toMatchObject([
    { players: ['A', 'B'], ranks: [1, 2] },
    { players: ['B', 'A'], ranks: [2, 1] },
  ]);
  expect([await contest.ladder(), (await empty.get(`${empty.path}/challenges`)).items]).toEqual([before, []]);

  await contest.organiser.call('PATCH', b.path, { disqualified: 'shared its code' });
  expect(await contest.ladder()).toEqual([before[0]]);
  expect(await challenge(b, a)).toBe('409 "B" is disqualified');
  expect((await b.ask('POST', `${b.path}/submissions`, new Uint8Array(1))).body.message).toMatch(/shared its code/);
  await contest.organiser.call('PATCH', b.path, { disqualified: null });
  expect(await contest.ladder()).toEqual(before);
});

test('house bots make up a table of three, and are no teams', async () => {
  const ladder = { placement: 3, rest: 3600, houseBots: ['starter', 'random'] };
  const contest = await hostContest({ game: 'snow-fight', seats: 3, settings: { roundLimit: 3 }, ladder });
  const team = await contest.enter('A', rawBot('return legal.at(-1);'));
  const entries = await contest.settled();
  expect(entries.map(({ name, house }) => `${name} ${house}`).sort()).toEqual([
    'A false',
    'random true',
    'starter true',
  ]);
  const starter = entries.find(({ name }) => name === 'starter');
  await team.call('POST', `${team.path}/challenges`, { opponents: [starter.id] });
  await contest.idle();
  const [{ matches }] = (await team.get(`${team.path}/challenges`)).items;
  expect(matches.map(({ players }) => players.join())).toEqual([
    'A,starter,random',
    'starter,random,A',
    'random,A,starter',
  ]);
  expect((await contest.organiser.ask('POST', `/api/contest/teams/${starter.id}/tokens`)).status).toBe(404);
  expect((await contest.organiser.ask('POST', '/api/contest/finals', {})).body.message).toMatch(
    /needs 3 teams .* has 1/,
  );

  await contest.stop();
  expect(await (await contest.restart({ ladder: {} })).ladder()).toMatchObject([{ name: 'A' }]);
});
