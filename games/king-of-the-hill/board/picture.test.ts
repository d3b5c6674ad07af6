import { describe, expect, test } from 'vitest';
import { fastChance } from '../../kit/chance.ts';
import { cheapestRoute, drifted, kingOfTheHill, neighbours, presets } from '../index.ts';
import { berthsOf } from './berths.ts';
import { lastRoundOf, verdictOf } from './captions.ts';
import { exposureOf } from './exposure.ts';
import { distance, middleOf, pointOf, reach, wedgeOf } from './geometry.ts';
import { pictureOf, planOf } from './picture.ts';
import { gapBetween } from './room.ts';
import { tagHeight } from './tags.ts';
import { pace } from './timing.ts';

const end = { type: 'end' };

/** Every piece makes for Blue's marker, and from round 8 fights at random. Assets are spared for a while. */
function brawler(view, legal, chance) {
  if (view.incoming) return chance.pick(legal);
  if (view.phase === 'move') {
    const wayOf = (id) =>
      cheapestRoute(view.pieces.find((piece) => piece.id === id).sector, view.markers[0], view.settings, 8)?.moves[0];
    return legal.find(({ piece, direction }) => direction && direction === wayOf(piece)) ?? end;
  }
  if (view.round < 8) return end;
  return chance.pick(legal.filter(({ piece, target }) => view.round > 10 || !`${piece}${target}`.includes('X')));
}

const wanderer = (_view, legal, chance) => chance.pick(legal);
const idler = () => end;

/** A scene for each turn of a match. */
function scenesOf(settings, policy, seed = 1) {
  const [state, chance, scenes] = [kingOfTheHill.setup(settings), fastChance(seed), []];
  while (!state.ending) {
    const [previous, events] = [kingOfTheHill.view(state, 'spectator'), []];
    while (!state.ending && state.turn === previous.turn) {
      const [seat] = kingOfTheHill.status(state).toAct;
      const action = policy(kingOfTheHill.view(state, seat), kingOfTheHill.legal(state, seat), chance);
      kingOfTheHill.apply(state, seat, action, chance, (event) => events.push(event));
    }
    scenes.push({ previous, events, view: kingOfTheHill.view(state, 'spectator'), progress: 1 });
  }
  return scenes;
}

const short = { roundLimit: 14 };
const debris = { debrisFields: true, debrisOdds: 20, adjacentDebrisOdds: 10 };
const matches = {
  amended: scenesOf({ ...presets.amended, ...short, ...debris }, brawler),
  classic: scenesOf({ ...presets.classic, ...short, ...debris }, brawler),
  'standing guards': scenesOf({ ...presets.amended, ...short, turnStructure: 'alternating' }, brawler),
  'six rings': scenesOf({ ...presets.amended, roundLimit: 30, rings: 6 }, wanderer),
};
const scenes = Object.values(matches).flat();
const having = (type, list = scenes) => list.filter(({ events }) => events.some((event) => event.type === type));

const flying = ({ crafts }) => [...crafts.values()].filter(({ loss }) => !loss);
const facts = ({ id, sector, fuel, hasShot }) => ({ id, sector, fuel, hasShot });

function expectToShow(picture, view) {
  expect(flying(picture).map(facts)).toEqual(view.pieces.map(facts));
  expect(picture.hills.map(({ marker }) => marker)).toEqual(view.markers);
  expect(picture.scores.map(({ total }) => total)).toEqual(view.scores);
  expect(picture.debris.map(({ sector }) => sector)).toEqual(view.debris);
  const berths = berthsOf(view.pieces, view.settings.rings);
  for (const { id, at } of flying(picture)) expect(distance(at, pointOf(berths.get(id)))).toBeLessThan(0.01);
  for (const { marker, slopes } of view.settings.adjacentPoints > 0 ? picture.hills : []) {
    const middles = slopes.map((slope) => pointOf(middleOf(slope)));
    for (const sector of neighbours(marker, view.settings)) {
      const wanted = pointOf(middleOf(wedgeOf(sector, view.settings.rings)));
      expect(Math.min(...middles.map((middle) => distance(middle, wanted)))).toBeLessThan(0.01);
    }
  }
}

