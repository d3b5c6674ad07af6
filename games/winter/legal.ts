import type { Seat } from '../kit/game.ts';
import { aimRange } from './aim.ts';
import { pileAt, seatOf, survivorsOf } from './contents.ts';
import { baseCosts } from './costs.ts';
import { gearTable, usableNames, weaponNames } from './gear.ts';
import { amountUnderfoot, roomFor } from './loads.ts';
import { orderFault } from './refusals.ts';
import type { Action, Order, Survivor, View } from './schema.ts';
import { distance, neighbours, tileOf, tilesWithin } from './tiles.ts';

// These functions only propose actions. `orderFault` has the last word on each, so `legal` and `check` agree.

function proposeMoves(survivor: Survivor, orders: Order[]): void {
  for (const to of neighbours(survivor)) orders.push({ type: 'move', unit: survivor.id, to });
}

function proposeAttacks(view: View, survivor: Survivor, orders: Order[]): void {
  const unit = survivor.id;
  const foes = [...view.survivors, ...view.zombies].filter((other) => seatOf(other) !== survivor.seat);
  const beside = [...foes, ...view.walls].filter((thing) => distance(thing, survivor) === 1);
  for (const target of beside) orders.push({ type: 'attack', unit, at: tileOf(target) });
  for (const weapon of weaponNames) {
    if (!survivor.gear.includes(weapon)) continue;
    const inRange = foes.filter((foe) => distance(foe, survivor) <= aimRange(weapon));
    const targets = weapon === 'machete' ? beside : weapon === 'shotgun' ? neighbours(survivor) : inRange;
    for (const target of targets) orders.push({ type: 'attack', unit, at: tileOf(target), weapon });
  }
}

function proposeWork(view: View, survivor: Survivor, orders: Order[]): void {
  const unit = survivor.id;
  if (survivor.junk >= baseCosts.barricade.junk) {
    for (const at of neighbours(survivor)) orders.push({ type: 'barricade', unit, at });
  }
  for (const item of usableNames) {
    if (!survivor.gear.includes(item)) continue;
    const { range } = gearTable[item];
    if (range === 0) orders.push({ type: 'use', unit, item });
    else for (const at of tilesWithin(survivor, range)) orders.push({ type: 'use', unit, item, at });
  }
  if (view.radios.some((radio) => distance(radio, survivor) === 0)) orders.push({ type: 'radio', unit });
}

function proposeTransfers(view: View, survivor: Survivor, orders: Order[]): void {
  const unit = survivor.id;
  const pile = pileAt(view, survivor);
  const proposeStack = (type: 'pickUp' | 'drop', item: 'food' | 'junk', most: number): void => {
    if (most > 0) orders.push({ type, unit, item });
    for (let count = 1; count <= most; count++) orders.push({ type, unit, item, count });
  };
  if (pile) orders.push({ type: 'pickUp', unit, item: 'all' });
  for (const item of ['food', 'junk'] as const) {
    if (pile) proposeStack('pickUp', item, Math.min(pile[item], roomFor(survivor, item, view.settings)));
    proposeStack('drop', item, survivor[item]);
  }
  for (const item of new Set(pile?.gear)) orders.push({ type: 'pickUp', unit, item });
  for (const item of new Set(survivor.gear)) orders.push({ type: 'drop', unit, item });
  if (amountUnderfoot(view, survivor, 'flag') > 0) orders.push({ type: 'pickUp', unit, item: 'flag' });
  if (survivor.hasFlag) orders.push({ type: 'drop', unit, item: 'flag' });
}

/** All that one survivor could do with what it has left this turn. */
export function ordersFor(view: View, survivor: Survivor): Order[] {
  const orders: Order[] = [];
  if (survivor.movesLeft > 0) proposeMoves(survivor, orders);
  if (survivor.actionsLeft > 0) {
    proposeAttacks(view, survivor, orders);
    proposeWork(view, survivor, orders);
  }
  if (survivor.transfersLeft > 0) proposeTransfers(view, survivor, orders);
  return orders.filter((order) => orderFault(view, survivor, order) === undefined);
}

export function legalActions(view: View, seat: Seat): Action[] {
  if (view.toAct !== seat) return [];
  return [...survivorsOf(view, seat).flatMap((survivor) => ordersFor(view, survivor)), { type: 'end' }];
}
