import { describe, expect, test } from 'vitest';
import { baseTiles, foodInBase, inBase, mayPlant, terrainAt, wallAt } from './index.ts';
import { drop, move, Position, pickUp } from './staging.ts';
import { square } from './tiles.ts';

const carrier = [{ x: 5, y: 5, hasFlag: true }];

/** The 5 x 5 around (5, 5). */
function picture({ state }) {
  const marks = square({ x: 5, y: 5 }, 2).map((tile) => (wallAt(state, tile) ? '#' : state.terrain[tile.y][tile.x]));
  return marks.join('').match(/.{5}/g);
}

describe('the flag', () => {
  test('makes a base of the 3 x 3 around it, whose food is the score', () => {
    const at = new Position({
      blue: carrier,
      piles: [
        { x: 4, y: 4, food: 3 },
        { x: 6, y: 5, food: 4 },
        { x: 7, y: 5, food: 9 },
      ],
    });
    expect(baseTiles(at.state, 0)).toEqual([]);
    expect(at.act(drop('flag')).at(-1)).toEqual({ type: 'score', seat: 0, food: 7, change: 7 });
    expect(at.unit(1)).toMatchObject({ hasFlag: false, noise: 1, transfersLeft: 9 });
    expect(baseTiles(at.state, 0)).toHaveLength(9);
    expect([inBase(at.state, 0, { x: 6, y: 6 }), inBase(at.state, 0, { x: 7, y: 5 })]).toEqual([true, false]);
    expect([foodInBase(at.state, 0), at.state.food]).toEqual([7, [7, 0]]);
  });

  test('a first drop on snow raises a fort of 50-health walls, with a door in each side', () => {
    const at = new Position({ blue: carrier });
    const [, fort] = at.act(drop('flag'));
    expect(picture(at)).toEqual(['##.##', '#___#', '.___.', '#___#', '##.##']);
    expect(at.state.walls).toEqual(fort.walls.map((tile) => ({ ...tile, health: 50 })));
  });

  test("the fort skips what is occupied, and the other seat's base", () => {
    const at = new Position({
      blue: carrier,
      zombies: [{ x: 3, y: 3 }],
      piles: [{ x: 4, y: 3, junk: 1 }],
      radios: [{ x: 3, y: 4 }],
      walls: [{ x: 3, y: 7, health: 5 }],
      flags: [{ seat: 1, x: 8, y: 5 }],
    });
    at.act(drop('flag'));
    expect(picture(at)).toEqual(['...##', '.___.', '.___.', '#___.', '##.##']);
    expect(wallAt(at.state, { x: 3, y: 7 }).health).toBe(5);
  });

  test("the map's edge cuts a base and its fort", () => {
    const at = new Position({ blue: [{ x: 0, y: 0, hasFlag: true }] });
    at.act(drop('flag'));
    expect([baseTiles(at.state, 0).length, at.state.walls.length]).toEqual([4, 3]);
  });

  test('a first drop indoors raises no fort, and nor does a later one on snow', () => {
    const at = new Position({ blue: carrier, floor: [{ x: 5, y: 5 }] });
    at.act(drop('flag'), pickUp('flag'), move(6, 5), drop('flag'));
    expect(at.state).toMatchObject({ walls: [], flags: [{ x: 6, y: 5, planted: true }], founded: [true, false] });
    expect(terrainAt(at.state, { x: 6, y: 5 })).toBe('snow');
  });

  test('picking it up gives up the base, and "all" leaves it alone', () => {
    const at = new Position({
      flags: [{ x: 5, y: 5 }],
      piles: [
        { x: 5, y: 5, junk: 1 },
        { x: 4, y: 5, food: 30 },
      ],
    });
    at.act(pickUp('all'));
    expect(at.state.food).toEqual([30, 0]);
    at.act(pickUp('flag'));
    expect(at.state).toMatchObject({ food: [0, 0], flags: [] });
    expect(at.unit(1).hasFlag).toBe(true);
  });

  test('anyone may steal food, but only its own seat may take a flag', () => {
    const at = new Position({ flags: [{ seat: 1, x: 5, y: 5 }], piles: [{ x: 5, y: 5, food: 30 }] });
    expect(at.refusal(pickUp('flag'))).toBe('there is no flag of yours on (5, 5)');
    expect(at.act(pickUp('food')).at(-1)).toEqual({ type: 'score', seat: 1, food: 20, change: -10 });
  });

  test.each([
    [{ x: 7, y: 7, planted: true }, false],
    [{ x: 8, y: 7, planted: true }, true],
    [{ x: 6, y: 6, planted: false }, false],
    [{ x: 7, y: 5, planted: false }, true],
  ])('with the other flag at %j, planting on (5, 5) is allowed: %s', (flag, allowed) => {
    const at = new Position({ blue: carrier, flags: [{ seat: 1, ...flag }] });
    expect(mayPlant(at.state, 0, { x: 5, y: 5 })).toBe(allowed);
    expect(at.refusal(drop('flag')) === undefined).toBe(allowed);
  });
});

describe('a radio', () => {
  const call = { type: 'radio', unit: 1 };
  const radios = [{ x: 5, y: 5 }];

  test('brings a recruit to the flag for 50 noise, then rests for 20 turns', () => {
    const at = new Position({ radios, flags: [{ x: 15, y: 9 }] });
    expect(at.act(call)).toEqual([
      { type: 'radio', unit: 1, seat: 0, at: { x: 5, y: 5 }, readyOn: 21 },
      { type: 'recruit', unit: 100, seat: 0, at: { x: 15, y: 9 } },
    ]);
    expect(at.unit(1)).toMatchObject({ noise: 50, actionsLeft: 2, endurance: 100 });
    expect(at.unit(100)).toMatchObject({ health: 10, endurance: 100, gear: [], movesLeft: 4 });
    at.endTurns(18);
    expect(at.refusal(call)).toBe('this radio works again on turn 21, and it is turn 19');
    at.endTurns(2);
    expect(at.refusal(call)).toBeUndefined();
  });

  test('the recruit takes the nearest free tile that is not on fire', () => {
    const at = new Position({
      radios,
      flags: [{ x: 5, y: 5 }],
      walls: [{ x: 5, y: 4 }],
      fires: [{ x: 4, y: 5 }],
      settings: { radioCooldown: 2 },
    });
    expect(at.act(call)).toMatchObject([{ readyOn: 3 }, { at: { x: 6, y: 5 } }]);
  });

  test('on a map with no free tile, the call fails', () => {
    const walls = square({ x: 0, y: 0 }, 40).slice(2);
    const at = new Position({
      blue: [{ x: 0, y: 0 }],
      orange: [{ x: 1, y: 0 }],
      radios: [{ x: 0, y: 0 }],
      flags: [{ x: 0, y: 0 }],
      walls,
    });
    expect(at.act(call).at(-1)).toMatchObject({ type: 'fail', why: 'no-room' });
    expect(at.state.survivors).toHaveLength(2);
  });

  test('needs a survivor on it, and a base', () => {
    expect(new Position().refusal(call)).toBe('there is no radio on (5, 5), where survivor 1 stands');
    const fallen = new Position({ radios, flags: [{ x: 9, y: 9, planted: false }] });
    expect(fallen.refusal(call)).toBe('a recruit needs a base: drop your flag first');
  });
});
