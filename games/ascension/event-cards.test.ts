import { describe, expect, test } from 'vitest';
import { costing, gain, lose, stability } from './content/shorthand.ts';
import { card, eventCard, only, Position, typesOf } from './staging.ts';

const abandon = (amount) => ({ type: 'abandon', amount });
const gamble = (...won) => ({ type: 'gamble', percent: 50, won, lost: [] });
const either = (...options) => ({ type: 'either', options });
const option = (cost, ...effects) => ({ cost: costing(cost), effects });

/** Round 2 begins with this event. With three seats, its order is Green, Blue, Orange. */
function struck(parts, sketch) {
  const match = new Position({ stabilityFall: 0, ...sketch, events: [eventCard('Omen', parts)] });
  const events = match.endRound();
  return { match, events: events.slice(events.findIndex(({ type }) => type === 'event')) };
}

const tally = { of: 'legitimacy' };

test.each([
  [{ type: 'every', requires: [] }, [0, 1, 2], [2, 0, 1]],
  [{ type: 'every', requires: [{ ...tally, atLeast: 1, atMost: 2 }] }, [1, 3, 2], [2, 0]],
  [{ type: 'most', tally }, [1, 3, 2], [1]],
  [{ type: 'most', tally }, [1, 0, 1], [2, 0]],
  [{ type: 'most', tally }, [0, 0, 0], []],
  [{ type: 'fewest', tally }, [1, 3, 2], [0]],
  [{ type: 'fewest', tally }, [0, 0, 2], [0, 1]],
])('%j, among %j, hits %j in that order', (hits, counts, seats) => {
  const houses = counts.map((legitimacy) => ({ legitimacy }));
  const { events } = struck({ hits, effects: [gain(1, 'wards')] }, { seats: 3, houses });
  expect(events[0]).toEqual({ type: 'event', event: 'Omen', hits: seats });
  expect(only(events, 'change').map(({ seat }) => seat)).toEqual(seats);
});

test('an event comes after income, and changes stability once, whomever it hits', () => {
  const omen = { stability: -2, effects: [lose(2, 'solidi')] };
  const { match, events } = struck(omen, { houses: [{ estates: { Hill: 3 } }] });
  expect(only(events, 'stability')).toEqual([{ type: 'stability', amount: -2, total: 18, source: 'Omen' }]);
  expect(match.house().solidi).toBe(1);
  expect(struck({ stability: -2, hits: { type: 'most', tally } }).match.state.stability).toBe(18);
});

test('the starting seat chooses first, and may leave the next one no target', () => {
  const { match } = struck({ effects: [{ type: 'sway', amount: 1 }] }, { seats: 3, offices: { Ann: {}, Bo: {} } });
  expect(match.state).toMatchObject({ phase: 'event', toAct: 2 });
  match.choose({ character: 'Bo' });
  expect([match.state.toAct, match.choices()]).toEqual([0, ['Ann']]);
  match.choose({ character: 'Ann' });
  expect([match.state.phase, match.each('power')]).toEqual(['play', [2, 0, 2]]);
});

describe('a ward', () => {
  const house = { wards: 2, estates: { Hill: 2 }, legitimacy: 2, castles: ['Hill'] };
  const warded = (effects, more) =>
    struck({ effects }, { houses: [{ ...house, ...more }], offices: { Ann: { loyalTo: 0 } } });

  test.each([
    [[lose(1, 'legitimacy'), abandon(1), gain(5, 'solidi')]],
    [[abandon(1)]],
    [[{ type: 'dismiss', amount: 1 }]],
    [[{ type: 'demolish', building: 'castle' }]],
    [[either(option({ solidi: 9 }), option({}, abandon(1)))]],
    [[gamble(lose(1, 'legitimacy'))]],
  ])('is spent to cancel all of %j', (effects) => {
    const { match, events } = warded(effects);
    expect(events[1]).toEqual({ type: 'ward', seat: 0, source: 'Omen' });
    expect(match.house()).toMatchObject({ wards: 1, legitimacy: 2, power: 4, solidi: 1 });
    expect(match.state.pending.filter(({ seat }) => seat === 0)).toEqual([]);
  });

  test.each([
    ['a gift', [gain(1, 'solidi')], {}],
    ['the loss of what the seat lacks', [lose(1, 'legitimacy')], { legitimacy: 0 }],
    ['a loss that comes to 0', [lose(1, 'legitimacy', { of: 'barracks' })], {}],
    ['a loss with no target', [{ type: 'demolish', building: 'barracks' }], {}],
    ['a chance to buy', [either(option({ solidi: 1 }, gain(1, 'legitimacy')), option({}))], {}],
    ['a loss that is softened away', [abandon(1)], { claimant: { perks: [{ type: 'soften', amount: 1 }] } }],
  ])('is kept through %s', (_, effects, more) => {
    expect(warded(effects, more).match.house().wards).toBe(2);
  });

  test('shields neither a rival nor stability, nor its holder from a card', () => {
    const omen = { stability: -1, effects: [lose(1, 'legitimacy')] };
    const { match } = struck(omen, { houses: [house, { ...house, castles: [], wards: 0 }] });
    expect([match.each('legitimacy'), match.state.stability]).toEqual([[2, 1], 19]);
    match.cast({ type: 'slander', percent: 50, amount: 1 });
    match.choose({ rival: 0 });
    expect(match.house()).toMatchObject({ legitimacy: 1, wards: 1 });
  });
});

