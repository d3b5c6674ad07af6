import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { gearNames, mirror, predictZombies, readingOrder, tileOf, winter } from './index.ts';
import { Position } from './staging.ts';
import { square } from './tiles.ts';

const zombies = [{ x: 10, y: 10 }];
const first = (plan) => predictZombies(new Position({ zombies, ...plan }).state)[0];

describe('hearing', () => {
  test.each([
    [{ x: 10, y: 0, noise: 0.5 }, 1],
    [{ x: 11, y: 0, noise: 19.5 }, null],
    [{ x: 39, y: 0, noise: 20 }, 1],
    [{ x: 10, y: 8, noise: 0 }, null],
  ])('a zombie at (10, 10) and a survivor %j give the target %s', (survivor, target) => {
    const step = first({ blue: [survivor] });
    expect(step).toMatchObject({ target, to: { x: 10, y: target ? 9 : 10 } });
  });

  test('earshot is a setting', () => {
    expect(first({ blue: [{ x: 10, y: 6, noise: 4 }], settings: { earshot: 3 } }).target).toBeNull();
  });

  test('the largest noise² / distance wins, of either seat', () => {
    const near = [{ x: 10, y: 8, noise: 3 }];
    expect(first({ blue: near, orange: [{ x: 17, y: 10, noise: 6 }] }).target).toBe(21);
    expect(first({ blue: near, orange: [{ x: 19, y: 10, noise: 6 }] }).target).toBe(1);
  });

  test('an exact tie goes to the nearer, then to the seat that just moved, then by its reading order', () => {
    expect(first({ blue: [{ x: 19, y: 10, noise: 1.5 }], orange: [{ x: 10, y: 14, noise: 1 }] }).target).toBe(21);
    const rivals = { blue: [{ x: 10, y: 14, noise: 1 }], orange: [{ x: 10, y: 6, noise: 1 }] };
    expect([first(rivals).target, first({ ...rivals, turn: 2 }).target]).toEqual([1, 21]);
    const blue = [
      { x: 14, y: 10, noise: 1 },
      { x: 6, y: 10, noise: 1 },
    ];
    expect([first({ blue }).target, first({ blue, turn: 2 }).target]).toEqual([2, 1]);
  });

  test.each([
    [[5, 1], 1],
    [[1, 5], 21],
    [[5, 5], 21],
  ])('with zombiesChaseLeader and scores of %j, the target is %i', ([blueFood, orangeFood], target) => {
    const step = first({
      blue: [{ x: 10, y: 4, noise: 1 }],
      orange: [{ x: 10, y: 13, noise: 9 }],
      flags: [
        { x: 1, y: 1 },
        { seat: 1, x: 30, y: 1 },
      ],
      piles: [
        { x: 1, y: 1, food: blueFood },
        { x: 30, y: 1, food: orangeFood },
      ],
      settings: { zombiesChaseLeader: true },
    });
    expect(step.target).toBe(target);
  });
});

describe('stepping', () => {
  const blue = [{ x: 13, y: 13, noise: 1 }];

  test('goes vertically first, else horizontally, else nowhere', () => {
    expect(first({ blue }).to).toEqual({ x: 10, y: 11 });
    expect(first({ blue, walls: [{ x: 10, y: 11 }] }).to).toEqual({ x: 11, y: 10 });
    expect(first({ blue, walls: [{ x: 10, y: 11 }], orange: [{ x: 11, y: 10 }] }).to).toEqual({ x: 10, y: 10 });
  });

  test('never goes around a wall, or breaks it', () => {
    const at = new Position({ blue: [{ x: 13, y: 10, noise: 1 }], zombies, walls: [{ x: 11, y: 10 }] });
    expect(at.endTurns()).toEqual([{ type: 'end', seat: 0 }]);
  });

  test("happens after each seat's turn, and noise lasts until its maker's next", () => {
    const at = new Position({ blue: [{ x: 10, y: 2, noise: 1 }], zombies });
    const rows = [1, 2, 3].map(() => at.endTurns() && at.unit(41).y);
    expect(rows).toEqual([9, 8, 8]);
  });

  test('takes turns in the reading order of the seat that just moved', () => {
    const plan = {
      blue: [{ x: 18, y: 10, noise: 1 }],
      zombies: [
        { x: 10, y: 10 },
        { x: 11, y: 10 },
      ],
    };
    const columns = (turn) => predictZombies(new Position({ ...plan, turn }).state).map(({ id, to }) => [id, to.x]);
    expect(columns(1)).toEqual([
      [41, 10],
      [42, 12],
    ]);
    expect(columns(2)).toEqual([
      [42, 12],
      [41, 11],
    ]);
  });

  test('leads into fire, and a zombie that dies there hits nobody', () => {
    const at = new Position({
      blue: [{ x: 10, y: 8, noise: 1 }],
      zombies: [{ x: 10, y: 10, health: 4 }],
      fires: [{ x: 10, y: 9 }],
    });
    expect(at.endTurns().map(({ type }) => type)).toEqual(['end', 'move', 'hurt', 'death']);
    expect(at.unit(1).health).toBe(10);
  });
});