describe.each(Object.entries(matches))('%s', (_name, match) => {
  test('each turn runs from the previous view to the new one', () => {
    for (const scene of match) {
      expectToShow(pictureOf({ ...scene, progress: 0 }), scene.previous);
      expectToShow(pictureOf(scene), scene.view);
    }
  });

  test('no piece jumps or leaves the plot', () => {
    for (const scene of match) {
      const [plan, steps] = [planOf(scene), Math.ceil(pace.durationMs(scene.events) / 10)];
      let before = pictureOf({ ...scene, progress: 0 }, plan).crafts;
      let [longest, furthest] = [0, 0];
      for (let step = 1; step <= steps; step++) {
        const { crafts } = pictureOf({ ...scene, progress: step / steps }, plan);
        for (const { id, at, berth } of crafts.values()) {
          longest = Math.max(longest, distance(at, before.get(id).at));
          furthest = Math.max(furthest, berth.radius);
        }
        before = crafts;
      }
      expect(longest).toBeLessThan(16);
      expect(furthest).toBeLessThan(reach - 10);
    }
  });

  test('at rest, tags and wrecks cover no piece and no other tag', () => {
    for (const scene of match) {
      const { crafts, tags } = pictureOf(scene);
      const things = [
        ...[...crafts.values()].map(({ at, berth }) => ({ ...at, radius: 12 * berth.size })),
        ...tags.map(({ anchor, offset, width }) => ({
          x: anchor.x + offset.x,
          y: anchor.y + offset.y,
          radius: tagHeight / 2,
          arm: (width - tagHeight) / 2,
        })),
      ];
      const gaps = things.flatMap((one, index) => things.slice(index + 1).map((other) => gapBetween(one, other)));
      expect(Math.min(...gaps)).toBeGreaterThan(0);
    }
  });
});

test('the matches have every kind of event', () => {
  const types = new Set(scenes.flatMap(({ events }) => events.map(({ type }) => type)));
  expect([...types].sort().join(' ')).toBe(
    'calledOff closeIn collision debris destroyed drift failure guard incoming intercept move penalty score shot standDown',
  );
});

test('a drift follows the orbit counter-clockwise, even the half turn of ring 1', () => {
  const diver = (_view, legal) => legal.find(({ piece, direction }) => piece === 'B0' && direction === 'inward') ?? end;
  const drifts = having('drift', scenesOf({ ...presets.amended, roundLimit: 4 }, diver));
  const inner = drifts
    .filter(({ previous }) => previous.pieces[1].sector.ring === 1)
    .map((scene) => [0, 0.4, 1].map((progress) => pictureOf({ ...scene, progress }).crafts.get('B0').berth));
  expect(inner).toHaveLength(2);
  for (const [start, middle, rest] of inner) {
    expect(middle.radius).toBeCloseTo(start.radius);
    expect(middle.angle).toBeGreaterThan(start.angle);
    expect(rest.angle - start.angle).toBeCloseTo(Math.PI);
  }
});

test('guards try, then attacks land, then pieces are lost, and then all drift', () => {
  const [scene] = having('destroyed', having('intercept', matches.amended));
  const plan = planOf(scene);
  const pictures = Array.from({ length: 201 }, (_, step) => pictureOf({ ...scene, progress: step / 200 }, plan));
  const firsts = [
    ({ defences }) => defences.length > 0,
    ({ defences }) => defences.some(({ state }) => state !== 'posted'),
    ({ attacks }) => attacks.some(({ result }) => result),
    ({ crafts }) => [...crafts.values()].some(({ loss }) => loss),
    ({ trails }) => trails.some(({ kind }) => kind === 'drift'),
    ({ scores }) => scores.some(({ gained }) => gained > 0),
  ].map((holds) => pictures.findIndex(holds));
  expect(firsts[0]).toBeGreaterThan(0);
  expect(firsts).toEqual([...new Set(firsts)].sort((a, b) => a - b));
});

