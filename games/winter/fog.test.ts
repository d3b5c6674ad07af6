import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { alter } from '../kit/samples.ts';
import { recount } from './bases.ts';
import { setTerrain } from './contents.ts';
import {
  canSee,
  distance,
  gearNames,
  inBase,
  readingOrder,
  remember,
  sameTile,
  terrainAt,
  tileOf,
  winter,
} from './index.ts';
import { Action } from './schema.ts';
import { attack, drop, move, Position } from './staging.ts';
import { square } from './tiles.ts';

const settings = { fogOfWar: true };
const typesHeard = (at) => [0, 1].map((seat) => at.heardBy(seat).map(({ type }) => type));

describe('a view in fog', () => {
  const plan = {
    settings,
    orange: [
      { x: 11, y: 5 },
      { x: 30, y: 5 },
    ],
    zombies: [
      { x: 8, y: 8 },
      { x: 9, y: 8 },
    ],
    walls: [
      { x: 6, y: 5 },
      { x: 12, y: 5 },
    ],
    piles: [
      { x: 20, y: 15, food: 7 },
      { x: 30, y: 5, food: 9 },
    ],
    flags: [
      { x: 20, y: 15 },
      { seat: 1, x: 30, y: 5 },
    ],
  };

  test("has the tiles within 6, walls or not, with the seat's own score and flag", () => {
    const view = winter.view(new Position(plan).state, 0);
    expect(view.terrain[5]).toBe('.'.repeat(12) + '?'.repeat(28));
    expect(view.terrain[11]).toBe(`?????.${'?'.repeat(34)}`);
    expect(view).toMatchObject({
      survivors: [{ id: 1 }, { id: 21 }],
      zombies: [{ id: 41 }],
      walls: [{ x: 6 }],
      piles: [],
      flags: [{ seat: 0 }],
      food: [7, null],
      foodNeeded: [200, null],
      founded: [true, null],
      nextId: null,
    });
  });

  test('shows a spectator nothing, and the referee everything', () => {
    const { state } = new Position(plan);
    const view = winter.view(state, 'spectator');
    expect(view.terrain.join('')).toBe('?'.repeat(800));
    expect(view).toMatchObject({ survivors: [], zombies: [], walls: [], piles: [], flags: [], food: [null, null] });
    expect(state).toMatchObject(winter.view(state, 'referee'));
  });

  test('remember fills the fog with old ground, but with no old units', () => {
    const at = new Position({ ...plan, fires: [{ x: 10, y: 4, lastTurn: 1 }] });
    const memory = remember(undefined, winter.view(at.state, 0));
    at.act(move(4, 5), move(3, 5), move(2, 5), move(1, 5));
    at.state.walls[0].health = 3;
    const map = remember(memory, winter.view(at.state, 0));
    expect(map.terrain[5]).toBe(memory.terrain[5]);
    expect(map).toMatchObject({ walls: [{ health: 3 }], fires: [{ x: 10 }], zombies: [], survivors: [{ x: 1 }] });
    at.endTurns();
    expect(remember(map, winter.view(at.state, 0)).fires).toEqual([]);
  });

  test("a recruit's id tells nothing of how many units there have been", () => {
    const recruit = (seed) =>
      new Position({ ...plan, radios: [{ x: 5, y: 5 }] }, seed).act({ type: 'radio', unit: 1 })[1].unit;
    expect(new Set([1, 2, 3, 4, 5].map(recruit)).size).toBe(5);
  });
});

