import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { carryLimit, costOf, defaults, gearNames, roomFor, weightCarried, weightOf, winter } from './index.ts';
import { attack, drop, Position, pickUp } from './staging.ts';

const over = (pile, survivor = {}, settings = {}) =>
  new Position({ blue: [{ x: 5, y: 5, ...survivor }], piles: pile ? [{ x: 5, y: 5, ...pile }] : [], settings });

describe('picking up and dropping', () => {
  test('a stack is one thing: 2 noise up, 1 down, and no endurance', () => {
    const at = over({ food: 7 });
    at.act(pickUp('food'));
    expect(at.unit(1)).toMatchObject({ food: 7, noise: 2, transfersLeft: 9, endurance: 100 });
    expect(at.state.piles).toEqual([]);
    at.act(drop('food'));
    expect(at.unit(1)).toMatchObject({ food: 0, noise: 3, transfersLeft: 8, endurance: 100 });
    expect(at.state.piles).toEqual([{ x: 5, y: 5, food: 7, junk: 0, gear: [] }]);
  });

  test('a count takes part of a stack, and without one a pick-up takes what fits', () => {
    const at = over({ food: 20, junk: 5 }, { gear: ['shotgun'] });
    at.act(pickUp('junk', 3), drop('junk', 1), pickUp('food'));
    expect(at.unit(1)).toMatchObject({ food: 6, junk: 2 });
    expect(at.state.piles).toMatchObject([{ food: 14, junk: 3 }]);
  });

  test('"all" takes a backpack, food, other gear and junk, and pays for each thing', () => {
    const at = over({ food: 15, junk: 9, gear: ['backpack', 'huntingRifle', 'shotgun'] });
    expect(costOf(at.state, pickUp('all')).noise).toBe(8);
    expect(at.act(pickUp('all')).map(({ item, count }) => `${count} ${item}`)).toEqual([
      '1 backpack',
      '15 food',
      '1 huntingRifle',
      '1 junk',
    ]);
    expect(at.unit(1)).toMatchObject({ noise: 8, transfersLeft: 6 });
    expect(at.refusal(pickUp('all'))).toBe(
      'there is nothing on (5, 5) that fits: survivor 1 carries a weight of 20 out of 20',
    );
  });

  test('"all" stops with the allowance', () => {
    const at = over({ food: 1, junk: 1, gear: ['pistol'] }, { transfersLeft: 2 });
    at.act(pickUp('all'));
    expect(at.unit(1)).toMatchObject({ food: 1, gear: ['pistol'], junk: 0, transfersLeft: 0 });
  });

  test('refusals give the numbers', () => {
    const at = over({ food: 5, gear: ['huntingRifle'] }, { food: 8 });
    expect(at.refusal(pickUp('junk'))).toBe('there is no junk on (5, 5)');
    expect(at.refusal(pickUp('food', 6))).toBe('there is only 5 food on (5, 5), not 6');
    expect(at.refusal(pickUp('food', 3))).toBe(
      'survivor 1 carries a weight of 8 out of 10, and has no room for 3 food',
    );
    expect(at.refusal(pickUp('huntingRifle'))).toMatch('no room for the hunting rifle');
    expect(at.refusal(pickUp('huntingRifle', 1))).toBe('"count" is only for food and junk: leave it out');
    expect(at.refusal(drop('food', 9))).toBe('survivor 1 carries only 8 food, not 9');
    expect(at.refusal(drop('pistol'))).toBe('survivor 1 carries no pistol');
  });

  test.each(gearNames)('the weight of %s is a setting', (gear) => {
    const settings = { ...defaults, [`${gear}Weight`]: 5 };
    expect(weightOf(gear, settings)).toBe(5);
    expect(weightCarried({ food: 2, junk: 1, gear: [gear, gear] }, settings)).toBe(13);
  });
});

describe('the backpack', () => {
  test('doubles the limit, once, and can be taken with full hands', () => {
    const at = over({ food: 20, gear: ['backpack', 'backpack'] }, { food: 10 });
    at.act(pickUp('backpack'), pickUp('backpack'));
    expect([carryLimit(at.unit(1)), roomFor(at.unit(1), 'food', defaults)]).toEqual([20, 8]);
  });

  test('the last one stays on until the rest fits without it', () => {
    const at = over(undefined, { food: 11, gear: ['backpack', 'backpack'] });
    at.act(drop('backpack'));
    expect(at.refusal(drop('backpack'))).toBe(
      'without its backpack survivor 1 would carry a weight of 11, and the limit is 10',
    );
    at.act(drop('food', 1), drop('backpack'));
    expect(at.unit(1)).toMatchObject({ food: 10, gear: [] });
  });
});

