import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readContestPlan } from '../../arena/contest/plan.ts';
import { arena } from '../support/arena.ts';
import { cli, serveCli } from '../support/cli.ts';
import { caller, hostContest } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';

const planOf = (text) => readContestPlan(join(scratch({ 'cup.yaml': text }), 'cup.yaml'));

test('a file of one line is a contest, and each key has its say', async () => {
  expect(await planOf('game: winter')).toMatchObject({ title: 'Winter contest', deadline: null, invite: null });
  const text = `title: 2027
game: snow-fight
seats: 3
settings: { preset: playtest1 }
clock: 5
turnLimit: 0.5
deadline: 2027-03-14 12:00 -05:00
invite: 007007
ladder: { houseBots: [starter], rest: 1.5, placement: }
limits:
  uploadMiB: 2`;
  expect(await planOf(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toMatchObject({
    title: '2027',
    terms: { seats: 3, settings: { preset: 'playtest1' }, clock: { bankMs: 5000, incrementMs: 0, turnMs: 500 } },
    deadline: Date.UTC(2027, 2, 14, 17),
    invite: '007007',
    houseBots: ['starter'],
    pace: { placement: 20, restMs: 1500 },
    limits: { uploadMiB: 2, teams: 1000 },
  });
});

test.each([
  ['title: Cup', /cup\.yaml: game is missing/],
  ['game: vulcanoes', /:1:1: unknown game "vulcanoes"; did you mean "volcanoes"/],
  ['game: winter\ndeadlin: x\nlimits:\n  memoryMB: 5', /:2:1: .*"deadline"\?\n.*:4:3: .*"memoryMiB"\?/],
  ['game: winter\nclock: off', /:2:1: with no clock, a bot that hangs/],
  ['game: winter\nseats: 3', /:2:1: Winter has 2 seats, not 3/],
  ['game: winter\nsettings: {fogg: true}', /:2:1: unknown setting "fogg"/],
  ['game: winter\ndeadline: 2027-03-14 12:00', /:2:1: .* needs its zone/],
  ['game: winter\ninvite: abc', /:2:1: invite must not have fewer than 6/],
  ['game: winter\nladder: {houseBots: [startr]}', /:2:\d+: unknown house bot "startr"/],
  ['- winter', /must hold keys and values/],
])('%j is refused, with its place', async (text, message) => {
  await expect(planOf(text)).rejects.toThrow(message);
});

test("the organiser's token is printed once, and can be replaced", async () => {
  const folder = scratch({ 'cup.yaml': 'game: volcanoes' });
  const args = ['--contest', 'cup.yaml', '--no-sandbox'];
  const taken = new URL((await arena()).url).port;
  expect(await cli(folder, 'serve', '--port', taken, ...args)).toMatchObject({ code: 2, stdout: '' });

  async function serve(...more) {
    const server = await serveCli(folder, ...args, ...more);
    await server.printed(/warning: with --no-sandbox/);
    const stop = async () => server.child.kill() && (await server.finished).stdout;
    return {
      ...server,
      stop,
      roleOf: async (token) => (await caller(server.url, token).ask('GET', '/api/contest')).body,
    };
  }
  const first = await serve();
  const [token] = await first.printed(/organiser_\w+/);
  const twin = await cli(folder, 'serve', '--port', '0', ...args);
  expect([twin.code, twin.stderr]).toEqual([
    2,
    expect.stringContaining(`served already, by process ${first.child.pid}`),
  ]);
  await first.stop();

  const second = await serve();
  expect((await second.roleOf(token)).you.role).toBe('organiser');
  expect(await second.stop()).not.toContain('organiser_');
  const third = await serve('--new-token');
  const [fresh] = await third.printed(/organiser_\w+/);
  expect([(await third.roleOf(token)).code, (await third.roleOf(fresh)).you.role]).toEqual([
    'unauthorized',
    'organiser',
  ]);
});

test("a contest's database is served only as that contest, and its terms change only on purpose", async () => {
  const early = await hostContest({ game: 'winter' });
  await early.stop();
  const contest = await early.restart({ game: 'volcanoes' });
  await contest.enter('A');
  await contest.stop();
  const refusal = async (file, ...args) => {
    writeFileSync(join(contest.folder, 'other.json'), JSON.stringify(file));
    const { code, stderr } = await cli(contest.folder, 'serve', '--port', '0', ...args);
    expect(code, stderr).toBe(2);
    return stderr;
  };
  expect(await refusal({})).toMatch(/holds a contest, and without --contest/);
  expect(await refusal({}, '--no-sandbox')).toMatch(/--no-sandbox goes with --contest/);
  const other = ['--contest', 'other.json', '--no-sandbox'];
  expect(await refusal({ game: 'winter' }, ...other, '--allow-changed')).toMatch(/holds a contest of volcanoes/);
  expect(await refusal({ game: 'volcanoes' }, ...other)).toMatch(/different clock; .* --allow-changed/);

  const changed = await contest.restart({ clock: '5+1' }, ['--no-sandbox', '--allow-changed']);
  expect(await changed.stranger.get('/api/contest')).toMatchObject({ clock: { bankMs: 5000 }, teams: 1 });
});

test('a plain server says that it hosts no contest', async () => {
  const { url, get } = await arena();
  expect(await get('/api/contest')).toEqual({ code: 'not-found', message: 'this server hosts no contest' });
  expect(await get('/api/health')).not.toHaveProperty('contest');
  expect((await fetch(`${url}/contest`)).status).toBe(404);
});
