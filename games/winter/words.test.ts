import { expect, test } from 'vitest';
import { Event } from './event-schema.ts';
import { winter } from './index.ts';
import { attack, barricade, drop, move, Position, pickUp, use } from './staging.ts';

function story() {
  const at = new Position({
    blue: [
      {
        x: 5,
        y: 5,
        health: 4,
        junk: 5,
        hasFlag: true,
        gear: ['backpack', 'energyDrink', 'firstAidKit', 'machete', 'metalDetector', 'molotov'],
      },
    ],
    orange: [
      { x: 6, y: 6, health: 5, food: 2, junk: 1, hasFlag: true, gear: ['radiationSuit'] },
      { x: 39, y: 19 },
    ],
    piles: [{ x: 5, y: 5, junk: 2 }],
    radios: [{ x: 5, y: 5 }],
    settings: { actionsPerTurn: 10, fireTurns: 1 },
  });
  return at.act(
    drop('flag'),
    pickUp('junk'),
    drop('junk', 3),
    { type: 'radio', unit: 1 },
    barricade(4, 5),
    attack(4, 5),
    attack(4, 5, 'machete'),
    move(6, 5),
    attack(6, 6, 'machete'),
    use('firstAidKit', { x: 6, y: 5 }),
    use('energyDrink'),
    use('molotov', { x: 9, y: 5 }),
    { type: 'end' },
  );
}

test('each kind of event has its sentence', () => {
  const failure = { type: 'fail', unit: 1, seat: 0, at: { x: 6, y: 5 }, why: 'hidden-wall' };
  const events = [...story(), failure];
  expect(new Set(events.map(({ type }) => type)).size).toBe(Event.anyOf.length);
  expect(events.map(winter.describe)).toEqual([
    'Blue 1 plants the flag on (5, 5).',
    "Blue's base becomes a fort, with 12 walls.",
    'Blue 1 picks up 2 junk, and finds 2 more.',
    'Blue 1 drops 1 junk, and loses 2 junk.',
    'Blue 1 calls for help on the radio.',
    'Blue 100 arrives on (5, 4).',
    'Blue 1 barricades (4, 5), which now has 5 health.',
    'Blue 1 attacks (4, 5).',
    'The wall on (4, 5) is down to 3 health.',
    'Blue 1 attacks (4, 5) with a machete.',
    'The wall on (4, 5) falls.',
    'Blue 1 moves to (6, 5).',
    'Blue 1 attacks (6, 6) with a machete.',
    'Orange 21 takes 5 damage from a blow, and has 0 health left.',
    'Orange 21 dies on (6, 6), dropping the flag, 2 food, 1 junk and a radiation suit.',
    "Blue's base is up to 2 food.",
    'Blue 1 uses a first aid kit.',
    'Blue 1 heals 5, to 9 health.',
    'Blue 1 uses an energy drink.',
    'Blue 1 has 100 endurance after the drink.',
    'Blue 1 throws a molotov at (9, 5).',
    'Fire breaks out on (9, 5).',
    'Blue ends its turn.',
    'The fire on (9, 5) goes out.',
    "A wall in the fog stops Blue 1's shot.",
  ]);
});

test("a survivor's death heads its turn, and steps and errands are routine", () => {
  const ranked = story().sort((a, b) => winter.importance(b) - winter.importance(a));
  expect(ranked[0].type).toBe('death');
  expect(ranked.filter((event) => winter.importance(event) === 0).map(({ type }) => type)).toEqual([
    'pickUp',
    'drop',
    'move',
    'recover',
    'end',
    'fireOut',
  ]);
});

test("a timeline marks a survivor's death, a fort, a heavy loss of food and each 50 stored", () => {
  const marked = (events) => events.filter((event) => winter.importance(event) > 1);
  expect(marked(story()).map(({ type }) => type)).toEqual(['fort', 'death']);
  const score = (food, change) => ({ type: 'score', seat: 0, food, change });
  expect(marked([score(49, 9), score(50, 1), score(77, 9), score(68, -9), score(58, -10), score(104, 46)])).toEqual([
    score(50, 1),
    score(58, -10),
    score(104, 46),
  ]);
});

test.each([
  [move(6, 5), 'Orange 1: step to (6, 5)'],
  [attack(6, 5), 'Orange 1: attack (6, 5) with bare hands'],
  [attack(9, 5, 'huntingRifle'), 'Orange 1: attack (9, 5) with a hunting rifle'],
  [pickUp('all'), 'Orange 1: pick up all that fits'],
  [pickUp('food'), 'Orange 1: pick up all the food that fits'],
  [pickUp('food', 3), 'Orange 1: pick up 3 food'],
  [drop('junk'), 'Orange 1: drop all its junk'],
  [drop('flag'), 'Orange 1: plant the flag'],
  [barricade(4, 5), 'Orange 1: barricade (4, 5)'],
  [use('molotov', { x: 7, y: 5 }), 'Orange 1: throw a molotov at (7, 5)'],
  [use('firstAidKit', { x: 5, y: 5 }), 'Orange 1: use a first aid kit on (5, 5)'],
  [use('energyDrink'), 'Orange 1: use an energy drink'],
  [{ type: 'radio', unit: 1 }, 'Orange 1: call for a recruit'],
  [{ type: 'end' }, 'End the turn'],
])('%j is worded "%s"', (action, words) => {
  expect(winter.describeAction(action, 1)).toBe(words);
});