describe('the metal detector', () => {
  test('doubles junk picked up, which needs the room, and halves junk dropped', () => {
    const at = over({ junk: 9 }, { gear: ['metalDetector'] });
    expect(at.refusal(pickUp('junk', 5))).toMatch('no room for 5 junk, doubled by its metal detector');
    expect(at.act(pickUp('junk'), drop('junk', 5))).toMatchObject([
      { type: 'pickUp', count: 4, junkGained: 4 },
      { type: 'drop', count: 2, junkLost: 3 },
    ]);
    expect([at.unit(1).junk, at.state.piles[0].junk]).toEqual([3, 7]);
  });

  test('dropping the last one halves the junk carried', () => {
    const at = over(undefined, { junk: 7, gear: ['metalDetector', 'metalDetector'] });
    expect(at.act(drop('metalDetector'), drop('metalDetector')).map(({ junkLost }) => junkLost)).toEqual([0, 4]);
    expect(at.unit(1).junk).toBe(3);
  });

  test('half of the junk falls with a dead carrier', () => {
    const at = new Position({ orange: [{ x: 6, y: 5, health: 1, junk: 7, gear: ['metalDetector'] }] });
    at.act(attack(6, 5));
    expect(at.state.piles).toMatchObject([{ junk: 3 }]);
  });
});

describe('whatever is picked up, dropped, handed over or left by the dead', () => {
  const yard = [5, 6, 7].flatMap((x) => [5, 6].map((y) => ({ x, y })));
  const inYard = ({ x, y }) => x >= 5 && x <= 7 && y >= 5 && y <= 6;

  /** Plays in a small yard, where four frail survivors keep meeting, and calls `inspect` after each action. */
  function scuffle(gear, inspect) {
    const kinds = new Set();
    const choices = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 150, maxLength: 150 });
    const play = (picks, backpackWeight) => {
      const frail = (tiles) => [...tiles.map((tile) => ({ ...tile, health: 6 })), { x: 30 + tiles[0].x, y: 19 }];
      const at = new Position({
        blue: frail([yard[0], yard[1]]),
        orange: frail([yard[4], yard[5]]),
        piles: yard.map((tile, index) => ({ ...tile, food: 6, junk: 7, gear: index % 2 ? gear : ['radiationSuit'] })),
        settings: { movesPerTurn: 10, transfersPerTurn: 20, backpackWeight },
      });
      for (const [kindPick, pick] of picks) {
        const legal = winter
          .legal(at.state, at.state.toAct)
          .filter((action) => action.type !== 'barricade' && (!action.to || inYard(action.to)));
        // A kind is chosen first, or the many counts of each stack would crowd out all else.
        const open = [...new Set(legal.map(kindOf))];
        const group = legal.filter((action) => kindOf(action) === open[kindPick % open.length]);
        const before = winter.clone(at.state);
        for (const event of at.act(group[pick % group.length])) kinds.add(kindOf(event));
        inspect(at.state, before);
      }
    };
    fc.assert(fc.property(choices, fc.nat(5), play), { seed: 1, numRuns: 25 });
    return [...kinds];
  }
  const kindOf = ({ type, item }) => (item ? `${type} ${item}` : type);

  test('no junk comes from nothing', () => {
    const sum = (things, measure) => things.reduce((total, thing) => total + measure(thing), 0);
    // The most junk that could be put on the ground. If no action raises it, no sequence of actions does.
    const worth = ({ piles, survivors }) =>
      sum(piles, ({ junk }) => junk) +
      sum(survivors, ({ junk, gear }) => (gear.includes('metalDetector') ? junk / 2 : junk));
    const kinds = scuffle(['metalDetector'], (now, before) => expect(worth(now)).toBeLessThanOrEqual(worth(before)));
    expect(kinds).toEqual(expect.arrayContaining(['pickUp metalDetector', 'drop metalDetector', 'drop junk', 'death']));
  });

  test('no survivor is ever over its limit', () => {
    const kinds = scuffle(['backpack', 'metalDetector'], ({ survivors, settings }) => {
      for (const { food, junk, gear } of survivors) {
        const weight = gear.reduce((total, piece) => total + settings[`${piece}Weight`], food + junk);
        expect(weight).toBeLessThanOrEqual(gear.includes('backpack') ? 20 : 10);
      }
    });
    expect(kinds).toEqual(expect.arrayContaining(['pickUp backpack', 'drop backpack', 'pickUp food']));
  });
});
