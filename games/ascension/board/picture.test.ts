import { describe, expect, test } from 'vitest';
import { starter } from '../../../sdk/bots/ascension.ts';
import { fastChance } from '../../kit/chance.ts';
import { Event } from '../event-schema.ts';
import { ascension, defaults } from '../index.ts';
import { deedOf, sinceLastMove } from './deed.ts';
import { flightOf } from './flights.ts';
import { momentOf, pace, pictureOf } from './picture.ts';
import { positionAfter } from './position.ts';
import { allOf, assaultOn, handOf, sectionOf, slotsOf } from './traces.ts';

/**
 * Each turn of a match as `viewer` sees it, or with `actions` each run of that many. The even seats play at random.
 * Seat 1 forfeits in round `quits`.
 */
function scenesOf(seats, settings, { viewer = 'referee', quits = -1, seed = 1, actions = 0 } = {}) {
  const [chance, random] = [fastChance(seed), fastChance(2)];
  const state = ascension.setup({ ...defaults, ...settings }, seats, fastChance(3), chance);
  const scenes = [];
  while (!state.ending) {
    const [previous, events] = [ascension.view(state, viewer), []];
    const emit = (event, to) => (!to || viewer === 'referee' || to.includes(viewer)) && events.push(event);
    if (state.toAct === 1 && state.round === quits) ascension.forfeit(state, 1, chance, emit);
    for (let taken = 0; !state.ending && (actions ? taken < actions : state.turn === previous.turn); taken++) {
      const seat = state.toAct;
      const legal = ascension.legal(state, seat);
      const turn = { view: ascension.view(state, seat), seat, legal, random, note() {} };
      ascension.apply(state, seat, seat % 2 === 0 ? random.pick(legal) : starter(turn), chance, emit);
    }
    scenes.push({ previous, events, view: ascension.view(state, viewer), progress: 1 });
  }
  return scenes;
}

const long = {
  powerToWin: 40,
  legitimacyToWin: 40,
  diplomacy: true,
  sectionCost1: 0,
  sectionCost2: 0,
  sectionCost3: 0,
};
const matches = {
  'two seats, until one forfeits': scenesOf(2, { npcsFirst: true }, { quits: 8 }),
  'three seats that pay up front': scenesOf(3, { claimants: 'dealt', instalments: 'up-front' }),
  'four seats, as a spectator sees them': scenesOf(4, long, { viewer: 'spectator' }),
  'five seats and a forfeit': scenesOf(5, { ...long, handLimit: 12, extraRowCards: 2 }, { quits: 9, seed: 2 }),
};
const allScenes = Object.values(matches).flat();
const atTheTable = {
  'a seat’s view of each action': scenesOf(3, long, { viewer: 0, actions: 1 }),
  'a seat’s view of five actions at a time': scenesOf(4, long, { viewer: 1, actions: 5 }),
};

/** What events move. Whose turn it is, and the piles that are only counted, change as the turn ends. */
function tableOf({ houses, counties, offices, row, stability, level, round, startingSeat, event, used, forfeited }) {
  return { houses, counties, offices, row, stability, level, round, startingSeat, event, used, forfeited };
}

function scenesWith(type) {
  const scenes = allScenes.filter(({ events }) => events.some((event) => event.type === type));
  expect(scenes.length).toBeGreaterThan(0);
  return scenes;
}

describe.each(Object.entries({ ...matches, ...atTheTable }))('%s', (_, scenes) => {
  test('a turn starts at the previous view, and ends at the view', () => {
    for (const scene of scenes) {
      const { shown, past } = pictureOf({ ...scene, progress: 0 });
      expect({ ...shown, content: null, past }).toEqual({ ...scene.previous, content: null, past: [] });
      expect(pictureOf(scene).shown).toBe(scene.view);
      expect(momentOf(scene)).toEqual({ landed: scene.events.length, moving: [] });
    }
  });

  test('the events alone lead to the view, so nothing jumps at the end, and the scene is not changed', () => {
    for (const { previous, events, view } of scenes) {
      const before = JSON.stringify([tableOf(previous), tableOf(view)]);
      expect(tableOf(positionAfter(previous, events, view))).toEqual(tableOf(view));
      expect(JSON.stringify([tableOf(previous), tableOf(view)])).toBe(before);
    }
  });

  test('on the way events take effect in order, and every county, hand and section adds up', () => {
    for (const scene of scenes) {
      const pictures = [0.2, 0.4, 0.6, 0.8, 0.999, 1].map((progress) => pictureOf({ ...scene, progress }));
      const counts = pictures.map(({ past }) => past.length);
      expect(counts).toEqual(counts.toSorted((one, other) => one - other));
      for (const picture of pictures) {
        const { counties, houses, row } = picture.shown;
        const drawn = {
          past: picture.past,
          estates: counties.map((county) => {
            const slots = slotsOf(picture, county).filter(({ holds }) => holds === 'estate');
            const held = slots.filter(({ trace }) => trace !== 'lost');
            return [slots.length, ...houses.map((house) => held.filter(({ seat }) => seat === house.seat).length)];
          }),
          hands: houses.map(({ seat }) =>
            handOf(picture, seat)
              .flatMap(({ name }) => name ?? [])
              .sort(),
          ),
          row: row.map((_, index) => sectionOf(picture, index).flatMap((it) => (it.takenBy === null ? it.name : []))),
        };
        expect(JSON.stringify(drawn)).toBe(
          JSON.stringify({
            past: scene.events.slice(0, picture.past.length),
            estates: counties.map(({ development, estates }) => [development, ...estates]),
            hands: houses.map(({ hand }) => hand.toSorted()),
            row,
          }),
        );
      }
    }
  });
});

