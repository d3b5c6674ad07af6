import { describe, expect, test } from 'vitest';
import { fastChance } from '../../kit/chance.ts';
import { Event } from '../event-schema.ts';
import { defaults, distance, gearNames, predictZombies, winter } from '../index.ts';
import { tileDetails } from './details.ts';
import { viewAfter } from './effects.ts';
import { filmOf } from './picture.ts';
import { durationMs, scheduleOf, tileKey } from './schedule.ts';

/** A match's scenes as `who` sees them. All start armed, and pick a kind of action at random, so that much happens. */
function brawl(seed, settings = {}, who = 'referee', actionsAScene = Infinity) {
  const chance = fastChance(seed);
  const weightless = Object.fromEntries(gearNames.map((gear) => [`${gear}Weight`, 0]));
  const all = { ...defaults, ...weightless, roundLimit: 12, zombiesPerSide: 20, fireTurns: 3, ...settings };
  const state = winter.setup(all, 2, chance, chance);
  for (const survivor of state.survivors) {
    Object.assign(survivor, {
      junk: 10,
      gear: chance
        .shuffle([...gearNames])
        .slice(0, 8)
        .sort(),
    });
    state.radios.push({ x: survivor.x, y: survivor.y, readyOn: survivor.hasFlag ? 1 : 99 });
    if (survivor.hasFlag) Object.assign(survivor, { junk: 5, food: 5 });
  }
  const scenes = [];
  while (state.toAct !== null) {
    const [seat, previous, events] = [state.toAct, winter.view(state, who), []];
    const hear = (event, to) => (who === 'referee' || !to || to.includes(who)) && events.push(event);
    for (let count = 0; state.toAct === seat && count < actionsAScene; count++) {
      const legal = winter.legal(state, seat);
      const kind = chance.pick([...new Set(legal.map(({ type }) => type)), 'move', 'move', 'move', 'move']);
      const action = chance.pick(
        legal.some(({ type }) => type === kind) ? legal.filter(({ type }) => type === kind) : legal,
      );
      winter.apply(state, seat, action, chance, hear);
    }
    scenes.push({ previous, view: winter.view(state, who), events });
  }
  return scenes;
}

const scenes = ['a', 'b', 'c', 'd'].flatMap((seed) => brawl(seed));
const moments = Array.from({ length: 21 }, (_, step) => step / 20);

const placesIn = ({ survivors, zombies }) =>
  [...survivors, ...zombies].map(({ id, x, y, noise = 0 }) => [id, x, y, noise]).sort();
const placesOn = ({ figures }) =>
  figures
    .filter(({ presence }) => presence > 0.5)
    .map(({ unit, x, y, noise }) => [unit.id, ...[x, y, noise].map((value) => Math.round(value * 20) / 20 + 0)])
    .sort();

describe('on real matches', () => {
  test('the matches have every type of event but a failure', () => {
    const met = new Set(scenes.flatMap(({ events }) => events.map(({ type }) => type)));
    expect(Event.anyOf.map(({ properties }) => properties.type.const).filter((type) => !met.has(type))).toEqual([
      'fail',
    ]);
  });

  test('a turn starts on the previous view, with no marks, and ends on the new one', () => {
    for (const scene of scenes) {
      const film = filmOf(scene);
      expect(film(1).view).toBe(scene.view);
      expect(film(0)).toMatchObject({ view: scene.previous, food: scene.previous.food, beats: [], tags: [] });
      expect(film(1).food).toEqual(scene.view.food);
    }
  });

  test('the events alone lead to all that is drawn of the new view', () => {
    const drawn = ({ terrain, walls, piles, radios, fires, flags, zombies, food, survivors }, last) => ({
      ...{ terrain, walls, piles, radios, fires, flags, zombies, food },
      survivors: survivors.map(({ movesLeft, actionsLeft, transfersLeft, acted, noise, ...rest }) =>
        rest.seat === last ? { ...rest, noise } : rest,
      ),
    });
    for (const { previous, events, view } of scenes) {
      expect(drawn(viewAfter(previous, events), previous.toAct)).toEqual(drawn(view, previous.toAct));
    }
  });

  test.each([
    ['the referee', scenes],
    ['a seat in fog', brawl('e', { fogOfWar: true, sight: 4 }, 0)],
    ['a spectator in fog', brawl('e', { fogOfWar: true }, 'spectator')],
    ['a person, who is shown parts of turns', brawl('f', { roundLimit: 4 }, 0, 3)],
    ['a person in fog', brawl('f', { roundLimit: 4, fogOfWar: true, sight: 4 }, 1, 3)],
  ])('no figure jumps at either end, for %s', (_, seen) => {
    for (const scene of seen) {
      const film = filmOf(scene);
      expect(placesOn(film(0))).toEqual(placesIn(scene.previous));
      expect(placesOn(film(1e-6)).map((place) => place.slice(0, 3))).toEqual(
        placesIn(scene.previous).map((place) => place.slice(0, 3)),
      );
      expect(placesOn(film(1 - 1e-6))).toEqual(placesIn(scene.view));
    }
  });

  test('deeds that run at once never make a position that could not be', () => {
    for (const scene of scenes) {
      const film = filmOf(scene);
      for (const { view } of moments.map(film)) {
        const blockers = [...view.survivors, ...view.zombies, ...view.walls].map(tileKey);
        expect(new Set(blockers).size).toBe(blockers.length);
        expect([...view.piles, ...view.survivors].filter(({ food, junk }) => food < 0 || junk < 0)).toEqual([]);
      }
    }
  });

  test('a picture does not depend on those drawn before it', () => {
    const film = filmOf(scenes[0]);
    for (const progress of [0.9, 0.2, 1, 0.2, 0]) expect(film(progress)).toEqual(filmOf(scenes[0])(progress));
  });

  test('at rest each zombie points at the target that the rules predict', () => {
    for (const scene of scenes) {
      const shown = filmOf(scene)(1).chases.map(({ zombie, target }) => [zombie.unit.id, target.unit.id]);
      const predicted = predictZombies(scene.view).flatMap(({ id, target }) => (target ? [[id, target]] : []));
      expect(shown.sort()).toEqual(predicted.sort());
    }
  });

  test('at rest each step is in a trail, and tags cover no unit and no other tag', () => {
    for (const scene of scenes) {
      const { trails, tags, figures } = filmOf(scene)(1);
      const steps = trails.flatMap(({ points }) => points.slice(1).map((to, index) => distance(points[index], to)));
      expect(steps).toEqual(scene.events.filter(({ type }) => type === 'move').map(() => 1));
      const covered = [...tags.map(({ place }) => place), ...figures].map(tileKey);
      expect(new Set(covered).size).toBe(covered.length);
    }
  });
});

