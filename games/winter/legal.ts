import type { Seat } from '../kit/game.ts';
import { aimRange, isGun } from './aim.ts';
import { pileAt, survivorsOf } from './contents.ts';
import { baseCosts } from './costs.ts';
import { gearTable, usableNames, weaponNames } from './gear.ts';
import { amountUnderfoot, roomFor } from './loads.ts';
import { orderFault } from './refusals.ts';
import type { Action, Order, Survivor, Tile, View } from './schema.ts';
import { distance, neighbours, tileOf, tilesWithin } from './tiles.ts';

// These functions only propose actions. `orderFault` has the last word on each, so `legal` and `check` agree.

function proposeMoves(survivor: Survivor, orders: Order[]): void {
  for (const to of neighbours(survivor)) orders.push({ type: 'move', unit: survivor.id, to });
}

const weaponChoices = [undefined, ...weaponNames];

const reachOf = ({ gear }: Survivor): number => gear.reduce((most, piece) => Math.max(most, gearTable[piece].range), 1);

function foesInReach({ survivors, zombies }: View, survivor: Survivor): Tile[] {
  const [{ x, y, seat }, reach] = [survivor, reachOf(survivor)];
  const foes: Tile[] = [];
  for (const foe of survivors)
    if (foe.seat !== seat && Math.abs(foe.x - x) + Math.abs(foe.y - y) <= reach) foes.push(foe);
  for (const foe of zombies) if (Math.abs(foe.x - x) + Math.abs(foe.y - y) <= reach) foes.push(foe);
  return foes;
}

function proposeAttacks(view: View, survivor: Survivor, orders: Order[]): void {
  const unit = survivor.id;
  const foes = foesInReach(view, survivor);
  for (const weapon of weaponChoices) {
    if (weapon && !survivor.gear.includes(weapon)) continue;
    const range = aimRange(weapon);
    const targets = weapon === 'shotgun' ? neighbours(survivor) : isGun(weapon) ? foes : foes.concat(view.walls);
    for (const target of targets) {
      if (distance(target, survivor) > range) continue;
      const at = tileOf(target);
      orders.push(weapon ? { type: 'attack', unit, at, weapon } : { type: 'attack', unit, at });
    }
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

function proposeStack(
  type: 'pickUp' | 'drop',
  unit: number,
  item: 'food' | 'junk',
  most: number,
  orders: Order[],
): void {
  if (most > 0) orders.push({ type, unit, item });
  for (let count = 1; count <= most; count++) orders.push({ type, unit, item, count });
}

function proposeTransfers(view: View, survivor: Survivor, orders: Order[]): void {
  const unit = survivor.id;
  const pile = pileAt(view, survivor);
  if (pile) orders.push({ type: 'pickUp', unit, item: 'all' });
  for (const item of ['food', 'junk'] as const) {
    if (pile) proposeStack('pickUp', unit, item, Math.min(pile[item], roomFor(survivor, item, view.settings)), orders);
    proposeStack('drop', unit, item, survivor[item], orders);
  }
  for (const item of new Set(pile?.gear)) orders.push({ type: 'pickUp', unit, item });
  for (const item of new Set(survivor.gear)) orders.push({ type: 'drop', unit, item });
  if (amountUnderfoot(view, survivor, 'flag') > 0) orders.push({ type: 'pickUp', unit, item: 'flag' });
  if (survivor.hasFlag) orders.push({ type: 'drop', unit, item: 'flag' });
}

/** The view without the walls and piles that a survivor cannot reach. Each look-up scans those lists, so this is faster. */
function surroundings(view: View, survivor: Survivor): View {
  const near = { ...view };
  near.walls = within(view.walls, survivor, reachOf(survivor));
  near.piles = within(view.piles, survivor, 1);
  return near;
}

function within<T extends Tile>(list: readonly T[], { x, y }: Tile, reach: number): T[] {
  const near: T[] = [];
  for (let index = 0; index < list.length; index++) {
    const thing = list[index] as T;
    if (Math.abs(thing.y - y) + Math.abs(thing.x - x) <= reach) near.push(thing);
  }
  return near;
}

/** All that one survivor could do with what it has left this turn. */
export function ordersFor(whole: View, survivor: Survivor): Order[] {
  const view = surroundings(whole, survivor);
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
  const actions: Action[] = [];
  for (const survivor of survivorsOf(view, seat)) for (const order of ordersFor(view, survivor)) actions.push(order);
  actions.push({ type: 'end' });
  return actions;
}
