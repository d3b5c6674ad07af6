import { describe, expect, test } from 'vitest';
import { testPresentation } from '../../../test/support/presentation.ts';
import { choicesAfter } from '../../../visualizer/play/choices.ts';
import { fastChance } from '../../kit/chance.ts';
import { game } from '../game.ts';
import { defaults, gearNames, terrainAt, winter } from '../index.ts';
import { attack, move, type Plan, Position } from '../staging.ts';
import { input } from './input.ts';

testPresentation(game, input, { settings: { roundLimit: 10 }, every: 12 });
testPresentation(game, input, {
  settings: { roundLimit: 10, fogOfWar: true, extraGear: true, zombiesPerSide: 20 },
  every: 12,
});

const tile = (x, y) => ({ x, y });

/** Blue's choices in a position. */
function table(plan: Plan) {
  const at = new Position(plan);
  const view = winter.view(at.state, 0);
  const all = input.gestures(winter.legal(at.state, 0), view, 0);
  const after = (...clicks) => choicesAfter(all, clicks);
  return { at, view, all, after, buttons: (...clicks) => after(...clicks).ready.map(({ label }) => label) };
}

test.each([{}, { fogOfWar: true, sight: 4, movesPerTurn: 7 }])(
  'with %j and all gear, each walk is legal to its end, in sight and harmless, and each action has its own button',
  (settings) => {
    const chance = fastChance('walks');
    const state = winter.setup({ ...defaults, roundLimit: 3, zombiesPerSide: 20, ...settings }, 2, chance, chance);
    for (const survivor of state.survivors) {
      Object.assign(survivor, { junk: 8, endurance: 40, gear: chance.shuffle([...gearNames]).slice(0, 9) });
    }
    let walks = 0;
    for (let count = 0; state.toAct !== null; count++) {
      const seat = state.toAct;
      const [view, legal] = [winter.view(state, seat), winter.legal(state, seat)];
      const all = input.gestures(legal, view, seat);
      for (const { actions, clicks } of count % 8 === 0 ? all.filter(({ actions }) => actions.length > 1) : []) {
        const [trial, events] = [winter.clone(state), []];
        for (const action of actions) {
          expect([winter.check(trial, seat, action), terrainAt(view, action.to) === 'fog']).toEqual([undefined, false]);
          winter.apply(trial, seat, action, chance, (event) => events.push(event));
        }
        expect(events.map(({ type }) => type)).toEqual(actions.map(() => 'move'));
        expect(events.at(-1).to).toEqual(clicks[1]);
        walks++;
      }
      expect(new Set(all.map(({ clicks, label }) => JSON.stringify([clicks, label]))).size).toBe(all.length);
      const single = all.flatMap(({ actions }) => (actions.length === 1 ? JSON.stringify(actions[0]) : []));
      expect(new Set(single)).toEqual(new Set(legal.map((action) => JSON.stringify(action))));
      for (const action of count % 16 === 15 ? [{ type: 'end' }] : chance.pick(all).actions) {
        winter.apply(state, seat, action, chance);
      }
    }
    expect(walks).toBeGreaterThan(100);
  },
);

describe('a walk', () => {
  test('takes one click, even where a molotov or a barricade could go', () => {
    const { after, buttons } = table({ blue: [{ x: 5, y: 5, junk: 5, gear: ['molotov'] }] });
    expect(after(1, tile(6, 5)).certain.actions).toEqual([move(6, 5)]);
    expect(buttons(1, 1, tile(6, 5))).toEqual([
      'Build a wall (5 junk, 2 noise)',
      'Molotov: (6, 5) burns (10 endurance, 2 noise)',
    ]);
  });

  test('goes round a fire, and a step into one must be confirmed', () => {
    const { after, buttons } = table({ fires: [tile(6, 5)] });
    expect(after(1, tile(7, 5)).certain.actions).toHaveLength(4);
    expect(after(1, tile(6, 5)).certain).toBeUndefined();
    expect(buttons(1, tile(6, 5))).toEqual(['Step into the fire, for 4 damage (5 endurance, 1 noise)']);
  });

  test('keeps to the snow in snowshoes, and stops where endurance does', () => {
    const { after } = table({ blue: [{ x: 5, y: 5, endurance: 7.5, gear: ['snowshoes'] }], floor: [tile(5, 4)] });
    expect(after(1, tile(6, 3)).certain.actions).toEqual([move(6, 5), move(6, 4), move(6, 3)]);
    expect(after(1, tile(9, 5)).ready).toEqual([]);
  });

  test('is orange just where the rules then have the survivor bitten', () => {
    const plan = { zombies: [tile(10, 5), tile(5, 9)], walls: [tile(9, 5), tile(9, 6)] };
    const walks = table(plan).all.filter(({ actions }) => actions[0].type === 'move');
    const bitten = walks.map(({ actions }) => {
      const at = new Position(plan);
      at.act(...actions);
      return at.endTurns(2).some(({ type }) => type === 'hurt');
    });
    expect(walks.map(({ colour }) => colour === 'orange')).toEqual(bitten);
    expect(new Set(bitten).size).toBe(2);
  });
});

