import { expect, test } from 'vitest';
import { incomeOf } from './index.ts';
import { only, Position } from './staging.ts';

function collected(houses, more = {}) {
  const match = new Position({ houses, ...more });
  return { match, incomes: only(match.endRound(), 'income') };
}

test.each([
  ['an estate each', { Hill: 2, Vale: 3 }, { Hill: 1 }, [5, 1]],
  ['1 for leading one end of a route', { Port: 2 }, { Port: 1 }, [3, 1]],
  ['3 for leading both', { Port: 1, Bay: 1 }, {}, [5, 0]],
  ['nothing for a tied end', { Port: 2, Bay: 1 }, { Port: 2 }, [4, 2]],
  ['1 each for an end each', { Port: 1 }, { Bay: 1 }, [2, 2]],
  ['1 and 1 for the ends of two routes', { Port: 1, Isle: 1 }, {}, [4, 0]],
  ['3 and 3 for two whole routes', { Port: 1, Bay: 1, Cape: 1, Isle: 1 }, {}, [10, 0]],
])('income is %s', (_, blue, orange, solidi) => {
  expect(collected([{ estates: blue }, { estates: orange }]).match.each('solidi')).toEqual(solidi);
});

test('an end is led by more estates than any one rival has, and a tie for second does not matter', () => {
  const houses = [1, 2, 1].map((Port) => ({ estates: { Port } }));
  expect(collected(houses, { seats: 3 }).match.each('solidi')).toEqual([1, 3, 1]);
});

test("a claimant's stipend is paid, and a loyal character's power and stipend are not", () => {
  const start = { solidi: 9, legitimacy: 9, stipend: 2, counties: [] };
  const { match } = collected([{ claimant: { start } }], { offices: { Ann: { loyalTo: 1, start } } });
  expect(match.each('solidi')).toEqual([2, 0]);
});

test.each([
  [1, 3],
  [0, 5],
  [3, -1],
])('at castleUpkeep=%i, 5 estates with two castles and a barracks bring %i', (castleUpkeep, solidi) => {
  const house = { solidi: 4, estates: { Vale: 5 }, castles: ['Vale', 'Hill'], barracks: ['Vale'] };
  const { match, incomes } = collected([house], { castleUpkeep });
  expect(incomes[1]).toEqual({ type: 'income', seat: 0, solidi, manpower: 2 });
  expect(match.house()).toMatchObject({ solidi: 4 + solidi, manpower: 2 });
});

test('upkeep empties a treasury and no more, and the castles stand', () => {
  const { match, incomes } = collected([{ solidi: 1, castles: ['Port', 'Hill', 'Bay'] }]);
  expect(incomes[1]).toMatchObject({ solidi: -1 });
  expect([match.house().solidi, match.county('Bay').castle]).toEqual([0, 0]);
});

test.each([
  [0, 3],
  [2, 2],
  [4, 0],
])('with 4 power and %i manpower, three castles muster %i', (manpower, mustered) => {
  const house = { manpower, estates: { Hill: 2 }, castles: ['Port', 'Hill', 'Bay'] };
  const { match, incomes } = collected([house], { offices: { Ann: { loyalTo: 0, power: 2 } } });
  expect([incomes[1].manpower, match.house().manpower]).toEqual([mustered, manpower + mustered]);
});

test('incomeOf gives the parts', () => {
  const claimant = { perks: [{ type: 'income', amount: 5 }], start: { stipend: 4 } };
  const { state } = new Position({ houses: [{ claimant, estates: { Port: 1, Bay: 1 }, castles: ['Port'] }] });
  expect(incomeOf(state, 0)).toEqual({
    estates: 2,
    trade: 3,
    stipend: 4,
    perks: 5,
    upkeep: 1,
    solidi: 13,
    manpower: 1,
  });
});
