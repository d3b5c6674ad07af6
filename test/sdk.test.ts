import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { kingOfTheHill } from '../games/king-of-the-hill/index.ts';
import { playBack } from '../games/kit/playback.ts';
import { snowFight } from '../games/snow-fight/index.ts';
import { volcanoes } from '../games/volcanoes/index.ts';
import { random } from '../sdk/bots/random.ts';
import { starter } from '../sdk/bots/volcanoes.ts';
import { connect } from '../sdk/index.ts';
import { socketUrl } from '../sdk/wire.ts';
import { auction } from './fixtures/auction.ts';
import { arena } from './support/arena.ts';
import { relay } from './support/relay.ts';

const against = (url, more = {}) => ({ server: url, opponents: ['random'], seed: 'sdk', ...more });

test('a bot that returns its actions is told of a rejection, and its hooks and notes work', async () => {
  const { url, store } = await arena();
  const [calls, warnings] = [[], []];
  const bot = {
    start: ({ seat, players }) => calls.push([seat, players]),
    turn({ legal, rejected, turn, note }) {
      if (turn === 1 && !rejected) return { tile: 'N99' };
      if (rejected) calls.push(rejected.index);
      note('one');
      note({ text: 'two', depth: 4 });
      return legal[0];
    },
    end: ({ result }) => calls.push(result),
  };
  const end = await connect(volcanoes, bot, against(url, { name: 'ada', log: (line) => warnings.push(line) }));
  expect(calls).toEqual([[0, [{ name: 'ada' }, { name: 'random' }]], 0, end.result]);
  expect(warnings).toContainEqual(expect.stringContaining('turn 1: {"tile":"N99"} was rejected'));
  expect(store.matches.gamelog(end.match).frames[0].reports[0].notes).toEqual([{ text: 'one\ntwo', depth: 4 }]);
});

test('a bot can await its actions one at a time, and see each result', async () => {
  const { url } = await arena();
  const outcomes = [];
  async function bot({ legal, view, act, turn }) {
    if (turn === 1) return [...view.hands[0].cards.map((card) => ({ type: 'bid', card })), { type: 'commit' }];
    if (turn !== 2) return legal[0];
    for (const type of ['roll', 'commit']) outcomes.push(await act({ type }));
    outcomes.push(await act({ type: 'rob', victim: 1 }), await act({ type: 'end' }), await act({ type: 'roll' }));
    return undefined;
  }
  const end = await connect(auction, bot, against(url, { settings: { rounds: 2 } }));
  expect(outcomes).toMatchObject([
    { ok: true, over: false, events: [{ type: 'rolled' }], view: { rolls: 1 } },
    { ok: false, over: false, reason: 'you cannot commit like that now', events: [] },
    { ok: true, over: false, events: [{ type: 'robbed', victim: 1 }] },
    { ok: true, over: true, legal: [] },
    { ok: false, over: true, reason: 'your turn is over' },
  ]);
  expect(end.result.reason).toBe('the auction is over');
});

test.each([
  ['after awaiting one', ({ act, legal }) => act(legal[0]).then(() => legal[1]), /"N01"} was dropped/],
  ['in a list', ({ legal }) => legal.slice(0, 2), /"N01"} was dropped/],
  ['a hundred times over', () => 'N07', /"N07" was rejected/],
])('a bot is told once of an action that it gave in vain, %s', async (_, bot, warning) => {
  const lines = [];
  await connect(volcanoes, bot, against((await arena()).url, { log: (line) => lines.push(line) }));
  expect(lines.filter((line) => line.startsWith('turn 1:'))).toEqual([expect.stringMatching(warning)]);
});

test('a bot may return what act gave it', async () => {
  const { url, store } = await arena();
  const end = await connect(
    volcanoes,
    ({ act, legal, rejected }) => act(rejected ? legal[0] : { tile: 'N99' }),
    against(url),
  );
  const [{ rejected }] = store.matches.gamelog(end.match).frames[0].reports;
  expect(rejected.map(({ action }) => action)).toEqual(['{"tile":"N99"}']);
});

test('a bot may change the view that it is given', async () => {
  const { url, store } = await arena();
  const end = await connect(
    volcanoes,
    ({ view, legal, seat }) => {
      expect(volcanoes.legal(volcanoes.imagine(view, seat), seat)).toEqual(legal);
      view.board.fill(4);
      return legal[0];
    },
    against(url),
  );
  expect(store.matches.summary(end.match).forfeits).toEqual([]);
});

