// A gesture starts on a survivor. One click on it offers what most turns need, a second its gear and work on walls,
// and a third exact amounts. So a tile in reach means a walk, though a molotov or a barricade could go there too.
import { plural } from '../../../protocol/text.ts';
import type { Gesture } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import { attackHits, isGun } from '../aim.ts';
import { inBase } from '../bases.ts';
import { fireAt, flagOf, seatOf, survivorsOf, wallAt } from '../contents.ts';
import { thingsTaken } from '../loads.ts';
import type { Action, Order, Survivor, View } from '../schema.ts';
import { sameTile, tileOf } from '../tiles.ts';
import { tileText } from '../words.ts';
import { nameOf } from './details.ts';
import { harmTo } from './forecast.ts';
import { labelFor } from './labels.ts';
import { type Walk, walksOf } from './walks.ts';

type Route = Omit<Gesture, 'label' | 'actions'>;
type Transfer = Extract<Order, { type: 'pickUp' | 'drop' }>;

function walkGesture(view: View, { steps, walker }: Walk): Gesture<Action> {
  return {
    clicks: [walker.id, tileOf(walker)],
    label: `Walk ${plural(steps.length, 'step')} to ${tileText(walker)}`,
    actions: steps,
    colour: harmTo(view, walker) > 0 ? 'orange' : undefined,
  };
}

function isRoutine(view: View, survivor: Survivor, { type, item }: Transfer): boolean {
  const isHome = inBase(view, survivor.seat, survivor);
  if (type === 'drop') return item === 'flag' || (item === 'food' && isHome);
  if (item === 'flag') return !flagOf(view, survivor.seat)?.planted;
  // At home the food is the score. And `all` of one thing would be a second button for that thing.
  const things = thingsTaken(view, survivor, { item });
  if (isHome && things.some((thing) => thing.item === 'food')) return false;
  const isMixed = thingsTaken(view, survivor, { item: 'all' }).length > 1;
  return item === 'all' ? isMixed : item === 'food' || !isMixed;
}

function routesOf(view: View, survivor: Survivor, order: Order): Route[] {
  const { id } = survivor;
  switch (order.type) {
    case 'move':
      return fireAt(view, order.to) ? [{ clicks: [id, order.to], colour: 'orange', confirm: true }] : [];
    case 'attack': {
      if (wallAt(view, order.at) && !isGun(order.weapon)) {
        return [{ clicks: [id, id, order.at], colour: 'red', confirm: true }];
      }
      // A shotgun is aimed by a click on any foe in its cone.
      return attackHits(view, survivor, order.at, order.weapon)
        .units.filter((unit) => seatOf(unit) !== survivor.seat)
        .map((foe) => ({ clicks: [id, tileOf(foe)], colour: 'red', confirm: isGun(order.weapon) }));
    }
    case 'pickUp':
    case 'drop': {
      const depth = order.count !== undefined ? 3 : isRoutine(view, survivor, order) ? 1 : 2;
      return [{ clicks: Array(depth).fill(id), confirm: true }];
    }
    case 'barricade':
      return [{ clicks: [id, id, order.at], colour: 'blue', confirm: true }];
    case 'use':
      if (order.at && !sameTile(order.at, survivor)) {
        return [{ clicks: [id, id, order.at], colour: 'purple', confirm: true }];
      }
      return [{ clicks: order.item === 'megaphone' ? [id, id] : [id], confirm: true }];
    case 'radio':
      return [{ clicks: [id], confirm: true }];
  }
}

function endLabel(view: View, seat: Seat): string {
  const fates = survivorsOf(view, seat).flatMap((survivor) => {
    const harm = harmTo(view, survivor);
    return harm === 0 ? [] : `${nameOf(survivor)} ${harm < survivor.health ? 'be bitten' : 'die'}`;
  });
  return fates.length === 0 ? 'End turn' : `End turn, and let ${fates.join(', ')}`;
}

/** `orders` are all that the survivor may do. */
export function gesturesOf(view: View, survivor: Survivor, orders: readonly Order[]): Gesture<Action>[] {
  const deeds = orders.flatMap((order) =>
    routesOf(view, survivor, order).map((route) => ({
      ...route,
      label: labelFor(view, survivor, order),
      actions: [order],
    })),
  );
  return [...walksOf(view, survivor).map((walk) => walkGesture(view, walk)), ...deeds];
}

export function gestures(legal: readonly Action[], view: View, seat: Seat): Gesture<Action>[] {
  const ordersOf = ({ id }: Survivor): Order[] =>
    legal.flatMap((action) => (action.type !== 'end' && action.unit === id ? action : []));
  return [
    ...survivorsOf(view, seat).flatMap((survivor) => gesturesOf(view, survivor, ordersOf(survivor))),
    { clicks: [], label: endLabel(view, seat), actions: [{ type: 'end' }] },
  ];
}
