import {
  type Action,
  attackHits,
  baseTiles,
  blastHits,
  type DistanceMap,
  distance,
  distanceMap,
  fireAt,
  flagOf,
  inBase,
  isFree,
  loudNoise,
  mirror,
  neighbours,
  type Order,
  ordersFor,
  remember,
  roomFor,
  type Survivor,
  sameTile,
  seatOf,
  shortestPath,
  survivorsOf,
  type Tile,
  terrainAt,
  tilesWithin,
  type Unit,
  type View,
  type Winter,
  wallAt,
  weaponFacts,
  winter,
} from '../../games/winter/index.ts';
import type { Chance, TurnFunction } from '../index.ts';

/** Endurance that is kept back for a fight. */
const reserve = 40;
/** More survivors than this get in each other's way, and may raise the food needed. */
const fullTeam = 10;
const unwanted = new Set<string>(['all', 'pistol', 'molotov', 'radiationSuit', 'metalDetector', 'ninjaOutfit']);

function least<T>(things: T[], measure: (thing: T) => number): T | undefined {
  const measures = things.map(measure);
  return things[measures.indexOf(Math.min(...measures))];
}

/** The health that these units would lose, with harm to a friend counted heavily against. */
function harm(units: Unit[], damage: number, me: Survivor): number {
  return units.reduce((sum, unit) => sum + Math.min(damage, unit.health) * (seatOf(unit) === me.seat ? -3 : 1), 0);
}

/** Junk takes the room of food, so it is only for a gun, or for a barricade when a zombie is near. */
function junkWanted(view: View, me: Survivor): number {
  if (view.zombies.some((zombie) => distance(zombie, me) <= 12)) return 5;
  return me.gear.includes('pistol') || me.gear.includes('shotgun') ? 4 : 0;
}

/** Whether a noise from here would draw a zombie off a wounded friend, with none near enough to reach us. */
function canDistract(view: View, me: Survivor): boolean {
  const chased = (unit: Tile, range: number): boolean => view.zombies.some((zombie) => distance(zombie, unit) <= range);
  return (
    me.noise < loudNoise && !chased(me, 6) && survivorsOf(view, me.seat).some((it) => it.health < 7 && chased(it, 2))
  );
}

/** How much good an action does on the spot. At 0 it is not worth taking. */
function worth(view: View, me: Survivor, order: Order): number {
  const home = inBase(view, me.seat, me);
  switch (order.type) {
    case 'attack':
      return harm(attackHits(view, me, order.at, order.weapon).units, weaponFacts(order.weapon).damage, me);
    case 'use':
      if (order.item === 'firstAidKit') return me.health <= 5 && sameTile(order.at ?? me, me) ? 20 : 0;
      if (order.item === 'energyDrink') return Number(me.endurance < reserve + 10 && !home);
      if (order.item === 'adrenaline') return Number(me.food > 0 && me.movesLeft === 0);
      if (order.item === 'megaphone') return Number(canDistract(view, me));
      if (order.item === 'grenade') return harm(blastHits(view, order.at ?? me).units, 10, me);
      return order.item === 'molotov' && view.zombies.some((zombie) => sameTile(zombie, order.at ?? me)) ? 3 : 0;
    case 'radio':
      return survivorsOf(view, me.seat).length < fullTeam ? 30 : 0;
    case 'barricade': {
      // Zombies do not find their way around walls.
      const shields = (zombie: Tile): boolean =>
        distance(zombie, me) <= 6 && distance(zombie, order.at) < distance(zombie, me);
      return Number(!home && !wallAt(view, order.at) && view.zombies.some(shields));
    }
    case 'drop':
      return order.item === 'flag' || (order.item === 'food' && home && !order.count) ? 30 : 0;
    case 'pickUp':
      if (order.item === 'flag') return Number(!home);
      if (order.item === 'food') return Number(!home && !order.count);
      if (order.item === 'junk')
        return order.count && me.junk + order.count <= junkWanted(view, me) ? order.count / 10 : 0;
      return !unwanted.has(order.item) && me.gear.every((piece) => piece !== order.item) ? 2 : 0;
    default:
      return 0;
  }
}

