import { survivorById, terrainAt } from './contents.ts';
import { bareHands, type Cost, type GearFacts, gearTable, type Weapon } from './gear.ts';
import { thingsTaken } from './loads.ts';
import type { Order, Survivor, View } from './schema.ts';

/** What each action costs before gear and terrain count. Attacks and uses are in `bareHands` and `gearTable`. */
export const baseCosts: Readonly<Record<'move' | 'pickUp' | 'drop' | 'barricade' | 'radio', Readonly<Cost>>> = {
  move: { endurance: 5, junk: 0, noise: 1 },
  pickUp: { endurance: 0, junk: 0, noise: 2 },
  drop: { endurance: 0, junk: 0, noise: 1 },
  barricade: { endurance: 0, junk: 5, noise: 2 },
  radio: { endurance: 0, junk: 0, noise: 50 },
};

/** The numbers of a weapon, or of bare hands if there is none. */
export function weaponFacts(weapon?: Weapon): Readonly<GearFacts> {
  return weapon ? gearTable[weapon] : bareHands;
}

/** Which of a survivor's allowances for the turn an action draws on. */
export function allowanceFor({ type }: Order): 'movesLeft' | 'actionsLeft' | 'transfersLeft' {
  return type === 'move' ? 'movesLeft' : type === 'pickUp' || type === 'drop' ? 'transfersLeft' : 'actionsLeft';
}

function listedCost(order: Order): Cost {
  if (order.type === 'attack') return weaponFacts(order.weapon);
  return order.type === 'use' ? gearTable[order.item] : baseCosts[order.type];
}

/** How much of its allowance an action takes: 1, but for a pick-up of several things. */
export function timesCharged(view: View, survivor: Survivor, order: Order): number {
  return order.type === 'pickUp' && order.item === 'all' ? thingsTaken(view, survivor, order).length : 1;
}

export function costFor(view: View, survivor: Survivor, order: Order): Cost {
  const { endurance, junk, noise } = listedCost(order);
  const glides = order.type === 'move' && survivor.gear.includes('snowshoes') && terrainAt(view, order.to) === 'snow';
  return {
    endurance: glides ? endurance / 2 : endurance,
    junk,
    noise: (noise * timesCharged(view, survivor, order)) / (survivor.gear.includes('ninjaOutfit') ? 2 : 1),
  };
}

/** The endurance, junk and noise that an action would cost its survivor, with snowshoes and ninja outfit counted. */
export function costOf(view: View, order: Order): Cost {
  const survivor = survivorById(view, order.unit);
  if (!survivor) throw new RangeError(`the view has no survivor ${order.unit}`);
  return costFor(view, survivor, order);
}