test('a foe is red, bare hands strike at once, and a gun says what it would do first', () => {
  const zombies = [{ x: 6, y: 5, health: 5 }];
  expect(table({ zombies }).after(1, tile(6, 5)).certain).toMatchObject({ actions: [attack(6, 5)], colour: 'red' });
  const { after, buttons } = table({
    blue: [{ x: 5, y: 5, junk: 5, gear: ['huntingRifle', 'shotgun'] }, tile(6, 4)],
    zombies: [{ x: 7, y: 5, health: 5 }, tile(5, 12)],
  });
  expect(buttons(1, tile(7, 5))).toEqual([
    'Shotgun right: kills Zombie 41, Blue 2 down to 5 (10 endurance, 3 junk, 10 noise)',
    'Hunting rifle: kills Zombie 41 (10 endurance, 5 junk, 20 noise, heard all over town)',
  ]);
  expect(after(1, tile(5, 12))).toEqual({ open: [], ready: [expect.objectContaining({ colour: 'red' })] });
});

test('each click on a survivor offers rarer transfers', () => {
  const { buttons, view } = table({
    blue: [{ x: 5, y: 5, hasFlag: true, gear: ['machete'] }],
    piles: [{ x: 5, y: 5, food: 2, junk: 1 }],
  });
  expect(buttons(1)).toEqual(['Take all: 2 food, 1 junk', 'Take 2 food', 'Plant the flag, with a fort']);
  expect(buttons(1, 1)).toEqual(['Take 1 junk', 'Drop the machete']);
  expect(buttons(1, 1, 1)).toEqual(['Take 1 food', 'Take 2 food', 'Take 1 junk']);
  expect([[], [1], [1, 1], [1, 1, 1]].map((clicked) => input.prompt(view, 0, clicked))).toEqual([
    "Click one of Blue's survivors: 1 yet to act. Blue 1 has the flag: plant it to make a base.",
    'Blue 1 has 4 moves, 3 actions and 100 endurance. Green: walk. Click it again for more.',
    'Blue 1 has 4 moves, 3 actions and 100 endurance. Click it again for exact amounts.',
    'Blue 1 has 4 moves, 3 actions and 100 endurance. Choose an amount.',
  ]);
});

test('the prompt says why no walk is lit, and when to end the turn', () => {
  const { view } = table({ blue: [{ x: 0, y: 0, acted: true }], walls: [tile(1, 0), tile(0, 1)], flags: [tile(9, 9)] });
  expect(input.prompt(view, 0, [1])).toContain('It is hemmed in.');
  expect(input.prompt(view, 0, [])).toBe("Click one of Blue's survivors, or end the turn: all have acted.");
});

test('at home, the first buttons cannot lower the score', () => {
  const home = tile(5, 5);
  const { buttons } = table({ blue: [{ ...home, food: 3 }], flags: [home], piles: [{ ...home, food: 20 }] });
  expect(buttons(1)).toEqual(['Store 3 food']);
  expect(buttons(1, 1)).toContain('Pull up the flag, and have no base');
});

test('the button that ends the turn names those whom zombies would reach', () => {
  const blue = [tile(5, 5), { x: 15, y: 5, health: 6 }, tile(25, 5)];
  expect(table({ blue }).all.at(-1).label).toBe('End turn');
  const { all } = table({ blue, zombies: [tile(6, 5), tile(16, 5)] });
  expect(all.at(-1).label).toBe('End turn, and let Blue 1 be bitten, Blue 2 die');
});

describe('inspecting', () => {
  const { view } = table({
    blue: [{ x: 5, y: 5, noise: 3, food: 2, gear: ['shotgun'] }],
    zombies: [{ x: 7, y: 5, gear: ['machete'] }, tile(30, 5)],
    piles: [{ x: 5, y: 5, junk: 4 }],
    settings: { fogOfWar: true },
  });

  test('a survivor tells of its tile too, and takes its place', () => {
    expect(input.inspect(1, view)).toEqual({
      title: 'Blue 1',
      seat: 0,
      facts: [
        ['Health', '10 of 10'],
        ['Endurance', '100 of 100'],
        ['Noise', '3, heard within 10 tiles'],
        ['Left this turn', '4 moves, 3 actions, 10 transfers'],
        ['Carries', '2 food, shotgun'],
        ['Weight', '4 of 10'],
        ['Stands on', '(5, 5), snow'],
        ['On the ground', '4 junk'],
      ],
      data: view.survivors[0],
    });
    expect(input.places(view)).toHaveLength(800);
    expect(input.places(view)).not.toContainEqual(tile(5, 5));
    expect(input.inspect(tile(5, 5), view).data).toEqual({
      terrain: '.',
      unit: view.survivors[0],
      pile: view.piles[0],
    });
  });

  test('a zombie tells what it will do', () => {
    expect(Object.fromEntries(input.inspect(41, view).facts)).toMatchObject({
      Bite: '5 damage',
      Hears: 'Blue 1',
      'If the turn ended now': 'steps to (6, 5), and bites Blue 1',
    });
  });

  test('the fog tells only that it hides', () => {
    expect(input.inspect(42, view)).toBeUndefined();
    expect(input.inspect(tile(30, 5), view)).toEqual({
      title: '(30, 5), fog',
      facts: [['Hidden', 'out of sight, so anything may be here']],
      data: { terrain: '?' },
    });
    expect(input.inspect(tile(40, 5), view)).toBeUndefined();
  });
});
