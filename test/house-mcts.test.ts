import { describe, expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { readNotes } from '../protocol/notes.ts';
import { arena } from './support/arena.ts';
import { cli, cliJson, exported } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

describe('the house bot mcts', () => {
  test.each(bundledGames.map(({ id }) => id))('plays %s as a process, and reports its search', async (game) => {
    const folder = scratch();
    const { id } = await cliJson(
      folder,
      'match',
      game,
      'mcts:playouts=3',
      'random',
      '--seed',
      'house',
      '--clock',
      'off',
    );
    const log = await exported(folder, id);
    const reports = log.frames.flatMap((frame) => frame.reports).filter(({ seat }) => seat === 0);
    expect([log.players[0].name, log.forfeits, reports.filter(({ rejected }) => rejected)]).toEqual([
      'mcts:playouts=3',
      [],
      [],
    ]);
    const notes = reports.flatMap((report) => report.notes ?? []).map(readNotes);
    expect(notes.filter(({ other }) => other)).toEqual([]);
    expect(notes[0].search).toEqual({
      depth: expect.any(Number),
      nodes: expect.any(Number),
      evaluation: expect.any(Number),
      line: expect.any(Array),
    });
    expect(notes.some(({ marks }) => marks.length > 0)).toBe(true);
  });

  test('can be named, and with playouts a seed repeats its match', async () => {
    const folder = scratch();
    const play = () => cliJson(folder, 'match', 'volcanoes', 'deep=mcts:playouts=40', 'starter', '--seed', 'same');
    const [first, second] = [await play(), await play()];
    expect([second.players[0].name, second.turns, second.result]).toEqual(['deep', first.turns, first.result]);
  });

  test.each([
    ['mcts:ms=soon', 'mcts:ms takes a whole number from 1 to 60000, not "soon"'],
    ['mcts:playouts=0', 'from 1 to 1000000'],
    ['mcts:depth=3', 'unknown option of mcts "depth"'],
  ])('refuses %s, from a command and from a socket', async (name, complaint) => {
    const { code, stderr } = await cli(scratch(), 'match', 'volcanoes', name, 'random');
    expect([code, stderr]).toEqual([2, expect.stringContaining(complaint)]);
    const bot = await (await arena()).dial();
    bot.join({ opponents: [name] });
    expect(await bot.next()).toMatchObject({ code: 'unknown-opponent', message: expect.stringContaining(complaint) });
  });

  test('on a server holds up no other match while it thinks, and has a limit of seats', async () => {
    const { dial } = await arena({ limits: { searchingSeats: 1 } });
    const [waiting, other] = [await dial(), await dial()];
    waiting.join({ opponents: ['mcts:ms=60000'], seat: 1, clock: { bankMs: null } });
    await waiting.next('start');
    other.join({ opponents: ['mcts'] });
    expect(await other.next()).toMatchObject({ type: 'error', code: 'full' });
    other.join({ opponents: ['random'] });
    expect([(await other.playOut()).status, waiting.inbox]).toEqual(['finished', []]);

    waiting.send({ type: 'resign' });
    await waiting.next('end');
    other.join({ opponents: ['mcts:playouts=20'] });
    expect((await other.playOut()).result.reason).toMatch(/connected/);
  });
});
