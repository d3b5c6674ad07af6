import { describe, expect, test } from 'vitest';
import { gain, lose, stability } from './content/shorthand.ts';
import { game } from './game.ts';
import { Position, typesOf } from './staging.ts';

/** Each seat is given as its power, legitimacy and solidi. The throne takes 5 power and 4 legitimacy. */
function standing(merits, more) {
  const houses = merits.map(([, legitimacy, solidi = 0]) => ({ legitimacy, solidi }));
  const offices = Object.fromEntries(merits.map(([power], seat) => [`Friend ${seat}`, { loyalTo: seat, power }]));
  return new Position({ seats: merits.length, houses, offices, powerToWin: 5, legitimacyToWin: 4, ...more });
}

const parse = (seats) => seats.split(', ').map((merits) => merits.split('/').map(Number));

function checked(seats, more) {
  const match = standing(parse(seats), more);
  match.endRound();
  return { ...game.status(match.state), ...match.state.ending };
}

function collapsed(seats, more) {
  const match = standing(parse(seats), more);
  match.cast(stability(-20));
  match.endRound();
  return { ...game.status(match.state), ...match.state.ending };
}

describe('the throne', () => {
  test('goes to a seat that has both thresholds', () => {
    expect(checked('9/2, 5/4')).toEqual({
      ...{ by: 'throne', winners: [1], ranks: [2, 1], scores: [7, 9] },
      reason: 'Orange takes the throne in round 1, with 5 power and 4 legitimacy',
    });
  });

  test('stays empty while each seat is one short of something', () => {
    expect(checked('4/20, 20/3')).toEqual({ turn: 3, toAct: [1] });
  });

  test('is decided when the round ends, and no update follows', () => {
    const match = standing(parse('5/4, 5/3'));
    match.pass();
    match.cast(gain(1, 'legitimacy'));
    match.cast(lose(1, 'legitimacy'));
    expect(match.state.ending).toBeNull();
    expect(typesOf(match.pass(2))).toBe('pass pass');
    expect(match.state).toMatchObject({ ending: { winners: [1] }, toAct: null, round: 1, turn: 5, stability: 20 });
  });

  test.each([
    ['legitimacy first', '9/4/9, 5/5/0', [2, 1]],
    ['then power', '5/4/9, 6/4/0', [2, 1]],
    ['then solidi', '5/4/1, 5/4/0', [1, 2]],
    ['and is then shared', '5/4/1, 5/4/0, 5/4/1', [1, 3, 1]],
    ['before any seat that lacks it', '4/20, 20/3, 5/4', [2, 3, 1]],
    ['and the rest by how near they came', '5/4, 20/0, 4/3, 1/9, 1/9', [1, 5, 2, 3, 3]],
  ])('ranks by %s', (_, seats, ranks) => {
    expect(checked(seats)).toMatchObject({ by: 'throne', ranks });
  });

  test('names all who share it', () => {
    expect(checked('6/4, 0/0, 6/4')).toMatchObject({
      winners: [0, 2],
      reason: 'Blue and Green share the throne in round 1, with 6 power and 4 legitimacy',
    });
  });

  test('with victory=combined takes only the sum', () => {
    expect(checked('8/0, 0/8', { victory: 'combined' }).ranks).toBeUndefined();
    expect(checked('12/0, 1/8, 8/0', { victory: 'combined' })).toMatchObject({ ranks: [2, 1, 3], scores: [9, 9, 8] });
  });

  test('comes before a collapse and before the round limit', () => {
    expect(collapsed('9/0, 5/4', { roundLimit: 1, collapse: 'nobody' })).toMatchObject({ by: 'throne', ranks: [2, 1] });
  });
});

describe.each([
  ['collapse', (seats) => collapsed(seats, { roundLimit: 1 }), 'the empire collapses in round 1'],
  [
    'round-limit',
    (seats) => checked(seats, { roundLimit: 1, collapse: 'nobody' }),
    'the throne is empty after 1 round',
  ],
])('at the %s', (by, ended, how) => {
  test.each([
    ['power first', '3/9/9, 4/0/0', [2, 1]],
    ['power past its threshold too', '7/0, 6/3', [1, 2]],
    ['then legitimacy', '3/1/9, 3/2/0', [2, 1]],
    ['then solidi', '3/1/1, 3/1/0', [1, 2]],
    ['and are then level', '3/1/1, 2/1/1, 3/1/1', [1, 3, 1]],
  ])('seats rank by %s', (_, seats, ranks) => {
    expect(ended(seats)).toMatchObject({ by, ranks });
  });

  test('the score is power, past its threshold too', () => {
    expect(ended('3/9, 7/0')).toMatchObject({ ranks: [2, 1], scores: [3, 7] });
  });

  test('the reason names the strongest', () => {
    expect(ended('3/9, 4/0').reason).toBe(`${how}, and Orange is the strongest, with 4 power`);
    expect(ended('4/0, 4/0').reason).toBe(`${how}, and Blue and Orange are the strongest, with 4 power`);
  });
});

test('with collapse=nobody, a collapse leaves all level', () => {
  expect(collapsed('9/3, 1/0', { collapse: 'nobody' })).toMatchObject({
    ...{ by: 'collapse', winners: [], ranks: [1, 1] },
    reason: 'the empire collapses in round 1, and nobody wins',
  });
});

test('stability that the update brings to 0 leaves a round in which to raise it', () => {
  const match = new Position({ startingStability: 1 });
  match.endRound();
  expect(match.state).toMatchObject({ stability: 0, round: 2, ending: null });
  match.cast(stability(1));
  match.endRound(5);
  expect([match.state.round, game.endedBy(match.state)]).toEqual([3, 'collapse']);
});

test('the last round of roundLimit is played in full', () => {
  const match = new Position({ roundLimit: 3 });
  match.endRound(2);
  expect(game.endedBy(match.state)).toBe('unfinished');
  match.endRound();
  expect([game.roundOf(match.state), game.endedBy(match.state)]).toEqual([3, 'round limit']);
});
