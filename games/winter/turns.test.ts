import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { costOf, winter } from './index.ts';
import { attack, barricade, drop, move, Position, pickUp, use } from './staging.ts';

describe('moving', () => {
  test('a step costs 5 endurance and makes 1 noise', () => {
    const at = new Position();
    expect(at.act(move(6, 5))).toEqual([{ type: 'move', unit: 1, seat: 0, from: { x: 5, y: 5 }, to: { x: 6, y: 5 } }]);
    expect(at.unit(1)).toMatchObject({ x: 6, y: 5, endurance: 95, noise: 1, movesLeft: 3, acted: true });
  });

  test('a step goes to a free neighbour', () => {
    const at = new Position({
      blue: [
        { x: 0, y: 5 },
        { x: 0, y: 4 },
      ],
      zombies: [{ x: 1, y: 5 }],
      walls: [{ x: 0, y: 6 }],
    });
    expect(at.refusal(move(1, 6))).toBe('a move needs a neighbouring tile, and (1, 6) is 2 from survivor 1 at (0, 5)');
    expect(at.refusal(move(0, 5))).toMatch('is 0 from survivor 1');
    expect(at.refusal(move(0, 4))).toBe('(0, 4) is taken by Blue 2');
    expect(at.refusal(move(1, 5))).toBe('(1, 5) is taken by Zombie 41');
    expect(at.refusal(move(0, 6))).toBe('there is a wall on (0, 6)');
    expect(at.refusal(move(-1, 5))).toBe('(-1, 5) is off the map');
  });

  test('it is refused without the endurance', () => {
    expect(new Position({ blue: [{ x: 5, y: 5, endurance: 4.5 }] }).refusal(move(6, 5))).toBe(
      'that takes 5 endurance, and survivor 1 has 4.5',
    );
    expect(new Position({ blue: [{ x: 5, y: 5, endurance: 5 }] }).refusal(move(6, 5))).toBeUndefined();
  });

  test('snowshoes halve a step onto snow, and a ninja outfit halves noise, both exactly', () => {
    const at = new Position({ blue: [{ x: 5, y: 5, gear: ['ninjaOutfit', 'snowshoes'] }], floor: [{ x: 7, y: 5 }] });
    expect(costOf(at.state, move(6, 5))).toEqual({ endurance: 2.5, junk: 0, noise: 0.5 });
    at.act(move(6, 5), move(7, 5), move(8, 5));
    expect(at.unit(1)).toMatchObject({ endurance: 100 - 2.5 - 5 - 2.5, noise: 1.5 });
    expect(() => costOf(at.state, move(6, 5, 9))).toThrow('the view has no survivor 9');
  });
});

describe('a turn', () => {
  test('allows each survivor 4 moves, 3 actions and 10 transfers, in any order', () => {
    const at = new Position({
      blue: [
        { x: 5, y: 5, junk: 5, food: 1, gear: ['megaphone'] },
        { x: 0, y: 0 },
      ],
      walls: [{ x: 5, y: 4 }],
    });
    at.act(attack(5, 4), move(6, 5), move(5, 5), barricade(5, 4), move(6, 5), use('megaphone'), move(5, 5));
    for (let pair = 0; pair < 5; pair++) at.act(drop('food'), pickUp('food'));
    expect(at.refusal(move(6, 5))).toBe('survivor 1 has no moves left this turn');
    expect(at.refusal(attack(5, 4))).toBe('survivor 1 has no attacks, barricades, uses or radio calls left this turn');
    expect(at.refusal(drop('food'))).toBe('survivor 1 has no pick-ups or drops left this turn');
    expect(winter.legal(at.state, 0)).toEqual([move(1, 0, 2), move(0, 1, 2), { type: 'end' }]);
  });

  test("allowances follow the settings, and come back with silence at the start of the owner's turn", () => {
    const at = new Position({ settings: { movesPerTurn: 1, actionsPerTurn: 7, transfersPerTurn: 2 } });
    at.act(move(6, 5), { type: 'end' });
    expect(at.unit(1)).toMatchObject({ noise: 1, movesLeft: 0 });
    at.endTurns();
    expect(at.unit(1)).toMatchObject({ noise: 0, movesLeft: 1, actionsLeft: 7, transfersLeft: 2, acted: false });
    expect(winter.status(at.state)).toEqual({ turn: 3, toAct: [0] });
  });

  test('endurance goes to 100 in the own base, and up by 10 after an idle turn', () => {
    const at = new Position({
      blue: [
        { x: 5, y: 5, endurance: 20 },
        { x: 10, y: 5, endurance: 20 },
        { x: 12, y: 5, endurance: 20 },
        { x: 14, y: 5, endurance: 97.5 },
        { x: 30, y: 5, endurance: 20 },
      ],
      flags: [
        { x: 7, y: 6 },
        { seat: 1, x: 30, y: 5 },
      ],
    });
    at.act(move(6, 5), move(11, 5, 2));
    const recoveries = at.endTurns(2).filter(({ type }) => type === 'recover');
    expect([1, 2, 3, 4, 5].map((id) => at.unit(id).endurance)).toEqual([100, 15, 30, 100, 30]);
    expect(recoveries.map(({ unit, by }) => `${unit} ${by}`)).toEqual(['1 base', '3 rest', '4 rest', '5 rest']);
  });

  test('only the seat to act may act, and only with its own survivors', () => {
    const at = new Position();
    expect(winter.check(at.state, 1, { type: 'end' })).toBe("it is not Orange's turn");
    expect(at.refusal(move(38, 19, 21))).toBe('you have no survivor 21; yours are 1');
  });
});