describe('hitting', () => {
  test.each([
    [[], 7],
    [['machete'], 5],
    [['huntingRifle', 'pistol', 'shotgun'], 7],
  ])('after its step, a zombie with %j leaves a survivor at %i', (gear, health) => {
    const at = new Position({ blue: [{ x: 10, y: 8, noise: 1 }], zombies: [{ x: 10, y: 10, gear }] });
    at.endTurns();
    expect(at.unit(1).health).toBe(health);
  });

  test('it hits one neighbour, the loudest, and silence is no shield', () => {
    expect(first({ blue: [{ x: 10, y: 9, noise: 1 }], orange: [{ x: 11, y: 10, noise: 2 }] }).victim).toBe(21);
    expect(first({ blue: [{ x: 10, y: 9 }] })).toMatchObject({ target: null, victim: 1 });
    expect(first({ blue: [{ x: 11, y: 9 }] }).victim).toBeNull();
  });

  test('one that has just risen waits for the next turn', () => {
    const at = new Position({
      blue: [
        { x: 10, y: 11, health: 3 },
        { x: 10, y: 12 },
      ],
      zombies,
    });
    at.endTurns();
    expect(at.unit(2).health).toBe(10);
    at.endTurns();
    expect(at.unit(2).health).toBe(7);
  });
});

/** A crowd around the middle of the map, full of ties. */
function crowd(seed) {
  const chance = fastChance(seed);
  const tiles = chance.shuffle(square({ x: 19, y: 9 }, 3));
  const some = (count, more = () => ({})) => tiles.splice(0, count).map((tile) => ({ ...tile, ...more() }));
  const survivor = () => ({
    noise: chance.pick([0, 1, 1, 2]),
    health: 1 + chance.int(10),
    junk: 5,
    gear: [chance.pick(gearNames)],
    food: 1,
  });
  const [blue, orange] = [some(5, survivor), some(5, survivor)];
  return {
    blue,
    orange: [{ ...orange[0], hasFlag: true }, ...orange.slice(1)],
    zombies: some(7, () => ({ health: 1 + chance.int(10) })),
    walls: some(4),
    fires: some(2),
    radios: [tileOf(blue[0]), tileOf(orange[1])],
    flags: [tileOf(blue[1])],
    settings: { zombiesChaseLeader: chance.int(2) === 0 },
  };
}

/** The state as it would be on the other half with the seats swapped. Units keep their ids. */
function reflected(state) {
  const flip = (things) =>
    things.map((thing) => ({ ...thing, ...mirror(thing), ...('seat' in thing && { seat: 1 - thing.seat }) }));
  const byTile = (things) => flip(things).sort((a, b) => readingOrder(a, b));
  return structuredClone({
    ...state,
    toAct: state.toAct === null ? null : 1 - state.toAct,
    terrain: state.terrain.map((row) => [...row].reverse().join('')),
    ...Object.fromEntries(['walls', 'piles', 'radios', 'fires'].map((list) => [list, byTile(state[list])])),
    ...Object.fromEntries(['food', 'foodNeeded', 'founded'].map((pair) => [pair, state[pair].toReversed()])),
    flags: flip(state.flags).reverse(),
    survivors: flip(state.survivors),
    zombies: flip(state.zombies),
    ending: state.ending && { ...state.ending, winner: 1 - state.ending.winner },
  });
}

test('a mirrored position with the seats swapped has the mirrored outcome', () => {
  const mirrored = (seed) => {
    const [{ state }, chance] = [new Position(crowd(seed)), fastChance(seed)];
    const twin = reflected(state);
    for (let count = 0; count < 12 && !state.ending; count++) {
      const legal = winter.legal(state, state.toAct);
      const action =
        count % 3 === 0 ? { type: 'end' } : (legal.find(({ type }) => type === 'radio') ?? chance.pick(legal));
      const image = {
        ...action,
        ...(action.to && { to: mirror(action.to) }),
        ...(action.at && { at: mirror(action.at) }),
      };
      expect(winter.legal(twin, twin.toAct)).toHaveLength(legal.length);
      winter.apply(state, state.toAct, action, chance);
      winter.apply(twin, twin.toAct, image, chance);
      if (state.ending?.tiebreak !== 'coin') expect(twin).toEqual(reflected(state));
    }
  };
  fc.assert(fc.property(fc.nat(), mirrored), { seed: 1, numRuns: 50 });
});

test('the prediction is what happens, and leaves the view as it was', () => {
  const exact = (seed) => {
    const at = new Position(crowd(seed));
    const view = winter.view(at.state, 0);
    const steps = predictZombies(view);
    expect(view).toEqual(winter.view(at.state, 0));
    const events = at.endTurns();
    const of = (wanted) => events.filter(({ type }) => type === wanted);
    const moved = steps.filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
    expect(of('move')).toMatchObject(moved.map(({ id, from, to }) => ({ unit: id, from, to })));
    const bitten = of('hurt').filter(({ cause }) => cause === 'zombie');
    expect(bitten.map(({ unit }) => unit)).toEqual(steps.flatMap(({ victim }) => victim ?? []));
  };
  fc.assert(fc.property(fc.nat(), exact), { seed: 1, numRuns: 100 });
});