describe('the schedule', () => {
  const tile = (x, y) => ({ x, y });
  const step = (unit, seat, x, y) => ({ type: 'move', unit, seat, from: tile(x, y), to: tile(x + 1, y) });
  const shot = (unit, from, at) => ({ type: 'attack', unit, seat: 0, from, at, weapon: 'pistol' });
  const hurt = (at, health) => ({ type: 'hurt', unit: 9, seat: null, at, cause: 'shot', damage: 5, health });
  const end = { type: 'end', seat: 0 };
  const startsOf = (events) => scheduleOf(events).spans.map(({ start }) => start);

  test('survivors walk at once, and then all zombies do', () => {
    const walks = [step(1, 0, 0, 0), step(1, 0, 1, 0), step(2, 0, 0, 5), step(2, 0, 1, 5)];
    expect(startsOf([...walks, end, step(8, null, 9, 0), step(9, null, 9, 5)])).toEqual([
      0, 105, 0, 105, 210, 210, 210,
    ]);
  });

  test('a unit that crosses the fog leaves no trail there', () => {
    const { previous } = scenes[0];
    const events = [step(1, 0, 0, 0), step(1, 0, 1, 0), step(1, 0, 3, 2)];
    expect(filmOf({ previous, view: previous, events })(1).trails.map(({ points }) => points)).toEqual([
      [tile(0, 0), tile(1, 0), tile(2, 0)],
      [tile(3, 2), tile(4, 2)],
    ]);
  });

  test('a wound waits for its shot, and a second shot at that target for the first', () => {
    const at = tile(3, 0);
    const starts = startsOf([
      step(1, 0, 0, 0),
      shot(1, tile(1, 0), at),
      hurt(at, 5),
      shot(2, tile(3, 3), at),
      hurt(at, 0),
    ]);
    expect(starts).toEqual([0, 105, 235, 325, 455]);
  });

  test('wounds to one unit add up in one tag', () => {
    const { previous } = scenes[0];
    const events = [hurt(tile(20, 10), 5), hurt(tile(20, 10), 0)];
    expect(filmOf({ previous, view: previous, events })(1).tags).toMatchObject([{ tone: 'loss', text: '−10' }]);
  });

  test('an event of an unknown type is ignored', () => {
    const scene = { ...scenes[0], events: [{ type: 'blizzard', at: null }, ...scenes[0].events] };
    expect(durationMs(scene.events)).toBe(durationMs(scenes[0].events));
    expect(filmOf(scene)(0.5)).toEqual(filmOf(scenes[0])(0.5));
  });
});

test("a tile's details name all that is on it", () => {
  const at = { x: 4, y: 7 };
  const view = {
    ...scenes[0].previous,
    walls: [],
    survivors: [{ ...scenes[0].previous.survivors[0], x: 5, y: 7, noise: 2 }],
    zombies: [{ id: 30, ...at, health: 6, gear: ['huntingRifle'] }],
    piles: [{ ...at, food: 3, junk: 0, gear: ['molotov'] }],
    radios: [{ ...at, readyOn: 12 }],
    flags: [{ seat: 1, ...at, planted: true }],
  };
  expect(tileDetails(view, at)).toEqual([
    "(4, 7) Orange's base",
    'Zombie 30: health 6, after Blue 1. Carries hunting rifle.',
    'On the ground: 3 food, molotov.',
    'Radio: works again on turn 12.',
    "Orange's flag: planted.",
  ]);
});

test('a forfeit, which has no events, shows its ending at rest and moves nobody', () => {
  const state = winter.setup(defaults, 2, fastChance(1), fastChance(2));
  const previous = winter.view(state, 'referee');
  winter.forfeit(state, 0);
  const film = filmOf({ previous, view: winter.view(state, 'referee'), events: [] });
  expect(placesOn(film(0.5))).toEqual(placesIn(previous));
  expect(film(1).view.ending).toMatchObject({ winner: 1, by: 'forfeit' });
});
