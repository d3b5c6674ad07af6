import { describe, expect, test } from 'vitest';
import { starter } from '../../../sdk/bots/snow-fight.ts';
import { fastChance } from '../../kit/chance.ts';
import { Event } from '../event-schema.ts';
import { defaults, presets, snowFight } from '../index.ts';
import { calloutsOf } from './callouts.ts';
import { boxAround, frameOf, overlap, pointOf } from './geometry.ts';
import { impact, pace, pictureOf } from './picture.ts';
import { positionAfter } from './position.ts';

/** Each turn of a match between starters, as `viewer` sees it. Seat 1 forfeits in round `quits`. */
function scenesOf(seats, settings, { viewer = 'referee', quits = 0 } = {}) {
  const [chance, random] = [fastChance(1), fastChance(2)];
  const state = snowFight.setup({ ...defaults, roundLimit: 30, ...settings }, seats, fastChance(3), chance);
  const scenes = [];
  while (!state.ending) {
    const [previous, seat, events] = [snowFight.view(state, viewer), state.toAct, []];
    const emit = (event, to) => (!to || viewer === 'referee') && events.push(event);
    if (seat === 1 && state.round === quits) snowFight.forfeit(state, seat, chance, emit);
    while (!state.ending && state.turn === previous.turn) {
      const turn = { view: snowFight.view(state, seat), seat, legal: snowFight.legal(state, seat), random, note() {} };
      snowFight.apply(state, seat, starter(turn), chance, emit);
    }
    scenes.push({ previous, events, view: snowFight.view(state, viewer), progress: 1 });
  }
  return scenes;
}

const decks = { inventory: 'cards', consequenceCards: true };
const matches = {
  'two seats': scenesOf(2, { roundLimit: 100 }),
  'v01 with counted snowballs': scenesOf(3, { ...presets.v01, inventory: 'counted', refill: 'make', roundLimit: 30 }),
  'both decks and a forfeit': scenesOf(4, decks, { quits: 12 }),
  'a crowd, as a spectator sees it': scenesOf(
    4,
    { ...decks, piecesPerSeat: 4, throwsPerTurn: 3, maxSnowballs: 6, roundLimit: 10 },
    { viewer: 'spectator' },
  ),
};
const allScenes = Object.values(matches).flat();

function shownOf({ pieces, flags, teams, forfeited }) {
  return { pieces: pieces.map(({ stepsLeft, throwsLeft, ...piece }) => piece), flags, teams, forfeited };
}

/** Where each piece and flag that can be seen is drawn. */
function spotsAt(scene, progress) {
  const { children, flags } = pictureOf({ ...scene, progress });
  const named = [
    ...children.map((it) => [`piece ${it.piece.id}`, it]),
    ...flags.map((it) => [`flag ${it.flag.seat}`, it]),
  ];
  return new Map(named.filter(([, { opacity }]) => opacity > 0.01).map(([name, { point }]) => [name, point]));
}

/** The progress at which `part` of the event at `index` has been shown, in a turn that is not sped up. */
function progressAt({ events }, index, part) {
  return (pace.durationMs(events.slice(0, index)) + part * pace.durationMs([events[index]])) / pace.durationMs(events);
}

test('the matches here have every type of event', () => {
  const types = new Set(allScenes.flatMap(({ events }) => events.map(({ type }) => type)));
  expect([...types].sort()).toEqual(Event.anyOf.map(({ properties }) => properties.type.const).sort());
});

describe.each(Object.entries(matches))('%s', (_, scenes) => {
  test('a turn starts from the previous view, and ends on the new one', () => {
    for (const scene of scenes) {
      expect(pictureOf({ ...scene, progress: 0 }).position).toBe(scene.previous);
      const { position, children } = pictureOf(scene);
      expect(position).toBe(scene.view);
      expect(new Map(children.map(({ piece, point }) => [piece.id, point]))).toEqual(
        new Map(scene.view.pieces.filter(({ at }) => at).map(({ id, at }) => [id, pointOf(at)])),
      );
    }
  });

  test('the events alone lead from one view to the next', () => {
    for (const { previous, events, view } of scenes.slice(0, -1)) {
      expect(shownOf(events.reduce(positionAfter, previous))).toEqual(shownOf(view));
    }
  });

  test('nothing jumps at either end of a turn, or between two events', () => {
    for (const scene of scenes.filter(({ events }) => pace.durationMs(events) > 0)) {
      const lengths = scene.events.map((event) => pace.durationMs([event]));
      const total = lengths.reduce((sum, ms) => sum + ms);
      let elapsed = 0;
      for (const ms of [0, ...lengths]) {
        elapsed += ms;
        const [before, after] = [-1e-7, 1e-7].map((nudge) => spotsAt(scene, Math.max(0, elapsed / total + nudge)));
        expect([...after.keys()].sort()).toEqual([...before.keys()].sort());
        const leaps = [...after].map(([name, { x, y }]) => Math.hypot(x - before.get(name).x, y - before.get(name).y));
        expect(Math.max(...leaps)).toBeLessThan(0.001);
      }
    }
  });

  test('each throw has a callout, in the frame and clear of the others and of every piece', () => {
    for (const { view, events } of scenes) {
      const callouts = calloutsOf(view, events, 1);
      const tones = events.flatMap(({ type, hit, roll }) =>
        type === 'throw' ? [roll === 20 ? 'twenty' : hit ? 'hit' : 'miss'] : [],
      );
      expect(callouts.filter(({ index }) => events[index].type === 'throw').map(({ tone }) => tone)).toEqual(tones);
      const pieces = view.pieces.flatMap(({ at }) => (at ? [boxAround(pointOf(at), 0.5, 0.5)] : []));
      for (const [index, { box }] of callouts.entries()) {
        expect(overlap(box, frameOf(view.board))).toBeCloseTo(box.width * box.height);
        const others = [...pieces, ...callouts.slice(0, index).map((other) => other.box)];
        expect(others.filter((other) => overlap(box, other) > 0)).toEqual([]);
      }
    }
  });
});

test('a carrier stands until the snowball lands, then drops the flag, and then leaves', () => {
  const scene = matches['two seats'].find(({ events }) => events.some(({ type }) => type === 'drop'));
  const index = scene.events.findIndex(({ type }) => type === 'drop');
  const { piece, flag } = scene.events[index];
  const during = (offset, part) => {
    const { children, position } = pictureOf({ ...scene, progress: progressAt(scene, index + offset, part) });
    return [children.find((child) => child.piece.id === piece)?.pose, position.flags[flag].status];
  };
  expect([during(-1, impact - 0.01), during(-1, impact + 0.01), during(1, 0.5), during(1, 1.01)]).toEqual([
    ['carrying', 'carried'],
    ['struck', 'carried'],
    ['struck', 'dropped'],
    [undefined, 'dropped'],
  ]);
});

test('an event of an unknown type changes nothing', () => {
  const scene = { ...matches['two seats'][2], progress: 0.5 };
  const events = [{ type: 'thaw' }, ...scene.events];
  expect({ ...pictureOf({ ...scene, events }), beats: [] }).toEqual({ ...pictureOf(scene), beats: [] });
  expect(calloutsOf(scene.view, [{ type: 'thaw' }], 1)).toEqual([]);
});