/** Where a survivor's work is: at home, at a radio, at the nearest food, or failing that in the fog. */
function goalsOf(map: View, me: Survivor): Tile[] {
  const flag = flagOf(map, me.seat);
  if (flag && !flag.planted) return [flag];
  const food = map.piles.filter((pile) => pile.food > 0 && !inBase(map, me.seat, pile));
  const room = roomFor(me, 'food', map.settings);
  const close = food.filter((pile) => distance(pile, me) <= 3);
  if (me.food > 0 || room === 0) return room >= 3 && close.length > 0 ? close : baseTiles(map, me.seat);

  const team = survivorsOf(map, me.seat);
  const idle = team.length < fullTeam ? team.filter((other) => other.food === 0) : [];
  const radios = map.radios.filter((radio) => radio.readyOn <= map.turn + 2 && distance(radio, me) <= 12);
  const mine = radios.filter((radio) => least(idle, (other) => distance(other, radio))?.id === me.id);
  const unknown = (): Tile[] => tilesWithin(me, 20).filter((tile) => terrainAt(map, tile) === 'fog');
  return mine.length > 0 ? mine : food.length > 0 ? food : [...unknown(), mirror(flag ?? me)];
}

function movesTo(map: View, me: Survivor, tile: Tile): Order[] {
  return (shortestPath(map, me, tile) ?? []).map((to) => ({ type: 'move', unit: me.id, to }));
}

/** The walk up to a zombie that will die this turn, or that leaves 3 moves to back away with. */
function charge(map: View, me: Survivor, stepsTo: DistanceMap, range: number): Order[] | undefined {
  const { damage, endurance } = weaponFacts(me.gear.includes('machete') ? 'machete' : undefined);
  const prey = map.zombies.find((zombie) => {
    const steps = stepsTo(zombie) - 1;
    const blows = Math.min(me.actionsLeft, Math.floor((me.endurance - 5 * steps) / endurance));
    const hitAndRun = blows > 0 && steps + 3 <= range && me.endurance >= reserve + 10;
    return steps > 0 && steps <= range && (blows * damage >= zombie.health || hitAndRun);
  });
  return prey && movesTo(map, me, prey).slice(0, -1);
}

/** The walk that gets nearest to the survivor's work, without ending beside zombies or worn out. */
function advance(map: View, me: Survivor, stepsTo: DistanceMap, range: number): Order[] {
  const goals = goalsOf(map, me);
  let toGoal = distanceMap(map, goals);
  if (toGoal(me) === Number.POSITIVE_INFINITY) {
    // Shut in: queue behind whoever is in the way, and knock down any weak wall.
    toGoal = distanceMap({ ...map, walls: map.walls.filter(({ health }) => health > 5) }, goals, []);
    const at = neighbours(me).find((tile) => wallAt(map, tile) && toGoal(tile) < toGoal(me));
    if (at && me.actionsLeft > 0 && me.endurance >= reserve) return [{ type: 'attack', unit: me.id, at }];
  }
  // A fresh survivor ignores zombies, or one that stands still in a doorway would keep it waiting for ever.
  const threats =
    me.endurance >= 80 && !me.acted ? [] : map.zombies.filter((zombie) => distance(zombie, me) < range + 4);
  const toZombie = distanceMap(map, threats, []);

  const spots = tilesWithin(me, range).filter(
    (tile) => stepsTo(tile) <= range && isFree(map, tile) && !fireAt(map, tile),
  );
  const best = least([me, ...spots], (tile) => {
    // Zombies get two steps and two bites before our next turn.
    const bites = Math.min(2, Math.max(0, 4 - toZombie(tile)));
    const [stays, home, left] = [tile === me, inBase(map, me.seat, tile), me.endurance - 5 * stepsTo(tile)];
    const rests = home ? left < 65 : stays && !me.acted && left < reserve + 20;
    const strain = home || stays ? 0 : Math.max(0, reserve - left) / 2;
    return Math.min(toGoal(tile), 999) + 10 * bites + strain - (rests ? 4.5 : 0) + stepsTo(tile) / 100;
  });
  return best && best !== me ? movesTo(map, me, best) : [];
}

/** A survivor's next action, or its next walk. `map` is `view` with what is remembered of the fog. */
function decide(view: View, map: View, me: Survivor): Order[] {
  const best = least(ordersFor(view, me), (order) => -worth(view, me, order));
  if (best && worth(view, me, best) > 0) return [best];
  // Within `sight`, nothing unseen can be in the way.
  const range = Math.min(me.movesLeft, Math.floor(me.endurance / 5), view.settings.sight);
  if (range === 0) return [];
  const stepsTo = distanceMap(map, me);
  return charge(map, me, stepsTo, range) ?? advance(map, me, stepsTo, range);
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
      while (me.health > 0 && !state.ending) {
        const orders = decide(state, state, me);
        if (orders.length === 0) break;
        for (const order of orders) winter.apply(state, seat, order, random);
        actions.push(...orders);
      }
    }
  }
  const carried = team.reduce((sum, { food }) => sum + food, 0);
  note(`${team.length} foraging: ${view.food[seat]} of ${view.foodNeeded[seat]} food stored, ${carried} on its way`);
  return [...actions, { type: 'end' }];
};