test('at rest each attack has its result, each defender its outcome and each loss its wreck', () => {
  for (const scene of scenes) {
    const { attacks, defences, crafts } = pictureOf(scene);
    expect(attacks.filter(({ result }) => !result)).toEqual([]);
    for (const event of scene.events) {
      const by = ({ piece }) => piece === event.piece;
      if ('hit' in event) expect(attacks.find(by).result).toBe(event.hit ? 'hit' : 'miss');
      if (event.type === 'destroyed') expect(crafts.get(event.piece).loss.event).toBe(event);
      if (event.type === 'intercept' && event.roll)
        expect(defences.find(by).state).toBe(event.success ? 'turned' : 'failed');
    }
  }
});

test('a guard that stands through the next turn shows until it is stood down', () => {
  const posted = (picture) =>
    picture.defences
      .filter(({ state }) => state === 'posted')
      .map(({ piece }) => piece)
      .sort();
  for (const scene of matches['standing guards']) {
    const standing = scene.view.pieces.filter(({ guarding }) => guarding).map(({ id }) => id);
    expect(posted(pictureOf(scene))).toEqual(standing.sort());
  }
});

test('an unknown event changes nothing, and takes no time', () => {
  const [scene] = having('shot');
  const events = [{ type: 'eclipse', piece: 'B0', cost: 5, fuel: 1 }, ...scene.events, { type: 'eclipse' }];
  expect(pace.durationMs(events)).toBe(pace.durationMs(scene.events));
  expect(pictureOf({ ...scene, events }).crafts).toEqual(pictureOf(scene).crafts);
});

test('a round without a fight takes little more than a second', () => {
  const [moves, drift] = matches.amended;
  expect(pace.durationMs([...moves.events, ...drift.events])).toBeLessThanOrEqual(1100);
});

test.each([
  ['amended', { startingFuel: 7, driftFuel: 2 }],
  ['classic', { startingFuel: 7, driftFuel: 2 }],
  ['classic', { driftFuel: 0, roundLimit: 3 }],
])('the last round is foretold if nobody acts: %s, %j', (preset, changes) => {
  const match = scenesOf({ ...presets[preset], ...changes }, idler);
  expect(new Set(match.map(({ previous }) => lastRoundOf(previous)))).toEqual(new Set([match.at(-1).view.round]));
});

test('the verdict is held back until the last turn has been shown, and says who won and why', () => {
  const last = scenesOf({ ...presets.classic, startingFuel: 3 }, idler).at(-1);
  expect(pictureOf({ ...last, progress: 0.99 }).ending).toBeNull();
  expect(verdictOf(pictureOf(last).ending, last.view.scores)).toEqual({
    title: 'Draw',
    reason: "Blue's asset ran out of fuel, with 3 points each.",
  });
  expect(verdictOf({ by: 'destruction', winner: 1, assets: ['destroyed', 'working'] }, [4, 90])).toEqual({
    title: 'Orange wins 90 to 4',
    reason: "Blue's asset was destroyed.",
  });
});

test('a piece counts for or against an asset only if it is in range and can pay', () => {
  const sector = { ring: 4, index: 0 };
  const piece = (id, away, fuel, hasShot) => ({
    id,
    seat: Number(id[0] === 'O'),
    sector: drifted(sector, away),
    fuel,
    hasShot,
  });
  const pieces = [
    piece('BX', 0, 50, false),
    piece('B0', 1, 5, true),
    piece('B1', 0, 4, true),
    piece('O0', 1, 5, true),
    piece('O1', 1, 29, false),
    piece('O2', 0, 20, false),
    piece('O3', 2, 99, true),
  ];
  expect(exposureOf(pieces[0], pieces, presets.amended)).toEqual({ attackers: ['O0', 'O2'], defenders: ['B0'] });
  expect(exposureOf(pieces[0], pieces, presets.classic).defenders).toEqual(['B1']);
});
