import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { directions, drifted, kingOfTheHill, pieceIds, seatOf, sectorNumber } from './index.ts';
import { collide, end, guard, intercept, move, Stage, shoot } from './staging.ts';

const { legal, check, view, imagine, status } = kingOfTheHill;

/** Pieces crowded into a few sectors, so that most of them are in range of each other. */
const place = fc.tuple(fc.constantFrom([4, 0], [4, 1], [4, 15], [3, 0], [5, 1]), fc.integer({ min: 1, max: 60 }));
const crowd = fc.dictionary(
  fc.constantFrom(...pieceIds),
  place.map(([sector, fuel]) => [...sector, fuel]),
  { minKeys: 8, maxKeys: 16 },
);
const variants = fc.record({ boosts: fc.boolean(), debrisFields: fc.boolean(), destroyPoints: fc.constant(10) });

function giveOrders(stage, seat, chance, allowed = () => true) {
  const orders = [];
  for (let count = chance.int(12); count > 0; count--) {
    const choices = legal(stage.state, seat).filter((action) => action.type !== 'end' && allowed(action));
    if (choices.length === 0) break;
    orders.push(chance.pick(choices));
    stage.act(seat, orders.at(-1));
  }
  return orders;
}

describe('pending orders', () => {
  const everyAction = pieceIds.flatMap((piece) => [
    intercept(piece),
    ...directions.map((direction) => move(piece, direction)),
    ...pieceIds.flatMap((target) => [shoot(piece, target), collide(piece, target, true), guard(piece, target)]),
  ]);

  test("change nothing of the other seat's view, legal actions or refusals, nor of the spectator's view", () => {
    const scene = fc.record({ places: crowd, settings: variants, turn: fc.constantFrom(1, 2), seat: fc.nat(1) });
    const secret = fc.property(scene, fc.nat(), fc.boolean(), ({ places, settings, turn, seat }, seed, ends) => {
      const [quiet, busy] = [0, 1].map(() => new Stage(places, settings, turn).rolling());
      for (const stage of [quiet, busy]) giveOrders(stage, 1 - seat, fastChance(seed));
      giveOrders(busy, seat, fastChance(seed + 1));
      if (ends) busy.act(seat, end);
      const known = ({ state, events }) => ({
        events,
        views: [view(state, 1 - seat), view(state, 'spectator')],
        legal: legal(state, 1 - seat),
        refusals: [end, ...everyAction].map((action) => check(state, 1 - seat, action)),
      });
      expect(known(busy)).toEqual(known(quiet));
    });
    fc.assert(secret, { seed: 3, numRuns: 80 });
  });

  test('show to their own seat and to the referee, as does its having ended', () => {
    const stage = new Stage({}).act(0, move('BX', 'inward'), end).act(1, move('OX', 'outward'));
    const shown = [0, 1, 'spectator', 'referee'].map((who) => stage.view(who));
    expect(shown.map(({ orders }) => orders.map(({ piece }) => piece))).toEqual([['BX'], ['OX'], [], ['BX', 'OX']]);
    expect(shown.map(({ toAct }) => toAct)).toEqual([[1], [0, 1], [0, 1], [1]]);
  });

  test('are kept by imagine for its own seat, while the other seat has all its orders still to give', () => {
    const stage = new Stage({}).act(0, move('BX', 'inward'), end).act(1, move('OX', 'outward'));
    const seen = stage.view(1);
    const state = imagine(seen, 1, fastChance(0));
    expect([status(state).toAct, view(state, 'referee').orders]).toEqual([[0, 1], [move('OX', 'outward')]]);
    for (const seat of [0, 1]) kingOfTheHill.apply(state, seat, end, fastChance(0));
    expect(view(state, 1).pieces.map(({ sector }) => sector.ring)).toEqual([4, 5]);
    expect(seen).toEqual(stage.view(1));
  });
});

describe('neither seat is favoured', () => {
  const twin = (id) => `${seatOf(id) === 0 ? 'O' : 'B'}${id[1]}`;
  const across = (sector) => drifted(sector, 2 ** (sector.ring - 1));

  /** The same position with the colours exchanged, and the board turned by half so that the markers are too. */
  function mirror(places) {
    const entries = Object.entries(places).map(([id, [ring, index, fuel]]) => [
      twin(id),
      [ring, across({ ring, index }).index, fuel],
    ]);
    return Object.fromEntries(entries);
  }

  /** Every order in which the collisions could be drawn. */
  const shuffles = (count) =>
    count === 0
      ? [[]]
      : shuffles(count - 1).flatMap((rest) =>
          Array.from({ length: count }, (_, at) => rest.toSpliced(at, 0, count - 1)),
        );

  /** What can come of a turn in which every roll is the same, as seen from one side of the table. */
  function outcomes(places, settings, orders, roll, flipped) {
    const collisions = orders.filter(({ type }) => type === 'collide').length;
    const results = shuffles(collisions).map((order) => {
      const stage = new Stage(places, settings, 2);
      stage.chance = { ...stage.chance, int: () => roll - 1, shuffle: (items) => order.map((index) => items[index]) };
      const { pieces, scores, debris } = stage.play(...orders).view();
      const where = (sector) => sectorNumber(flipped ? across(sector) : sector);
      const fleet = pieces.map(({ id, sector, fuel, hasShot }) => [
        flipped ? twin(id) : id,
        where(sector),
        fuel,
        hasShot,
      ]);
      return JSON.stringify([fleet.sort(), flipped ? scores.toReversed() : scores, debris.map(where).sort()]);
    });
    return results.sort();
  }

  test('a mirrored engagement has the mirrored outcomes, each as likely', () => {
    const rolls = fc.constantFrom(1, 30, 45, 60, 72, 78, 83, 90);
    const fair = fc.property(crowd, variants, fc.nat(), rolls, (places, settings, seed, roll) => {
      const [draft, chance] = [new Stage(places, settings, 2), fastChance(seed)];
      const few = ({ type }) =>
        type !== 'collide' || draft.view().orders.filter((order) => order.type === type).length < 3;
      const orders = chance.shuffle([0, 1]).flatMap((seat) => giveOrders(draft, seat, chance, few));
      const mirrored = orders.map((order) => ({ ...order, piece: twin(order.piece), target: twin(order.target) }));
      expect(outcomes(mirror(places), settings, mirrored, roll, true)).toEqual(
        outcomes(places, settings, orders, roll, false),
      );
    });
    fc.assert(fair, { seed: 4, numRuns: 200 });
  });
});
