import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { predictZombies } from './index.ts';
import { attack, drop, move, Position, pickUp } from './staging.ts';

const book = readFileSync(new URL('README.md', import.meta.url), 'utf8');

describe("the rule book's", () => {
  test('trip for food', () => {
    const at = new Position({ blue: [{ x: 5, y: 5, gear: ['machete'] }], piles: [{ x: 8, y: 5, food: 12 }] });
    at.act(move(6, 5), move(7, 5), move(8, 5), pickUp('food'));
    expect(at.unit(1)).toMatchObject({ food: 9, endurance: 85, noise: 5, movesLeft: 1, transfersLeft: 9 });
  });

  test('zombie that chooses whom to follow', () => {
    const { state } = new Position({
      blue: [{ x: 10, y: 8, noise: 3 }],
      orange: [{ x: 16, y: 11, noise: 6 }],
      zombies: [{ x: 10, y: 10 }],
    });
    expect(predictZombies(state)).toEqual([
      { id: 41, target: 21, from: { x: 10, y: 10 }, to: { x: 10, y: 11 }, victim: null },
    ]);
  });

  test('hit and run', () => {
    const at = new Position({ zombies: [{ x: 6, y: 5 }] });
    at.act(attack(6, 5), attack(6, 5), attack(6, 5), move(4, 5), move(3, 5), move(2, 5));
    at.endTurns(2);
    expect(at.unit(41)).toMatchObject({ x: 4, y: 5, health: 4 });
    at.act(move(3, 5), attack(4, 5), attack(4, 5));
    expect(at.state.zombies).toEqual([]);
    expect(at.unit(1)).toMatchObject({ health: 10, endurance: 30 });
  });

  test('metal detector', () => {
    const at = new Position({ blue: [{ x: 5, y: 5, gear: ['metalDetector'] }], piles: [{ x: 5, y: 5, junk: 3 }] });
    const carried = [pickUp('junk'), drop('junk', 5), drop('metalDetector')].map(
      (action) => at.act(action) && at.unit(1).junk,
    );
    expect([carried, at.state.piles[0].junk]).toEqual([[6, 1, 0], 2]);
  });

  test('list of actions', () => {
    const at = new Position({
      blue: [{ x: 5, y: 5, gear: ['pistol'], junk: 2 }],
      piles: [{ x: 6, y: 5, food: 9 }],
      zombies: [{ x: 9, y: 5 }],
    });
    at.act(...JSON.parse(book.match(/```json\n(.*?)```/s)[1]));
    expect([at.unit(1).food, at.unit(41).health, at.state.turn]).toEqual([3, 5, 2]);
  });

  test('table of settings has each default and range', () => {
    const rows = book
      .split('\n## Settings')[1]
      .split('\n')
      .map((row) => row.split('|').map((cell) => cell.trim()));
    for (const [name, { default: usual, minimum, maximum }] of Object.entries(game.schemas.settings.properties)) {
      const [, , given, range] = rows.find((cells) => cells[1]?.includes(`\`${name}\``));
      expect([name, given.replaceAll('`', '')]).toEqual([name, String(usual)]);
      if (maximum) expect([name, range]).toEqual([name, `${minimum} to ${maximum}`]);
    }
  });
});