describe('soften', () => {
  const claimant = { perks: [{ type: 'soften', amount: 1 }] };
  const hits = { type: 'most', tally };
  const softening = (...effects) =>
    struck({ hits, effects }, { houses: [{ claimant, legitimacy: 9, estates: { Hill: 4 } }] }).match;

  test('takes from the whole of a scaled loss', () => {
    expect(softening(lose(2, 'legitimacy', { of: 'estates' })).house().legitimacy).toBe(2);
  });

  test('spares an estate', () => {
    expect(softening(abandon(3)).state.pending).toMatchObject([{ seat: 0, left: 2 }]);
    expect(softening(abandon(1)).state.pending).toEqual([]);
  });

  test("reaches the loss in an event's option, and not the option's cost", () => {
    const match = softening(either(option({ solidi: 3 }, lose(3, 'legitimacy'))));
    match.choose({ option: 0 });
    expect(match.house()).toMatchObject({ solidi: 1, legitimacy: 7 });
  });

  test("reaches the loss in an event's gamble", () => {
    expect(softening(gamble(lose(3, 'legitimacy'))).house().legitimacy).toBe(7);
  });

  test('does nothing against a card', () => {
    const match = softening();
    match.pass();
    match.cast(gamble(lose(2, 'legitimacy')), either(option({}, lose(2, 'legitimacy'))));
    match.choose({ option: 0 });
    expect(match.house().legitimacy).toBe(5);
  });
});

describe('levels', () => {
  const levels = [1, 2, 3, 4];
  const leveled = (more) =>
    new Position({
      events: levels.map((level) => eventCard(`Event ${level}`, { level })),
      deck: levels.map((level) => card(`Card ${level}`, { level })),
      ...more,
    });

  test.each([
    [20, 4],
    [16, 4],
    [15, 3],
    [11, 3],
    [10, 2],
    [6, 2],
    [5, 1],
    [1, 1],
  ])(
    'a match that starts at stability %i has the cards and events of level %i and above',
    (startingStability, level) => {
      const match = leveled({ startingStability });
      const reached = levels.slice(level - 1);
      expect(match.state).toMatchObject({ stability: startingStability, level, deckSize: reached.length });
      expect(match.cast({ type: 'draw', amount: 4 }, { type: 'foresee', amount: 4 })).toMatchObject([
        {},
        { cards: reached.map((it) => `Card ${it}`) },
        {},
        { events: reached.map((it) => `Event ${it}`) },
      ]);
    },
  );

  test("the round's fall reaches a level in time for the row and the event", () => {
    const match = leveled({ startingStability: 16 });
    expect(only(match.endRound(), 'stability', 'level', 'row', 'event')).toMatchObject([
      { amount: -1, total: 15, source: null },
      { type: 'level', level: 3 },
      { dealt: ['Card 3', 'Card 4'] },
      { event: 'Event 3' },
    ]);
  });

  test('a long fall brings each level, for good and only once', () => {
    const match = leveled();
    expect(only(match.cast(stability(-10)), 'level').map(({ level }) => level)).toEqual([3, 2]);
    expect(typesOf(match.cast(stability(10), stability(-10), stability(10)))).toBe('stability stability stability');
    expect(match.state).toMatchObject({ stability: 20, level: 2, deckSize: 3 });
    expect(only(match.endRound(), 'event')).toMatchObject([{ event: 'Event 2' }]);
  });

  test('the shuffle undoes what was foreseen, and a fall within a level does not', () => {
    const match = leveled();
    match.cast({ type: 'foresee', amount: 1 }, stability(-4));
    expect(match.state.upcoming).toHaveLength(1);
    match.cast(stability(-1));
    expect(match.state.upcoming).toEqual([]);
  });
});

describe('the event deck', () => {
  const events = ['Comet', 'Flood', 'Frost'].map((name) => eventCard(name));
  const drawn = (match, rounds) => only(match.endRound(rounds), 'event', 'reshuffle').map((it) => it.event ?? it.deck);

  test('gives each event once, and is then shuffled anew', () => {
    const match = new Position({ events });
    expect(drawn(match, 3)).toEqual(['Comet', 'Flood', 'Frost']);
    expect(match.state).toMatchObject({ event: 'Frost', eventDiscards: ['Comet', 'Flood'] });
    expect(drawn(match, 2)).toEqual(['events', 'Comet', 'Flood']);
  });

  test('brings what was foreseen, in that order', () => {
    const orders = Array.from({ length: 40 }, (_, seed) => {
      const match = new Position({ events, seed: `omens ${seed}` });
      const foreseen = match.cast({ type: 'foresee', amount: 3 })[1].events;
      expect(only(match.endRound(3), 'event').map(({ event }) => event)).toEqual(foreseen);
      return foreseen.join();
    });
    expect(new Set(orders).size).toBe(6);
  });

  test("is shuffled for a look past its end, without this round's event", () => {
    const match = new Position({ events });
    match.endRound(2);
    expect(match.cast({ type: 'foresee', amount: 3 })).toMatchObject([
      { type: 'reshuffle', deck: 'events' },
      { count: 2 },
      { events: ['Frost', 'Comet'] },
    ]);
  });
});