describe('events in fog', () => {
  const sniper = { x: 5, y: 5, gear: ['huntingRifle'], junk: 5 };
  const plan = {
    settings: { ...settings, sight: 4 },
    blue: [sniper, { x: 19, y: 5 }],
    orange: [
      { x: 15, y: 5 },
      { x: 39, y: 19 },
    ],
  };

  test('a survivor shot from the fog learns the damage, not the shooter, and the log has each event once', () => {
    const at = new Position(plan);
    at.act(attack(15, 5, 'huntingRifle'));
    expect(typesHeard(at)).toEqual([
      ['attack', 'hurt', 'death'],
      ['hurt', 'death'],
    ]);
    expect(at.heardBy(1)[0]).toEqual({
      type: 'hurt',
      unit: 21,
      seat: 1,
      at: { x: 15, y: 5 },
      cause: 'shot',
      damage: 10,
      health: 0,
    });
    expect(at.log).toHaveLength(3);
  });

  test('a wall that nobody sees makes a legal shot fail, at its full cost', () => {
    const at = new Position({ ...plan, walls: [{ x: 10, y: 5 }] });
    expect(at.act(attack(15, 5, 'huntingRifle')).at(-1)).toEqual({
      type: 'fail',
      unit: 1,
      seat: 0,
      at: { x: 5, y: 5 },
      why: 'hidden-wall',
    });
    expect(typesHeard(at)).toEqual([['attack', 'fail'], []]);
    expect([at.unit(1).junk, at.unit(21).health]).toEqual([0, 10]);
  });

  test('nobody can aim into the fog', () => {
    expect(new Position({ ...plan, blue: [sniper] }).refusal(attack(15, 5, 'huntingRifle'))).toBe(
      'you cannot see (15, 5)',
    );
  });

  test('a fort is told only to a seat that sees its whole ring, and a score only to its own', () => {
    const at = new Position({
      settings,
      blue: [{ x: 5, y: 5, hasFlag: true }],
      orange: [{ x: 9, y: 5 }],
      piles: [{ x: 5, y: 5, food: 1 }],
    });
    at.act(drop('flag'), { type: 'end' });
    expect(typesHeard(at)).toEqual([
      ['drop', 'fort', 'score', 'end'],
      ['drop', 'end'],
    ]);
  });
});

/** Well-armed survivors among zombies, walls and piles, close enough that much happens at the edge of sight. */
function skirmish(chance) {
  const tiles = chance.shuffle(square({ x: 19, y: 9 }, 8));
  const some = (count, more = () => ({})) => tiles.splice(0, count).map((tile) => ({ ...tile, ...more() }));
  const survivor = () => ({
    health: 1 + chance.int(10),
    junk: 5,
    food: 1,
    gear: ['backpack', chance.pick(gearNames), 'huntingRifle'].sort(),
  });
  const [blue, orange] = [some(4, survivor), some(4, survivor)];
  blue[0].hasFlag = orange[0].hasFlag = true;
  return new Position({
    blue,
    orange,
    zombies: some(10),
    walls: some(40),
    piles: some(30, () => ({ food: 3 })),
    fires: some(8, () => ({ lastTurn: 1 + chance.int(6) })),
    radios: [blue[1], orange[1]].map(tileOf),
    settings: { ...settings, sight: 4 + chance.int(3), foodPerExtraSurvivor: 5 },
  }).state;
}

/** A legal action, with each type as likely as any other. */
function anyAction(state, chance) {
  const legal = winter.legal(state, state.toAct);
  const type = chance.pick([...new Set(legal.map((action) => action.type))]);
  return chance.pick(legal.filter((action) => action.type === type));
}

const sees = (state, seat, tile) =>
  state.survivors.some((eye) => eye.seat === seat && distance(eye, tile) <= state.settings.sight);

/** A copy in which all that the seat cannot see is something else. The food in its base stays, for it knows that. */
function scrambled(state, seat, chance) {
  const copy = winter.clone(state);
  const kept = (thing) => sees(state, seat, thing);
  const ownFlag = state.flags.filter((flag) => flag.seat === seat);
  const hidden = chance.shuffle(
    square({ x: 19, y: 9 }, 12).filter(
      (tile) => !kept(tile) && !inBase(state, seat, tile) && !ownFlag.some((flag) => sameTile(flag, tile)),
    ),
  );
  const some = (most, make) =>
    hidden.splice(0, 1 + chance.int(most)).map((tile, index) => ({ ...make(index), ...tile }));
  const byTile = (things) => things.sort((a, b) => readingOrder(a, b));
  const byId = (units) => units.sort((a, b) => a.id - b.id);

  for (const tile of hidden) if (chance.int(8) === 0) setTerrain(copy, tile, '_');
  copy.walls = byTile([...copy.walls.filter(kept), ...some(150, () => ({ health: 7 }))]);
  copy.piles = byTile([
    ...copy.piles.filter((pile) => kept(pile) || inBase(state, seat, pile)),
    ...some(30, () => ({ food: 2, junk: 1, gear: [] })),
  ]);
  copy.radios = byTile([...copy.radios.filter(kept), ...some(5, () => ({ readyOn: 2 }))]);
  copy.fires = byTile([...copy.fires.filter(kept), ...some(9, () => ({ lastTurn: 99 }))]);
  copy.zombies = byId([
    ...copy.zombies.filter(kept),
    ...some(20, (index) => ({ id: 100 + index, health: 4, gear: [] })),
  ]);
  copy.survivors = byId([
    ...copy.survivors.filter(kept),
    ...some(20, (index) => ({ ...state.survivors[0], id: 200 + index, seat: 1 - seat })),
  ]);
  if (!copy.flags.some((flag) => flag.seat !== seat && kept(flag))) {
    copy.flags = [...ownFlag, ...some(1, () => ({ seat: 1 - seat, planted: true }))].sort((a, b) => a.seat - b.seat);
  }
  copy.founded[1 - seat] = !copy.founded[1 - seat];
  recount(copy);
  return copy;
}

