import type { Seat } from '../kit/game.ts';
import { aimRange, attackHits, isGun } from './aim.ts';
import { mayPlant } from './bases.ts';
import { flagOf, isBare, radioAt, seatOf, survivorById, survivorsOf, terrainAt, unitAt, wallAt } from './contents.ts';
import { allowanceFor, costFor, weaponFacts } from './costs.ts';
import { gearTable } from './gear.ts';
import { amountCarried, amountUnderfoot, carryLimit, isStack, roomFor, thingsTaken, weightCarried } from './loads.ts';
import type { Action, Order, Survivor, Tile, View } from './schema.ts';
import { fullEndurance, fullHealth } from './state.ts';
import { distance, isOnMap, sameTile } from './tiles.ts';
import { colours, labelOf, tileText, unitText } from './words.ts';

type Of<Type extends Order['type']> = Extract<Order, { type: Type }>;
type Fault = string | undefined;

const allowanceNames = {
  movesLeft: 'moves',
  actionsLeft: 'attacks, barricades, uses or radio calls',
  transfersLeft: 'pick-ups or drops',
};

const lacks = ({ id }: Survivor, item: Of<'drop'>['item']): string => `survivor ${id} carries no ${labelOf(item)}`;

function outOfReach(survivor: Survivor, tile: Tile, range: number, what: string): Fault {
  if (!isOnMap(tile)) return `${tileText(tile)} is off the map`;
  const away = distance(survivor, tile);
  if (away >= 1 && away <= range) return undefined;
  const reach = range === 1 ? 'a neighbouring tile' : `a tile 1 to ${range} away`;
  return `${what} needs ${reach}, and ${tileText(tile)} is ${away} from survivor ${survivor.id} at ${tileText(survivor)}`;
}

function obstacle(view: View, tile: Tile): Fault {
  const unit = unitAt(view, tile);
  if (unit) return `${tileText(tile)} is taken by ${unitText({ unit: unit.id, seat: seatOf(unit) })}`;
  return wallAt(view, tile) && `there is a wall on ${tileText(tile)}`;
}

function attackFault(view: View, survivor: Survivor, { at, weapon }: Of<'attack'>): Fault {
  if (weapon && !survivor.gear.includes(weapon)) return lacks(survivor, weapon);
  const what =
    weapon === 'shotgun' ? 'pointing a shotgun' : `an attack with ${weapon ? 'a ' : ''}${weaponFacts(weapon).label}`;
  const far = outOfReach(survivor, at, aimRange(weapon), what);
  if (far) return far;
  const { units, walls } = attackHits(view, survivor, at, weapon);
  if (walls.length > 0 || units.some((unit) => seatOf(unit) !== survivor.seat)) return undefined;
  if (weapon === 'shotgun') return `the cone through ${tileText(at)} reaches no zombie or enemy`;
  if (terrainAt(view, at) === 'fog') return `you cannot see ${tileText(at)}`;
  const unit = unitAt(view, at);
  if (!unit) return `there is no ${isGun(weapon) ? 'zombie or enemy' : 'zombie, enemy or wall'} on ${tileText(at)}`;
  if (seatOf(unit) === survivor.seat) return `survivor ${unit.id} on ${tileText(at)} is your own`;
  return `a wall blocks the line of fire from ${tileText(survivor)} to ${tileText(at)}`;
}

function loadText({ settings }: View, survivor: Survivor): string {
  return `survivor ${survivor.id} carries a weight of ${weightCarried(survivor, settings)} out of ${carryLimit(survivor)}`;
}

function pickUpFault(view: View, survivor: Survivor, order: Of<'pickUp'>): Fault {
  const { item, count } = order;
  if (item === 'all') {
    if (thingsTaken(view, survivor, order).length > 0) return undefined;
    return `there is nothing on ${tileText(survivor)} that fits: ${loadText(view, survivor)}`;
  }
  const there = amountUnderfoot(view, survivor, item);
  if (there === 0) return `there is no ${item === 'flag' ? 'flag of yours' : labelOf(item)} on ${tileText(survivor)}`;
  if (there < (count ?? 1)) return `there is only ${there} ${item} on ${tileText(survivor)}, not ${count}`;
  if (roomFor(survivor, item, view.settings) >= (count ?? 1)) return undefined;
  const doubled = item === 'junk' && survivor.gear.includes('metalDetector') ? ', doubled by its metal detector' : '';
  return `${loadText(view, survivor)}, and has no room for ${isStack(item) ? (count ?? 1) : 'the'} ${labelOf(item)}${doubled}`;
}