describe('the end', () => {
  const flags = [
    { x: 5, y: 5 },
    { seat: 1, x: 30, y: 5 },
  ];
  const stores = (blue, orange) => [
    { x: 4, y: 4, food: blue },
    { x: 31, y: 6, food: orange },
  ];

  test('200 food in the base wins at once, and 199 does not', () => {
    const at = new Position({ blue: [{ x: 5, y: 5, food: 2 }], flags, piles: stores(198, 7) });
    at.act(drop('food', 1));
    expect(at.state.ending).toBeNull();
    at.act(drop('food', 1));
    expect(winter.status(at.state)).toEqual({
      ranks: [1, 2],
      scores: [200, 7],
      reason: 'Blue stored enough food for the winter',
    });
    expect(game.endedBy(at.state)).toBe('enough food');
    expect(winter.check(at.state, 0, { type: 'end' })).toBe('the match is over');
  });

  test('killing the last enemy wins, whatever the food', () => {
    const at = new Position({ orange: [{ x: 6, y: 5, health: 2 }], flags, piles: stores(1, 150) });
    at.act(attack(6, 5));
    expect(at.state.ending).toEqual({ winner: 0, by: 'extermination', tiebreak: null });
    expect(winter.status(at.state).reason).toBe('Orange lost its last survivor');
  });

  test('if the zombies wipe out both seats after one turn, the tiebreaks decide', () => {
    const at = new Position({
      blue: [{ x: 10, y: 1, health: 3 }],
      orange: [{ x: 10, y: 10, health: 3 }],
      zombies: [
        { x: 11, y: 1 },
        { x: 11, y: 10 },
      ],
      flags,
      piles: stores(1, 2),
    });
    at.endTurns();
    expect(at.state.ending).toEqual({ winner: 1, by: 'extermination', tiebreak: 'food' });
    expect(winter.status(at.state).reason).toBe(
      'both seats lost their last survivors together, and Orange had more food',
    );
  });

  const twoBlues = [
    { x: 5, y: 5 },
    { x: 6, y: 5 },
  ];
  test.each([
    [{ piles: stores(3, 4) }, 1, 'food', 'Orange had more food'],
    [{}, 0, 'survivors', 'Blue had more survivors'],
    [{ settings: { survivorTiebreak: 'fewest' } }, 1, 'survivors', 'Orange had fewer survivors'],
  ])("after Orange's 200th turn, %j is decided for seat %i by %s", (plan, winner, tiebreak, reason) => {
    const at = new Position({ blue: twoBlues, flags, turn: 399, ...plan });
    at.endTurns();
    expect(at.state.ending).toBeNull();
    at.endTurns();
    expect(at.state).toMatchObject({ turn: 400, toAct: null, ending: { winner, by: 'round-limit', tiebreak } });
    expect(winter.status(at.state).reason).toBe(`at the round limit ${reason}`);
  });

  test('the coin is fair', () => {
    let orangeWins = 0;
    for (let seed = 0; seed < 2000; seed++) {
      const at = new Position({ turn: 2, settings: { roundLimit: 1 } }, seed);
      at.endTurns();
      expect(at.state.ending.tiebreak).toBe('coin');
      orangeWins += at.state.ending.winner;
    }
    expect(Math.abs(orangeWins - 1000)).toBeLessThan(70);
  });

  test('a forfeit loses, and cannot undo a result', () => {
    const { state } = new Position();
    winter.forfeit(state, 0);
    winter.forfeit(state, 1);
    expect(winter.status(state)).toMatchObject({ ranks: [2, 1], reason: 'Blue forfeited' });
  });

  test('with foodPerExtraSurvivor, each survivor past 10 raises the need, and a death lowers it', () => {
    const blue = Array.from({ length: 12 }, (_, x) => ({ x, y: 10, health: 3 }));
    const plan = { blue, flags, piles: stores(215, 1), zombies: [{ x: 0, y: 11 }] };
    expect(new Position(plan).state.foodNeeded).toEqual([200, 200]);
    const at = new Position({ ...plan, settings: { foodPerExtraSurvivor: 15 } });
    at.act(move(11, 9, 12));
    expect(at.state).toMatchObject({ foodNeeded: [230, 200], ending: null });
    at.endTurns();
    expect(at.state).toMatchObject({ foodNeeded: [215, 200], ending: { winner: 0, by: 'food' } });
  });
});
