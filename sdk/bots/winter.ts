import {
  type Action,
  attackHits,
  baseTiles,
  blastHits,
  costOf,
  distance,
  distanceMap,
  flagOf,
  type Gear,
  inBase,
  isFree,
  mirror,
  type Order,
  ordersFor,
  remember,
  roomFor,
  type Survivor,
  sameTile,
  seatOf,
  shortestPath,
  survivorById,
  survivorsOf,
  type Tile,
  terrainAt,
  tileOf,
  tilesWithin,
  type Unit,
  type View,
  type Winter,
  weaponFacts,
  whyNot,
  winter,
} from '../../games/winter/index.ts';
import type { Chance, TurnFunction } from '../index.ts';

/** Endurance that is kept back for a fight. */
const reserve = 30;
const wanted: Gear[] = [
  'backpack',
  'machete',
  'shotgun',
  'snowshoes',
  'firstAidKit',
  'energyDrink',
  'grenade',
  'adrenaline',
];

function nearest<T extends Tile>(things: T[], to: Tile): T | undefined {
  return things.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

/** The health that these units would lose, with harm to a friend counted heavily against. */
function harm(units: Unit[], damage: number, me: Survivor): number {
  return units.reduce((sum, unit) => sum + Math.min(damage, unit.health) * (seatOf(unit) === me.seat ? -3 : 1), 0);
}

function worthOfUse(view: View, me: Survivor, { item, at = me }: Extract<Order, { type: 'use' }>): number {
  if (item === 'firstAidKit') return me.health <= 5 && sameTile(at, me) ? 20 : 0;
  if (item === 'energyDrink') return Number(me.endurance < reserve + 20 && !inBase(view, me.seat, me));
  if (item === 'adrenaline') return Number(me.food > 0 && me.movesLeft === 0);
  if (item === 'grenade') return harm(blastHits(view, at).units, 10, me) - 5;
  return item === 'molotov' && view.zombies.some((zombie) => sameTile(zombie, at)) ? 3 : 0;
}

/** How much good an action does on the spot. At 0 it is not worth taking. */
function worth(view: View, me: Survivor, order: Order): number {
  const home = inBase(view, me.seat, me);
  const armed = me.gear.includes('pistol') || me.gear.includes('shotgun');
  switch (order.type) {
    case 'attack': {
      const { units } = attackHits(view, me, order.at, order.weapon);
      return harm(units, weaponFacts(order.weapon).damage, me) * (1 - costOf(view, order).junk / 20);
    }
    case 'use':
      return worthOfUse(view, me, order);
    case 'radio':
      return 30;
    case 'barricade': {
      // A zombie two tiles away in a straight line would step here.
      const beyond = { x: 2 * order.at.x - me.x, y: 2 * order.at.y - me.y };
      return Number(isFree(view, order.at) && view.zombies.some((zombie) => sameTile(zombie, beyond)));
    }
    case 'drop':
      if (order.count !== undefined) return 0;
      return order.item === 'flag' || (order.item === 'food' && home) ? 30 : 0;
    case 'pickUp':
      if (order.item === 'flag') return Number(!home);
      if (order.item === 'junk') return me.junk + (order.count ?? 99) <= (armed ? 6 : 5) ? (order.count ?? 0) / 10 : 0;
      if (order.item === 'food') return Number(!home && order.count === undefined);
      return wanted.some((gear) => gear === order.item && !me.gear.includes(gear)) ? 2 : 0;
    default:
      return 0;
  }
}

/** Where a survivor should be: at a fight that it can win, at home, at a radio, or at the nearest food. */
function goalsOf(map: View, me: Survivor): Tile[] {
  const flag = flagOf(map, me.seat);
  if (flag && !flag.planted) return [flag];
  const punch = me.actionsLeft * weaponFacts(me.gear.includes('machete') ? 'machete' : undefined).damage;
  const close = map.zombies.filter((zombie) => zombie.health <= punch && distance(zombie, me) <= me.movesLeft + 1);
  if (close.length > 0 && me.endurance >= reserve + 20) {
    const stepsTo = distanceMap(map, me);
    const prey = close.filter((zombie) => stepsTo(zombie) <= me.movesLeft + 1);
    if (prey.length > 0) return prey;
  }

  const home = baseTiles(map, me.seat);
  const food = map.piles.filter((pile) => pile.food > 0 && !inBase(map, me.seat, pile));
  const topUp = food.filter((pile) => distance(pile, me) <= 4 && roomFor(me, 'food', map.settings) >= 2);
  if (me.food > 0) return topUp.length > 0 && me.food < 6 ? topUp : home;
  if (roomFor(me, 'food', map.settings) === 0) return home;
  const radios = map.radios.filter(
    (radio) =>
      radio.readyOn <= map.turn + 2 &&
      distance(radio, me) <= 12 &&
      nearest(
        survivorsOf(map, me.seat).filter(({ food }) => food === 0),
        radio,
      ) === me,
  );
  if (radios.length > 0) return radios;
  if (food.length > 0) return food;
  const unknown = tilesWithin(me, 20).filter((tile) => terrainAt(map, tile) === 'fog');
  return unknown.length > 0 ? unknown : [mirror(flag ?? me)];
}

/** This turn's part of the way to the survivor's goal, or nothing if it should rest. */
function walk(map: View, me: Survivor): Order[] {
  const atHome = inBase(map, me.seat, me);
  if (me.movesLeft === 0 || (atHome && me.endurance < 80)) return [];
  const goals = goalsOf(map, me);
  const path =
    shortestPath(map, me, goals) ??
    shortestPath(map, me, goals, map.fires) ??
    shortestPath({ ...map, walls: map.walls.filter(({ health }) => health > 5) }, me, goals, map.fires) ??
    [];
  const ahead = path.slice(0, Math.min(me.movesLeft, map.settings.sight));
  const blocked = ahead.findIndex((tile) => !isFree(map, tile));
  const steps = blocked < 0 ? ahead : ahead.slice(0, blocked);
  const [next] = path;
  if (blocked === 0 && next && map.walls.some((wall) => sameTile(wall, next))) {
    return [{ type: 'attack', unit: me.id, at: tileOf(next) }];
  }

  const moves = steps.map((to): Order => ({ type: 'move', unit: me.id, to }));
  const cost = moves.reduce((sum, move) => sum + costOf(map, move).endurance, 0);
  const arrives = inBase(map, me.seat, steps.at(-1) ?? me);
  return me.endurance - cost >= (arrives ? 0 : reserve) ? moves : [];
}

/** A survivor's next action, or its next walk. `map` is `view` with what is remembered of the fog. */
function decide(view: View, map: View, me: Survivor): Order[] {
  const rated = ordersFor(view, me).map((order) => ({ order, worth: worth(view, me, order) }));
  const [best] = rated.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
  const orders = best ? [best.order] : walk(map, survivorById(map, me.id) ?? me);
  return orders[0] && whyNot(view, me.seat, orders[0]) === undefined ? orders : [];
}

/** What each seat has seen of its map. Every seat of every match has a `random` of its own, so that is the key. */
const memories = new WeakMap<Chance, View>();

/** Plants the flag where it starts, ferries the nearest food to it, and fights whatever comes within reach. */
export const starter: TurnFunction<Winter> = ({ view, seat, random, note }) => {
  const actions: Action[] = [];
  const team = survivorsOf(view, seat);
  if (view.settings.fogOfWar) {
    // Each walk may uncover something, so it is sent by itself, and we are called again with the new view.
    const map = remember(memories.get(random), view);
    memories.set(random, map);
    for (const me of team) {
      const orders = decide(view, map, me);
      if (orders.length > 0) return orders;
    }
  } else {
    // Nothing is hidden or random, so the whole turn is played out on a copy, and sent at once.
    const state = winter.imagine(view, seat, random);
    for (const me of survivorsOf(state, seat)) {
      for (let orders = decide(state, state, me); orders.length > 0; orders = decide(state, state, me)) {
        for (const order of orders) winter.apply(state, seat, order, random);
        actions.push(...orders);
      }
    }
  }
  const carried = team.reduce((sum, { food }) => sum + food, 0);
  note(`${team.length} foraging: ${view.food[seat]} of ${view.foodNeeded[seat]} food stored, ${carried} on its way`);
  return [...actions, { type: 'end' }];
};