describe('a dropped connection', () => {
  /** Plays a seeded auction with a bot that uses both styles, and gives all that it saw. */
  async function story(server, store) {
    const events = [];
    const end = await connect(
      auction,
      async ({ act, legal, random, events: news }) => {
        events.push(...news);
        if (random.int(2) === 0) return random.pick(legal);
        expect((await act(random.pick(legal))).ok).toBe(true);
      },
      against(server, { settings: { rounds: 12 }, clock: { bankMs: null } }),
    );
    const { frames } = playBack(auction, store.matches.gamelog(end.match), 0);
    // The last round is left out: a match that ends during a drop gives its end without events.
    const happened = frames.slice(0, -2).flatMap((frame) => frame.events.map(({ event }) => event));
    expect([...events, ...end.events].slice(0, happened.length)).toEqual(happened);
    return {
      steps: frames.flatMap(({ steps }) => steps.map(({ seat, action }) => [seat, action])),
      result: end.result,
    };
  }

  test.each(['act', 'turn', 'update'])(
    'that loses every third %s changes nothing, and repeats no event',
    async (type) => {
      const { url, store } = await arena();
      let seen = 0;
      const flaky = await relay(url, (message) => message.type === type && ++seen % 3 === 0);
      expect(await story(flaky, store)).toEqual(await story(url, store));
      expect(seen).toBeGreaterThan(6);
    },
  );

  test('is noticed when the server only falls silent', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const mute = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
    onTestFinished(() => {
      vi.useRealTimers();
      mute.close();
    });
    await once(mute, 'listening');
    mute.on('connection', (socket) => socket.send('{"type":"waiting","room":"lobby","seated":1,"seats":2}'));
    function log(line) {
      if (!line.startsWith('waiting')) return;
      mute.close();
      vi.advanceTimersByTime(12_000);
    }
    const server = `127.0.0.1:${mute.address().port}`;
    await expect(connect(volcanoes, random, { server, log, patienceMs: 1 })).rejects.toThrow('is gone');
  });

  test('that loses the end still gives the result', async () => {
    const { url, store } = await arena();
    let ends = 0;
    const end = await connect(
      volcanoes,
      random,
      against(await relay(url, ({ type }) => type === 'end' && ends++ === 0)),
    );
    expect([ends, end.result]).toEqual([2, store.matches.summary(end.match).result]);
  });
});

test.each([
  ['throws', () => JSON.parse('{'), /SyntaxError/],
  ['returns a bot', () => () => {}, /returned a function/],
  ['gives no action', () => {}, /gave no action on turn 1/],
])('a bot that %s forfeits at once, with its stack in the gamelog', async (_, bot, complaint) => {
  const { url, store } = await arena();
  await expect(connect(volcanoes, bot, against(url))).rejects.toSatisfy((error) => complaint.test(error.stack));
  const log = store.matches.gamelog(store.matches.ids()[0]);
  expect(log.result.reason).toBe('crash: bot threw an error');
  expect(log.frames[0].reports[0].lastOutput).toMatch(complaint);
});

test('a bot that forgets to end its turn is told so, once', async () => {
  const { url } = await arena();
  const forgetful = ({ legal }) => legal.find(({ type }) => type !== 'end');
  await expect(connect(snowFight, forgetful, against(url))).rejects.toThrow(
    "the bot gave no action on turn 1: your function is called until you end your turn, so return { type: 'end' }",
  );

  const said = [];
  const repetitive = () => [{ type: 'move', piece: 'B4', direction: 'inward' }];
  await connect(kingOfTheHill, repetitive, against(url, { seat: 0, log: (line) => said.push(line) }));
  expect(said.filter((line) => line.includes("{ type: 'end' }"))).toEqual([expect.stringMatching(/^turn 1: /)]);
});

test('a refused join rejects with the reason', async () => {
  await expect(connect(volcanoes, random, against((await arena()).url, { opponents: ['startr'] }))).rejects.toThrow(
    'did you mean "starter"?',
  );
});

test('starter wins at least 90 of 100 against random', async () => {
  const { url } = await arena();
  let wins = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { result, seat } = await connect(volcanoes, starter, against(url, { seed, seat: seed % 2 }));
    wins += Number(result.scores[seat] === 1);
  }
  expect(wins).toBeGreaterThanOrEqual(90);
});

test('a server can be named as serve prints it, or by its socket, or by host and port', () => {
  for (const given of ['http://localhost:1', 'http://localhost:1/', 'ws://localhost:1/play', 'localhost:1']) {
    expect(socketUrl(given)).toBe('ws://localhost:1/play');
  }
  expect(socketUrl('https://arena.example/cup')).toBe('wss://arena.example/cup/play');
  expect(() => socketUrl('ftp://x')).toThrow("is not a server's address");
});
