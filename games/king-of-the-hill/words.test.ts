import { expect, test } from 'vitest';
import { kingOfTheHill } from './index.ts';
import { at, collide, engaging, guard, intercept, move, Stage, shoot } from './staging.ts';

const { describe, importance } = kingOfTheHill;
const story = ({ events }) => events.map(describe);
const headline = ({ events }) => describe(events.toSorted((a, b) => importance(b) - importance(a))[0]);

test('a simultaneous round in words', () => {
  const stage = new Stage({ BX: [4, 1], B0: [3, 4], B1: [4, 7], O0: [4, 9] }).play(move('B0', 'outward'));
  stage.rolling(41, 9).play(shoot('B0', 'OX'), collide('B1', 'OX'), guard('O0', 'OX'));
  expect(story(stage)).toEqual([
    'Blue 0 moves outward to (4,8).',
    "Orange 0 guards Orange's asset.",
    "Orange 0 fails to intercept Blue 1's attack on Orange's asset (rolled 41, needing 40 or less).",
    "Blue 0 shoots at Orange's asset and hits (rolled 9, needing 70 or less).",
    "Orange's asset is destroyed in (4,8).",
    "Blue 1 calls off its collision, since Orange's asset is gone.",
    'Orange 0 closes in to (4,8).',
    'All pieces and markers drift.',
    'Blue scores 1 beside its marker, and has 1.',
    "Blue scores 99 for its asset's fuel, and has 100.",
  ]);
  expect(headline(stage)).toMatch(/^Blue 0 shoots/);
});

test('a classic turn in words', () => {
  const stage = engaging({ B0: [4, 8], O0: [4, 8] }, { preset: 'classic' }).rolling(96);
  stage
    .act(0, collide('B0', 'OX', true))
    .act(1, intercept('O0'))
    .play();
  expect(story(stage)).toEqual([
    "Blue 0 lines up a collision with Orange's asset.",
    "Orange 0 intercepts Blue 0's attack on Orange's asset.",
    "Blue 0 tries to collide with Orange's asset with a boost and misses Orange 0 (rolled 96, needing 95 or less).",
    'Orange 0 loses 10 fuel for intercepting a miss.',
    "Blue's pieces and marker drift.",
    'Blue scores 1 on its marker, and has 1.',
  ]);
});

test('debris and lapsed guards in words', () => {
  const stage = engaging({ B0: [2, 1], O0: [4, 8] }, { turnStructure: 'alternating', debrisFields: true }).rolling(1);
  stage.state.debris = [at(2, 1)];
  stage.state.pieces.at(-1).guarding = { target: 'OX', odds: 80 };
  expect(story(stage.play()).slice(0, 5)).toEqual([
    'Orange stands down 1 guard.',
    "Blue's pieces and marker drift.",
    'Debris strikes Blue 0 (rolled 1, needing 1 or less).',
    'Blue 0 is destroyed in (2,2).',
    '(2,2) becomes a debris field.',
  ]);
  expect(headline(stage)).toBe('Blue 0 is destroyed in (2,2).');
});

test("an escort's move, the drift and its points are routine", () => {
  const { events } = new Stage({ B0: [2, 0] }).play(move('B0', 'inward')).play();
  expect(events.map(importance)).toEqual([0, 0, 0, 0]);
});

test('a loss or an attack that reaches an asset stands out, and a miss at an escort does not', () => {
  const standsOut = (target, roll) => {
    const { events } = engaging({ B0: [4, 8], O0: [4, 8] })
      .rolling(roll)
      .play(shoot('B0', target));
    return events.some((event) => importance(event) > 1);
  };
  expect([standsOut('O0', 1), standsOut('OX', 100), standsOut('O0', 100)]).toEqual([true, true, false]);
});

test('the measures after an escort is shot down', () => {
  const stage = engaging({ B0: [4, 8], B1: [2, 0, 40], O0: [4, 8], OX: [4, 9, 50] }).rolling(1);
  expect(kingOfTheHill.measures(stage.play(shoot('B0', 'O0')).view())).toEqual({
    Points: [3, 1],
    'Asset fuel': [99, 49],
    Escorts: [2, 0],
    'Shots left': [1, 0],
    'Escort fuel': [94 + 39, 0],
  });
});
