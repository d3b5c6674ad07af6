import { expect, test } from 'vitest';
import { resolveSettings } from '../../games/kit/settings.ts';
import { noClock } from '../../protocol/options.ts';
import { random } from '../../sdk/bots/random.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { selfPlay } from './self-play.ts';
import { inProcess, observing } from './tables.ts';

const bot = (name, turn) => ({ name, hooks: { turn } });

function play(game, bots, { matches = 30, seats = 3, watcher = {} } = {}) {
  const settings = resolveSettings(game, {}, seats);
  return selfPlay(
    { game, settings, clock: noClock, seats, bots, matches, seed: 's', jobs: 1 },
    observing(game, inProcess(game)),
    watcher,
  );
}

test('it finds a seat that the game favours', async () => {
  const rigged = {
    ...auction,
    setup: (...args) => ({ ...auction.setup(...args), scores: [0, 1000, 0] }),
  };
  const { seats } = await play(rigged, [bot('random', random)]);
  expect(seats.map(({ share }) => share.value - share.error > 1 / 3)).toEqual([false, true, false]);
});

test('it finds a kind of action that the bots pass over', async () => {
  const honest = bot('honest', ({ legal, random }) => random.pick(legal.filter(({ type }) => type !== 'rob')));
  expect(await play(auction, [honest])).toMatchObject({ unused: ['rob'], neverLegal: ['block', 'yield'] });
  expect(await play(auction, [bot('random', random)])).toMatchObject({ unused: [], neverLegal: [] });
});

test('each bot takes each seat equally often', async () => {
  const seatings = [];
  const onMatch = ({ summary }) => seatings.push(summary.players.map(({ name }) => name).join(''));
  const bots = ['a', 'b', 'c'].map((name) => bot(name, random));
  await play(auction, bots, { matches: 3, watcher: { onMatch } });
  await play(auction, bots, { matches: 3, seats: 2, watcher: { onMatch } });
  expect(seatings).toEqual(['abc', 'bca', 'cab', 'ab', 'bc', 'ca']);
});

test('a forfeit is an ending of its own, and an aborted match counts for nothing', async () => {
  const lost = bot('lost', () => ({ type: 'dance' }));
  const { endings } = await play(auction, [lost, bot('random', random)], { matches: 2, seats: 2 });
  expect(endings).toMatchObject([{ by: 'forfeit: illegal', count: 2 }]);

  let setups = 0;
  const flaky = { ...auction, setup: (...args) => (setups++ === 0 ? undefined : auction.setup(...args)) };
  const report = await play(flaky, [bot('random', random)], { matches: 3 });
  expect(report).toMatchObject({ matches: 2, aborted: [{ seed: 's-1', fault: expect.stringContaining('a fault') }] });
});
