import { expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { Recorder } from '../games/kit/recorder.ts';
import { matchSeeds } from '../games/kit/seeds.ts';
import { resolveSettings } from '../games/kit/settings.ts';
import { cliJson, exported } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

test.each(['snow-fight', 'winter'])('in %s each bot gets each seat of a board, with fresh dice', async (game) => {
  const folder = scratch();
  const args = ['tournament', game, 'a=starter', 'b=starter', '--rounds', '2', '--set', 'roundLimit=3'];
  const { matches } = await cliJson(folder, ...args);
  const logs = await Promise.all(matches.map(({ id }) => exported(folder, id)));
  const boards = logs.map(({ firstView }) => JSON.stringify(firstView));
  const seatings = logs.map(({ players }) => players.map(({ name }) => name).join(''));
  expect(boards.map((board) => boards.indexOf(board))).toEqual([0, 0, 2, 2]);
  expect([seatings.slice(0, 2).sort(), seatings.slice(2).sort()]).toEqual(Array(2).fill(['ab', 'ba']));
  expect(new Set(logs.map(({ seeds }) => seeds.chance)).size).toBe(4);
});

// The map cannot be searched for the dice if nothing that all can see at the start was made from their seed.
test.each(bundledGames)('the public start of $id owes nothing to the seed of its dice', (game) => {
  for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
    const settings = resolveSettings(game, {}, seats);
    const [first, ...others] = ['a', 'b', 'c'].map(
      (seed) =>
        new Recorder(game, { settings, seats, seeds: matchSeeds(seed, seats, 'layout') }, 'spectator').firstView,
    );
    expect(others).toEqual([first, first]);
  }
});
