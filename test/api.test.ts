import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { resolveEntrant } from '../arena/runner/entrants.ts';
import { hostCheck } from '../arena/server/hosts.ts';
import { structureOf } from '../arena/tournament/structure.ts';
import { playTournament } from '../arena/tournament/tournament.ts';
import { game as volcanoes } from '../games/volcanoes/game.ts';
import { GameInfo, Health, Page } from '../protocol/api.ts';
import { BotRecord, BotSummary, Openings, PlayedGame } from '../protocol/browse.ts';
import { Gamelog, Summary } from '../protocol/gamelog.ts';
import { defaultClock } from '../protocol/options.ts';
import { Tournament, TournamentSummary } from '../protocol/tournament.ts';
import { misfit } from '../protocol/validator.ts';
import { arena } from './support/arena.ts';

function statusOf(url, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request(url, { path, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

function tournament(store, watcher?) {
  const entrants = ['random', 'starter'].map((bot) => resolveEntrant(bot, 'volcanoes'));
  const plan = {
    id: 'cup',
    game: volcanoes,
    entrants,
    settings: { eruptionsSeedEmptyTiles: true },
    clock: defaultClock,
  };
  const structure = structureOf(volcanoes, 2, { games: 5 });
  return playTournament(store, { ...plan, structure, seed: 'sesame', startupMs: null }, { jobs: 1, ...watcher });
}

test('each route is in the OpenAPI document, and answers as its schema says', async () => {
  const { get, store } = await arena();
  const [{ id }] = (await tournament(store)).matches;
  const routes = [
    ['/api/health', Health],
    ['/api/games', Page(GameInfo)],
    ['/api/games/{id}', GameInfo],
    ['/api/games/{id}/openings', Openings],
    ['/api/played-games', Page(PlayedGame)],
    ['/api/bots', Page(BotSummary)],
    ['/api/bots/record', BotRecord, '?name=starter'],
    ['/api/matches', Page(Summary)],
    ['/api/matches/{id}', Summary],
    ['/api/matches/{id}/gamelog', Gamelog],
    ['/api/tournaments', Page(TournamentSummary)],
    ['/api/tournaments/{id}', Tournament],
  ];
  const files = ['/metrics', '/api/games/{id}/page.js', '/api/games/{id}/rule-book', '/api/matches/{id}/replay.html'];
  const ids = { games: 'volcanoes', matches: id, tournaments: 'cup' };
  const { paths } = await get('/api/openapi.json');
  expect(Object.keys(paths).sort()).toEqual([...files, ...routes.map(([path]) => path)].sort());
  for (const [path, schema, query = ''] of routes) {
    const body = await get(path.replace('{id}', ids[path.split('/')[2]]) + query);
    expect(misfit(schema, body, path)).toBeUndefined();
    expect(Object.keys(paths[path].get.responses[200].content['application/json'].schema.properties).sort()).toEqual(
      expect.arrayContaining(Object.keys(body).sort()),
    );
  }
});

test('matches can be listed by their bots, and a tournament read without its long lists', async () => {
  const { get, store } = await arena();
  const whole = await tournament(store);
  const counts = ['bot=random', 'bot=starter&bot=random', 'bot=random&bot=rand', "bot=' OR 1 --"].map(
    async (query) => (await get(`/api/matches?${query}`)).items.length,
  );
  expect(await Promise.all(counts)).toEqual([5, 5, 0, 0]);
  expect(await get('/api/tournaments/cup?omit=matches')).toEqual({ ...whole, matches: [] });
  expect(await get('/api/tournaments/cup?omit=matches&omit=meetings')).toEqual({ ...whole, matches: [], meetings: [] });
  expect(await get('/api/tournaments/cup')).toEqual(whole);
});

test('lists are paged, newest first, and filtered', async () => {
  const { get, store } = await arena();
  const played = (await tournament(store)).matches.map(({ id }) => id);
  const pages = [await get('/api/matches?limit=2&tournament=cup')];
  while (pages.at(-1).next !== null) pages.push(await get(`/api/matches?limit=2&after=${pages.at(-1).next}`));
  expect(pages.map(({ items }) => items.length)).toEqual([2, 2, 1]);
  expect(pages.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(played.toReversed());
  for (const filter of ['game=auction', 'tournament=other', 'status=aborted', 'ending=forfeit']) {
    expect(await get(`/api/matches?${filter}`)).toEqual({ items: [], next: null });
  }
});

test.each([
  ['/api/matches/nothing', 404],
  ["/api/matches/'%20OR%201=1--/gamelog", 404],
  ['/api/tournaments/nothing', 404],
  ['/api/nothing', 404],
  ['/matches/nothing', 404],
  ['/api/matches?limit=100000', 400],
  ['/api/matches?after=x', 400],
  ['/api/matches?ending=sad', 400],
  ['/api/bots/record', 400],
  ['/api/bots/record?name=nobody', 404],
  ['/api/games/vulcanoes', 404],
  ['/', 200],
])('GET %s gives %i', async (path, status) => {
  expect(await statusOf((await arena()).url, path)).toBe(status);
});

test('no path leads out of the visualizer', async () => {
  const { url } = await arena();
  for (const path of ['/../../package.json', '/assets/%2e%2e/%2e%2e/%2e%2e/package.json', '/..%2f..%2fpackage.json']) {
    expect([403, 404]).toContain(await statusOf(url, path));
  }
});

test('requests are rate-limited', async () => {
  const { url } = await arena({ limits: { requestsPerSecond: 2 } });
  expect(await Promise.all(Array.from({ length: 20 }, () => statusOf(url, '/api/health')))).toContain(429);
});

describe('secrets', () => {
  test('onlookers of a running match get no hand, seed, action or note, by any route', async () => {
    const { dial, get } = await arena();
    const bot = await dial();
    bot.join({ game: 'auction', opponents: ['random'], clock: { bankMs: null } });
    const { match, ticket, botSeed } = await bot.next('start');
    let turn = await bot.next('turn');
    while (turn.turn < 3) {
      bot.send({ type: 'act', id: turn.id, actions: [turn.legal.at(-1)], notes: 'my plan' });
      turn = await bot.next('turn');
    }
    const live = await get(`/api/matches/${match}/gamelog`);
    const paths = ['matches', 'matches?bot=raw', `matches/${match}`, 'bots', 'bots/record?name=raw', 'played-games'];
    const seen = JSON.stringify([live, ...(await Promise.all(paths.map((path) => get(`/api/${path}`))))]);
    expect(live).toMatchObject({ status: 'running', seeds: null, turns: 2, firstView: { hands: [] } });
    expect(seen).toContain('"revealed"');

    bot.act(turn, turn.legal[0]);
    await bot.playOut();
    const whole = await get(`/api/matches/${match}/gamelog`);
    for (const secret of [
      '"cards"',
      '"drew"',
      '"action"',
      'my plan',
      botSeed,
      whole.seeds.chance,
      whole.seeds.layout,
    ]) {
      expect(JSON.stringify(whole)).toContain(secret);
      expect(seen).not.toContain(secret);
    }
    expect(seen + JSON.stringify(whole)).not.toContain(ticket);
  });

  test("a tournament's seed is withheld until it is finished", async () => {
    const { get, store } = await arena();
    const during = [];
    await tournament(store, {
      onProgress: ({ played }) => played === 1 && during.push(get('/api/tournaments/cup'), get('/api/tournaments')),
    });
    const bodies = await Promise.all(during);
    expect(bodies[0].status).toBe('running');
    expect(JSON.stringify(bodies)).not.toContain('sesame');
    expect((await get('/api/tournaments/cup')).seed).toBe('sesame');
  });
});

describe('Host and Origin', () => {
  test('are checked for requests and for sockets', async () => {
    const { url, dial } = await arena();
    expect(await statusOf(url, '/api/health', { origin: url })).toBe(200);
    for (const headers of [{ host: 'rebound.example' }, { origin: 'http://other.example' }, { origin: 'null' }]) {
      expect(await statusOf(url, '/api/health', headers)).toBe(403);
      expect(await statusOf(url, '/', headers)).toBe(403);
      await expect(dial({ headers })).rejects.toThrow('403');
    }
  });

  test.each([
    ['127.0.0.1', 'localhost:80', true],
    ['127.0.0.1', '[::1]:80', true],
    ['127.0.0.1', '127.0.0.1.example', false],
    ['127.0.0.1', '192.0.2.7', false],
    ['0.0.0.0', '192.0.2.7:8080', true],
    ['0.0.0.0', 'other.example', false],
    ['0.0.0.0', 'Arena.example', true],
    ['0.0.0.0', 'localhost/x', false],
  ])('bound to %s, the host %s is allowed: %s', (boundTo, host, allowed) => {
    expect(hostCheck(boundTo, ['arena.example'])({ host }) === undefined).toBe(allowed);
  });
});