describe('in random skirmishes', () => {
  function everyPosition(numRuns, visit) {
    const play = (seed) => {
      const chance = fastChance(seed);
      const state = skirmish(chance);
      for (let count = 0; count < 30 && !state.ending; count++) {
        winter.apply(state, state.toAct, anyAction(state, chance), chance, visit(state, chance));
      }
    };
    fc.assert(fc.property(fc.nat(), play), { seed: 1, numRuns });
  }

  test('scrambling all that a seat cannot see changes neither its view, its legal actions nor its refusals', () => {
    everyPosition(12, (state, chance) => {
      const seat = state.toAct;
      const [other, legal] = [scrambled(state, seat, chance), winter.legal(state, seat)];
      const probes = Array.from({ length: 10 }, () => alter(Action, chance.pick(legal), chance));
      for (const { id, x, y } of state.survivors) {
        const at = { x: x + chance.int(11) - 5, y: y + chance.int(11) - 5 };
        probes.push({ type: 'attack', unit: id, at, weapon: 'huntingRifle' }, { type: 'drop', unit: id, item: 'flag' });
      }
      const known = (world) =>
        JSON.stringify([
          winter.view(world, seat),
          winter.legal(world, seat),
          probes.map((probe) => winter.check(world, seat, probe)),
        ]);
      expect(known(other)).toBe(known(state));
    });
  });

  test('a seat is told of an event exactly when it sees every tile that the event names', () => {
    const withheld = new Set();
    everyPosition(60, (state) => (event, to) => {
      const tiles = [event.at, event.from, event.to, ...(event.walls ?? [])].filter(Boolean);
      for (const seat of [0, 1]) {
        const [told, visible] = [to?.includes(seat) ?? true, tiles.every((tile) => sees(state, seat, tile))];
        // These three are kept from a seat for more than their tiles.
        const guarded = ['score', 'fail', 'fort'].includes(event.type) && event.seat !== seat;
        expect(told).toBe(guarded ? told && visible && event.type === 'fort' : visible);
        if (!told) withheld.add(event.type);
      }
    });
    expect([...withheld]).toEqual(
      expect.arrayContaining(['move', 'attack', 'hurt', 'death', 'fort', 'recruit', 'score', 'fireOut']),
    );
  });

  test('a state imagined from a remembered view keeps the map, has enemies in it, and fits the score', () => {
    const at = new Position({
      blue: [{ x: 25, y: 5 }],
      flags: [{ x: 5, y: 5 }],
      piles: [{ x: 5, y: 5, food: 50 }],
      walls: [{ x: 12, y: 15 }],
      settings: { fogOfWar: true },
    });
    const memory = winter.view(at.state, 'referee');
    const view = { ...winter.view(at.state, 0), food: [10, null] };
    const imagined = winter.imagine(remember(memory, view), 0, fastChance(1));
    expect(imagined.walls).toEqual(memory.walls);
    expect(imagined.survivors.map(({ seat }) => seat).sort()).toEqual([0, 1]);
    expect(winter.view(imagined, 0)).toEqual(view);
  });

  test('an imagined state gives the same view, and can be played on', () => {
    everyPosition(4, (state, chance) => {
      const seat = chance.int(2);
      const view = winter.view(state, seat);
      const imagined = winter.imagine(view, seat, chance);
      expect(JSON.stringify(winter.view(imagined, seat))).toBe(JSON.stringify(view));
      const tile = { x: chance.int(40), y: chance.int(20) };
      expect(canSee(view, seat, tile)).toBe(terrainAt(view, tile) !== 'fog');
      expect(imagined.survivors.some((survivor) => survivor.seat !== seat)).toBe(true);
      winter.apply(imagined, imagined.toAct, anyAction(imagined, chance), chance);
    });
  });
});