function dropFault(view: View, survivor: Survivor, { item, count = 1 }: Of<'drop'>): Fault {
  const carried = amountCarried(survivor, item);
  if (carried === 0) return lacks(survivor, item);
  if (carried < count) return `survivor ${survivor.id} carries only ${carried} ${item}, not ${count}`;
  if (item === 'flag' && !mayPlant(view, survivor.seat, survivor)) {
    return `${tileText(survivor)} is too near the other flag: bases may not overlap, and flags may not touch`;
  }
  if (item !== 'backpack' || carried > 1) return undefined;
  const without = { ...survivor, gear: survivor.gear.filter((piece) => piece !== item) };
  const [weight, limit] = [weightCarried(without, view.settings), carryLimit(without)];
  if (weight <= limit) return undefined;
  return `without its backpack survivor ${survivor.id} would carry a weight of ${weight}, and the limit is ${limit}`;
}

function barricadeFault(view: View, survivor: Survivor, { at }: Of<'barricade'>): Fault {
  const far = outOfReach(survivor, at, 1, 'a barricade');
  if (far || wallAt(view, at) || isBare(view, at)) return far;
  return obstacle(view, at) ?? `a wall cannot go on the pile, radio, fire or flag on ${tileText(at)}`;
}

function useFault(view: View, survivor: Survivor, { item, at }: Of<'use'>): Fault {
  if (!survivor.gear.includes(item)) return lacks(survivor, item);
  const { label, range } = gearTable[item];
  if (range === 0) {
    if (at) return `the ${label} takes no target: leave out "at"`;
    const wasted = item === 'energyDrink' && survivor.endurance === fullEndurance;
    return wasted ? `survivor ${survivor.id} already has ${fullEndurance} endurance` : undefined;
  }
  if (!at) return `the ${label} needs a target: give a tile as "at"`;
  if (item !== 'firstAidKit') {
    return outOfReach(survivor, at, range, `a ${label}`) ?? (wallAt(view, at) && `there is a wall on ${tileText(at)}`);
  }
  const far = sameTile(survivor, at) ? undefined : outOfReach(survivor, at, range, 'healing another unit');
  if (far) return far;
  const patient = unitAt(view, at);
  return patient && patient.health < fullHealth ? undefined : `there is nobody hurt on ${tileText(at)}`;
}

function radioFault(view: View, survivor: Survivor): Fault {
  const radio = radioAt(view, survivor);
  if (!radio) return `there is no radio on ${tileText(survivor)}, where survivor ${survivor.id} stands`;
  if (radio.readyOn > view.turn) return `this radio works again on turn ${radio.readyOn}, and it is turn ${view.turn}`;
  return flagOf(view, survivor.seat)?.planted ? undefined : 'a recruit needs a base: drop your flag first';
}

function ruleFault(view: View, survivor: Survivor, order: Order): Fault {
  switch (order.type) {
    case 'move':
      return outOfReach(survivor, order.to, 1, 'a move') ?? obstacle(view, order.to);
    case 'attack':
      return attackFault(view, survivor, order);
    case 'pickUp':
    case 'drop':
      if (order.count !== undefined && !isStack(order.item)) return '"count" is only for food and junk: leave it out';
      return order.type === 'drop' ? dropFault(view, survivor, order) : pickUpFault(view, survivor, order);
    case 'barricade':
      return barricadeFault(view, survivor, order);
    case 'use':
      return useFault(view, survivor, order);
    case 'radio':
      return radioFault(view, survivor);
  }
}

export function orderFault(view: View, survivor: Survivor, order: Order): Fault {
  const allowance = allowanceFor(order);
  if (survivor[allowance] === 0) return `survivor ${survivor.id} has no ${allowanceNames[allowance]} left this turn`;
  const fault = ruleFault(view, survivor, order);
  if (fault) return fault;
  const cost = costFor(view, survivor, order);
  const short = survivor.endurance < cost.endurance ? 'endurance' : survivor.junk < cost.junk ? 'junk' : undefined;
  return short && `that takes ${cost[short]} ${short}, and survivor ${survivor.id} has ${survivor[short]}`;
}

/** Why the arena would refuse this action from a seat with this view; undefined if it is legal. */
export function whyNot(view: View, seat: Seat, action: Action): string | undefined {
  if (view.ending) return 'the match is over';
  if (view.toAct !== seat) return `it is not ${colours[seat]}'s turn`;
  if (action.type === 'end') return undefined;
  const survivor = survivorById(view, action.unit);
  if (survivor?.seat === seat) return orderFault(view, survivor, action);
  const own = survivorsOf(view, seat).map(({ id }) => id);
  return `you have no survivor ${action.unit}; yours are ${own.join(', ')}`;
}
