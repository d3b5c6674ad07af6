import { expect, test } from 'vitest';
import { verifyGamelog } from '../games/kit/playback.ts';
import { game as volcanoes } from '../games/volcanoes/game.ts';
import { auction } from './fixtures/auction.ts';
import { arena } from './support/arena.ts';

test('two bots meet in the lobby, and the result is stored before they hear it', async () => {
  const { dial, url, store } = await arena();
  const [ada, bob] = [await dial(), await dial()];
  ada.join({ name: 'ada' });
  expect(await ada.next()).toEqual({ type: 'waiting', room: 'lobby', seated: 1, seats: 2 });
  bob.join({ name: 'bob' });
  const start = await ada.next();
  expect(start).toMatchObject({
    type: 'start',
    seat: 0,
    players: [{ name: 'ada' }, { name: 'bob' }],
    settings: { eruptionsSeedEmptyTiles: true },
  });
  const [end] = await Promise.all([ada.playOut(), bob.playOut()]);
  expect(end.replay).toBe(`${url}/matches/${start.match}`);
  expect(store.matches.summary(start.match)).toMatchObject({ status: 'finished', result: end.result });
  verifyGamelog(volcanoes, store.matches.gamelog(start.match));
});

test('the first to join sets the options, a password guards the room, and seats can be chosen', async () => {
  const { dial } = await arena();
  const [ada, bob] = [await dial(), await dial()];
  ada.join({
    room: 'ours',
    password: 'sesame',
    seat: 1,
    clock: { bankMs: 5000 },
    settings: { eruptionsSeedEmptyTiles: false },
  });
  await ada.next('waiting');
  for (const [fields, code] of [
    [{}, 'wrong-password'],
    [{ password: 'Sesame' }, 'wrong-password'],
    [{ password: 'sesame', seat: 1 }, 'seat-taken'],
  ]) {
    bob.join({ room: 'ours', ...fields });
    expect(await bob.next()).toMatchObject({ type: 'error', code });
  }
  bob.join({ room: 'ours', password: 'sesame', clock: { bankMs: 1 } });
  expect(await bob.next()).toMatchObject({
    seat: 0,
    clock: { bankMs: 5000, incrementMs: 0, turnMs: null },
    settings: { eruptionsSeedEmptyTiles: false },
  });
});

test.each([
  [{ game: 'vulcanoes' }, 'unknown-game', 'did you mean "volcanoes"?'],
  [{ settings: { eruptionSeedEmptyTiles: true } }, 'bad-settings', 'did you mean "eruptionsSeedEmptyTiles"?'],
  [{ settings: { eruptionsSeedEmptyTiles: 'no' } }, 'bad-settings', 'must be boolean'],
  [{ seats: 3 }, 'bad-settings', 'Volcanoes has 2 seats, not 3'],
  [{ seat: 2 }, 'bad-request', 'join.seat must be from 0 to 1'],
  [{ opponents: ['./bot.ts'] }, 'unknown-opponent', 'choose from random, starter'],
  [{ seats: 2, opponents: ['random', 'random'] }, 'bad-request', 'leaves you no seat'],
  [{ seed: 7 }, 'bad-request', 'only when every other seat is a house bot'],
  [{ password: 'x' }, 'bad-request', 'needs a join.room'],
])('a join with %j is refused, and leaves no room behind', async (fields, code, words) => {
  const { dial } = await arena();
  const bot = await dial();
  bot.join(fields);
  expect(await bot.next()).toEqual({ type: 'error', code, message: expect.stringContaining(words) });
  bot.join();
  expect(await bot.next()).toMatchObject({ type: 'waiting', seated: 1 });
});

test('a bot that leaves a room frees its seat', async () => {
  const { dial } = await arena();
  const [ada, bob] = [await dial(), await dial()];
  ada.join({ game: 'auction', seats: 3 });
  await ada.next('waiting');
  bob.join({ game: 'auction' });
  expect(await ada.next()).toMatchObject({ seated: 2, seats: 3 });
  bob.socket.close();
  expect(await ada.next()).toMatchObject({ seated: 1, seats: 3 });
});

test('against house bots a seed repeats the match, on the same connection', async () => {
  const { dial } = await arena();
  const bot = await dial();
  const endOf = (seed) => {
    bot.join({ opponents: ['starter'], seat: 1, seed });
    return bot.playOut();
  };
  const [first, again, other] = [await endOf(42), await endOf('42'), await endOf(43)];
  expect(again.view).toEqual(first.view);
  expect(other.view).not.toEqual(first.view);
});

test('many matches run at once, of any game, with bots and house bots side by side', async () => {
  const { dial, store, get } = await arena();
  const volcanic = await Promise.all(Array.from({ length: 60 }, () => dial()));
  const bidders = await Promise.all(Array.from({ length: 3 }, () => dial()));
  for (const [index, bot] of volcanic.entries()) bot.join({ room: `room ${index >> 1}` });
  for (const bot of bidders) bot.join({ game: 'auction', room: 'five', seats: 5, opponents: ['random', 'random'] });
  const bots = [...volcanic, ...bidders];
  await Promise.all(bots.map((bot) => bot.next('start')));
  expect((await get('/api/health')).liveMatches).toBe(31);

  const ids = new Set((await Promise.all(bots.map((bot) => bot.playOut()))).map(({ match }) => match));
  expect(ids.size).toBe(31);
  for (const log of [...ids].map((id) => store.matches.gamelog(id))) {
    expect(log.forfeits).toEqual([]);
    verifyGamelog(log.game === 'auction' ? auction : volcanoes, log);
  }
});

test('resigning and running out of time lose the match', async () => {
  const { dial } = await arena();
  const bot = await dial();
  bot.join({ opponents: ['random'] });
  bot.send({ type: 'resign' });
  expect((await bot.next('end')).result).toMatchObject({ ranks: [2, 1], reason: 'resign: raw resigned' });
  bot.join({ opponents: ['random'], clock: { bankMs: 30 } });
  expect((await bot.next('end')).result).toMatchObject({
    ranks: [2, 1],
    reason: 'timeout: raw ran out of time on turn 1',
  });
});

test("a throw in a game's code aborts that match alone, and is logged with its stack", async () => {
  const faulty = { ...auction, apply: () => [][0].lava };
  const { dial, logged } = await arena({ games: [faulty, volcanoes] });
  const [unlucky, other] = [await dial(), await dial()];
  other.join({ opponents: ['random'] });
  unlucky.join({ game: 'auction', opponents: ['random'] });
  expect(await unlucky.playOut()).toMatchObject({ status: 'aborted', result: null });
  expect(await other.playOut()).toMatchObject({ status: 'finished' });
  expect(logged).toMatchObject([{ msg: 'match aborted', err: { stack: expect.stringContaining('rooms.test.ts') } }]);
});