test('these matches have nearly every type of event', () => {
  const seen = new Set(allScenes.flatMap(({ events }) => events.map(({ type }) => type)));
  expect(seen.size).toBeGreaterThanOrEqual(Event.anyOf.length - 4);
});

test('an attack is rolled before anything is lost, and leaves its mark', () => {
  for (const scene of scenesWith('attack')) {
    const [attack] = allOf(scene.events, 'attack');
    const rolling = Array.from({ length: 50 }, (_, step) => ({ ...scene, progress: step / 50 })).filter((moment) =>
      momentOf(moment).moving.some(({ event }) => event === attack),
    );
    const { shown, past } = pictureOf(rolling.at(-1));
    expect(shown.houses[attack.rival]).toEqual(scene.previous.houses[attack.rival]);
    expect(past).not.toContain(attack);
    const last = allOf(scene.events, 'attack').at(-1);
    expect(assaultOn(pictureOf(scene), last.at, last.rival)).toBe(last.success ? 'struck' : 'spared');
  }
});

test('a drafted card flies from its section, leaves a gap there, and is marked in the hand', () => {
  for (const scene of scenesWith('draft')) {
    const [draft] = allOf(scene.events, 'draft');
    const { seat, card, section } = draft;
    const picture = pictureOf(scene);
    expect(flightOf(draft)).toEqual({ cargo: { card }, from: `${section} ${card}`, to: `hand ${seat}` });
    expect(sectionOf(picture, section - 1).filter(({ takenBy }) => takenBy !== null)).toEqual([
      { name: card, takenBy: seat, isNew: false },
    ]);
    expect(handOf(picture, seat).filter(({ isNew }) => isNew)).toEqual([{ name: card, isBlind: false, isNew: true }]);
    expect(deedOf(scene.events)).toMatchObject({ seat, name: card });
  }
});

test('a lone gain or loss of estates is marked in its county, and nowhere else', () => {
  const lone = scenesWith('estate').filter(({ events }) => allOf(events, 'estate').length === 1);
  for (const scene of lone.filter(({ events }) => allOf(events, 'forfeit').length === 0)) {
    const [{ seat, county, amount }] = allOf(scene.events, 'estate');
    const marks = scene.view.counties.flatMap((it) =>
      slotsOf(pictureOf(scene), it).flatMap((slot) =>
        slot.trace && slot.holds === 'estate' ? [[it.name, slot.seat, slot.trace]] : [],
      ),
    );
    expect(marks).toEqual(Array(Math.abs(amount)).fill([county, seat, amount > 0 ? 'gained' : 'lost']));
  }
});

test('the referee sees which cards are blind, and a spectator only their backs', () => {
  const blindIn = (name) => {
    const dealt = matches[name].find(({ view }) => view.round === 1);
    return handOf(pictureOf(dealt), 0).filter(({ isBlind }) => isBlind);
  };
  const [known, backs] = [blindIn('five seats and a forfeit'), blindIn('four seats, as a spectator sees them')];
  expect(new Set(known.map(({ name }) => typeof name))).toEqual(new Set(['string']));
  expect(new Set(backs.map(({ name }) => name))).toEqual(new Set([null]));
});

test('a pass is over in a moment, and a turn that opens a round is about its event', () => {
  expect(pace.durationMs([{ type: 'pass', seat: 0 }])).toBeLessThan(100);
  for (const { events, view } of scenesWith('event').filter((it) => allOf(it.events, 'forfeit').length === 0)) {
    expect(deedOf(events)).toMatchObject({ seat: null, name: view.event });
  }
});

test('a scene of several moves is about the last, and a borrowed action is a part of its play', () => {
  const events = [
    { type: 'play', seat: 0, card: 'Arson' },
    { type: 'attack', seat: 0, source: 'Arson' },
    { type: 'play', seat: 1, card: 'Favour Owed' },
    { type: 'use', seat: 1, character: 'Ann' },
    { type: 'pass', seat: 2 },
  ];
  expect(sinceLastMove(events)).toEqual(events.slice(2));
  expect(deedOf(sinceLastMove(events))).toEqual({ seat: 1, words: 'plays', name: 'Favour Owed' });
});

test('an event of an unknown type takes no time, and changes nothing', () => {
  const [{ previous, events, view }] = scenesWith('play');
  const eclipse = { type: 'eclipse', seat: 0 };
  expect(pace.durationMs([eclipse, ...events])).toBe(pace.durationMs(events));
  expect(tableOf(positionAfter(previous, [eclipse, ...events], view))).toEqual(tableOf(view));
  expect([flightOf(eclipse), deedOf([eclipse])]).toEqual([undefined, undefined]);
});
