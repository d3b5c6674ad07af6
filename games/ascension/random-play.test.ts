import { deepStrictEqual, match as matches, ok, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { sampleSettings } from '../kit/samples.ts';
import { resolveSettings } from '../kit/settings.ts';
import { showEvents } from './decks.ts';
import { Event } from './event-schema.ts';
import { game } from './game.ts';
import { Appraisal, unseenCards, unseenEvents } from './index.ts';
import { only } from './staging.ts';
import { resources } from './vocabulary.ts';

// These run at every step of whole matches, where node's assertions cost far less than `expect`.

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Takes a step, and gives its events with their audiences. */
function take(state, { seat, action }, chance) {
  const told = [];
  const emit = (event, to) => told.push({ event, to });
  if (action) game.apply(state, seat, action, chance, emit);
  else game.forfeit(state, seat, chance, emit);
  return told;
}

/** Seats seldom pass and draft sparingly, or they would never have the money to play what they hold. */
function stepFor(state, forfeitOdds, chance) {
  const { toAct, houses } = state;
  if (chance.float() < forfeitOdds) return { seat: chance.int(houses.length) };
  const legal = game.legal(state, toAct);
  const keen = legal.filter(({ type }) => type !== 'pass' && (type !== 'draft' || chance.int(4) === 0));
  return { seat: toAct, action: chance.pick(keen.length > 0 && chance.int(8) > 0 ? keen : legal) };
}

/** Plays whole matches, half of them under random settings, and shows each step to `inspect`. */
function forAllSteps(numRuns, inspect) {
  const cases = [fc.noShrink(fc.nat()), fc.integer({ min: 2, max: 5 }), fc.boolean(), fc.constantFrom(0, 0, 0.01)];
  const property = fc.property(...cases, (seed, seats, mixed, forfeitOdds) => {
    const chance = fastChance(seed);
    const roundLimit = 1 + chance.int(16);
    const given = mixed ? sampleSettings(game, seats, chance, { roundLimit }) : { diplomacy: true };
    const state = game.setup(resolveSettings(game, given, seats), seats, chance, chance);
    for (let steps = 0; !state.ending; steps++) {
      ok(steps < 10_000, 'the match does not end');
      const [before, step] = [game.clone(state), stepFor(state, forfeitOdds, chance)];
      const events = take(state, step, chance).map(({ event }) => event);
      inspect({ before, step, events, state, chance });
    }
  });
  fc.assert(property, { seed: 1183, numRuns, endOnFailure: true });
}

function checkDecks(state) {
  const { content, level, houses, row, played, discards, event, eventDiscards, upcoming } = state;
  const held = houses.flatMap(({ hand, works, improvements }) => [
    ...hand,
    ...improvements,
    ...works.map((it) => it.card),
  ]);
  const printed = Object.values(content.cards).flatMap((it) => Array(it.level >= level ? it.copies : 0).fill(it.name));
  const deck = unseenCards(state);
  strictEqual([...deck, ...held, ...row.flat(), ...played, ...discards].sort().join(), printed.sort().join());
  strictEqual(state.deckSize, deck.length);
  const events = [
    ...unseenEvents(state),
    ...upcoming.map((it) => it.event),
    ...eventDiscards,
    ...(event ? [event] : []),
  ];
  const reached = Object.keys(content.events).filter((name) => content.events[name].level >= level);
  strictEqual(events.sort().join(), reached.sort().join());
}

function checkHouse({ counties, offices, content, settings }, house) {
  const { seat, hand, open, works } = house;
  const loyal = offices.filter(({ loyalTo }) => loyalTo === seat).map((it) => content.characters[it.character].power);
  strictEqual(house.power, sum([...loyal, ...counties.map(({ estates }) => estates[seat])]));
  for (const resource of resources) ok(Number.isInteger(house[resource]) && house[resource] >= 0, resource);
  ok(house.manpower <= house.power, 'manpower is over power');
  ok(hand.length === house.handSize && hand.length <= settings.handLimit, 'the hand is of a wrong size');
  const copies = (cards, name) => cards.filter((it) => it === name).length;
  for (const name of open) ok(copies(open, name) <= copies(hand, name), 'an open card is not in the hand');
  ok(works.length <= settings.worksLimit, 'too many improvements are under way');
  for (const { card, paid } of works) ok(paid >= 0 && paid < content.cards[card].project.rounds, card);
}

test('no card or event is lost or made, every number is in its bounds, and every match ends', () => {
  const endings = new Set();
  forAllSteps(30, ({ before, state }) => {
    checkDecks(state);
    for (const house of state.houses) checkHouse(state, house);
    for (const { name, estates, development } of state.counties) {
      ok(Math.min(...estates) >= 0 && sum(estates) <= development, name);
    }
    ok(
      state.level <= before.level && state.stability > 5 * (state.level - 1) - (state.level === 1),
      'the level is wrong',
    );
    ok([0, 1].includes(state.turn - before.turn) && state.round <= state.settings.roundLimit, 'the clock is wrong');
    ok(state.ending || !state.forfeited.includes(state.toAct), 'a seat that left is asked');
    if (state.ending) endings.add(state.ending.by);
  });
  expect([...endings]).toEqual(expect.arrayContaining(['collapse', 'round-limit', 'forfeit']));
});

/** What an event does to the numbers of a match, for a watcher who has nothing but the events. */
function follow(state, event) {
  const house = state.houses[event.seat];
  const county = state.counties.find(({ name }) => name === event.county);
  if (event.cost) for (const part of ['solidi', 'manpower', 'legitimacy']) house[part] -= event.cost[part];
  if (house) house.handSize += { draft: 1, take: 1, draw: event.count, play: -1, discard: -1 }[event.type] ?? 0;
  if (event.type === 'change') {
    house[event.resource] += event.amount;
    strictEqual(event.total, house[event.resource]);
  } else if (event.type === 'income') {
    house.solidi += event.solidi;
    house.manpower += event.manpower;
  } else if (event.type === 'estate') {
    house.power += event.amount;
    county.estates[event.seat] += event.amount;
  } else if (event.type === 'loyalty') {
    if (event.from !== null) state.houses[event.from].power -= event.power;
    if (event.to !== null) state.houses[event.to].power += event.power;
  } else if (event.type === 'draft') house.solidi -= event.solidi;
  else if (event.type === 'ward') house.wards--;
  else if (event.type === 'complete') house.improvements.push(event.card);
  else if (event.type === 'develop') county.development++;
  else if (event.type === 'building') county[event.building] = event.stands ? event.seat : null;
  else if (event.type === 'stability') state.stability += event.amount;
}

test('events account for every change in the numbers, and each has a clean sentence', () => {
  const seen = new Set();
  forAllSteps(30, ({ before, step, events, state }) => {
    for (const event of events) {
      seen.add(event.type);
      matches(game.describe(event), /^(?!.*(undefined|null|NaN|object| {2}| \.| -\d))[A-Z].+\.$/);
      follow(before, event);
    }
    const numbers = ({ houses, counties, stability }) => [
      houses
        .filter(({ seat }) => !state.forfeited.includes(seat))
        .map(({ hand, open, works, claimant, ...rest }) => rest),
      step.action && counties,
      stability,
    ];
    strictEqual(JSON.stringify(numbers(before)), JSON.stringify(numbers(state)));
  });
  expect(seen.size).toBeGreaterThan(0.85 * Event.anyOf.length);
});

/** The same match, but for one seat's blind cards and the events that it alone has seen. */
function twinOf(state, seat, chance) {
  const twin = game.clone(state);
  const [house, cards, events] = [
    twin.houses[seat],
    chance.shuffle(unseenCards(state)),
    chance.shuffle(unseenEvents(state)),
  ];
  const blind = house.handSize - house.open.length;
  if (cards.length >= blind) house.hand = [...cards.slice(0, blind), ...house.open];
  for (const upcoming of twin.upcoming) {
    if (upcoming.seenBy.join() === `${seat}`) upcoming.event = events.pop() ?? upcoming.event;
  }
  return twin;
}

/** Events that turn up cards or events, which may fairly differ between the twins. */
const revealing = new Set(['row', 'event', 'draw', 'foresee', 'reveal', 'expose']);

test("two states that differ only in a seat's secrets give the others the same views, actions and events", () => {
  const compared = { hands: 0, foresights: 0, steps: 0 };
  forAllSteps(20, ({ before, step, events, chance }) => {
    if (chance.int(4) > 0) return;
    const keeper = chance.int(before.houses.length);
    showEvents({ state: before, chance }, [keeper], chance.int(3));
    const twin = twinOf(before, keeper, chance);
    const others = before.houses.map(({ seat }) => seat).filter((seat) => seat !== keeper);
    const secrets = [before, twin].map(({ houses }) => houses[keeper].hand.toSorted());
    const probes = secrets
      .flat()
      .flatMap((card) => ['play', 'discard', 'draft', 'target'].map((type) => ({ type, card, section: 1 })));
    const shown = (state) =>
      JSON.stringify([
        game.status(state),
        [...others, 'spectator'].map((who) => ({ ...game.view(state, who), content: null })),
        others.map((seat) => [game.legal(state, seat), probes.map((probe) => game.check(state, seat, probe))]),
      ]);
    strictEqual(shown(twin), shown(before));
    compared.hands += secrets[0].join() !== secrets[1].join();
    compared.foresights += before.upcoming.some(({ event }, place) => event !== twin.upcoming[place].event);

    if (events.some(({ type }) => revealing.has(type))) return;
    if (step.action && game.check(twin, step.seat, step.action) !== undefined) return;
    const told = [before, twin].map((state) => take(state, step, fastChance('twins')));
    if (told.flat().some(({ event }) => revealing.has(event.type))) return;
    deepStrictEqual(told[1], told[0]);
    strictEqual(shown(twin), shown(before));
    compared.steps++;
  });
  expect(Math.min(...Object.values(compared))).toBeGreaterThan(100);
});

test('no seat is passed over in the play phase, which would tell what its hand allows', () => {
  let plays = 0;
  forAllSteps(12, ({ before, step, events }) => {
    if (before.phase !== 'play' || events.some(({ type }) => type === 'round')) return;
    deepStrictEqual(only(events, 'pass'), step.action?.type === 'pass' ? [{ type: 'pass', seat: step.seat }] : []);
    plays++;
  });
  expect(plays).toBeGreaterThan(200);
});

test('an imagined state is one that the rules could be in', () => {
  let imagined = 0;
  forAllSteps(12, ({ state, chance }) => {
    if (chance.int(4) > 0) return;
    const seat = chance.int(state.houses.length);
    const guess = game.imagine(game.view(state, seat), seat, chance);
    checkDecks(guess);
    for (const house of guess.houses) checkHouse(guess, house);
    imagined++;
  });
  expect(imagined).toBeGreaterThan(200);
});

test("every card, character and legal target has a finite worth in a seat's view", () => {
  const prices = { estate: 5, loyalPower: 2, legitimacy: 3, manpower: 1.5, card: 2, income: 4, stability: 0.5 };
  let targets = 0;
  forAllSteps(12, ({ state, chance }) => {
    const [{ toAct, pending, content }, whole] = [state, chance.int(20) === 0];
    if (toAct === null || (pending.length === 0 && !whole)) return;
    const appraisal = new Appraisal(game.view(state, toAct), toAct, prices);
    for (const target of pending.length > 0 ? game.legal(state, toAct) : []) {
      ok(Number.isFinite(appraisal.target(pending[0].effect, target)), JSON.stringify(target));
      targets++;
    }
    if (!whole) return;
    for (const name of Object.keys(content.cards)) ok(Object.values(appraisal.card(name)).every(Number.isFinite), name);
    for (const name of Object.keys(content.characters)) {
      ok([appraisal.character(name), ...Object.values(appraisal.action(name))].every(Number.isFinite), name);
    }
  });
  expect(targets).toBeGreaterThan(500);
});
