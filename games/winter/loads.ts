import { flagOf, pileAt } from './contents.ts';
import type { Gear } from './gear.ts';
import type { Item, Order, Pile, Survivor, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { sameTile } from './tiles.ts';

const baseCarry = 10;

/** One thing that changes hands: some food, some junk, a piece of gear or a flag. */
export interface Thing {
  item: Item;
  count: number;
}

type Holder = Pick<Pile, 'food' | 'junk' | 'gear'>;

/** Whether an item comes in stacks, as food and junk do. */
export function isStack(item: string): item is 'food' | 'junk' {
  return item === 'food' || item === 'junk';
}

/** The weight of one food, one junk, a flag or a piece of gear. */
export function weightOf(item: Item, settings: Settings): number {
  return isStack(item) ? 1 : item === 'flag' ? 0 : settings[`${item}Weight`];
}

/** The weight of all that a survivor carries. */
export function weightCarried({ food, junk, gear }: Holder, settings: Settings): number {
  return gear.reduce((sum, piece) => sum + weightOf(piece, settings), food + junk);
}

/** The most weight that a survivor may carry: 10, or 20 with a backpack. */
export function carryLimit({ gear }: { gear: readonly Gear[] }): number {
  return gear.includes('backpack') ? 2 * baseCarry : baseCarry;
}

/** How much of an item a survivor has room to take from the ground: for gear and the flag, 1 or 0. */
export function roomFor(survivor: Survivor, item: Item, settings: Settings): number {
  const limit = carryLimit(item === 'backpack' ? { gear: [item] } : survivor);
  const room = limit - weightCarried(survivor, settings);
  if (!isStack(item)) return Number(weightOf(item, settings) <= room);
  return item === 'junk' && survivor.gear.includes('metalDetector') ? Math.floor(room / 2) : room;
}

export function amountIn(holder: Holder, item: Exclude<Item, 'flag'>): number {
  return isStack(item) ? holder[item] : holder.gear.filter((piece) => piece === item).length;
}

export function amountCarried(survivor: Survivor, item: Item): number {
  return item === 'flag' ? Number(survivor.hasFlag) : amountIn(survivor, item);
}

/** How much of an item lies on the survivor's tile. Only its own seat's flag counts. */
export function amountUnderfoot(view: View, survivor: Survivor, item: Item): number {
  if (item === 'flag') {
    const flag = flagOf(view, survivor.seat);
    return Number(flag !== undefined && sameTile(flag, survivor));
  }
  const pile = pileAt(view, survivor);
  return pile ? amountIn(pile, item) : 0;
}

/** Gives a survivor what it took from the ground, and returns the junk that its metal detector added. */
export function stow(survivor: Survivor, { item, count }: Thing): number {
  const junkGained = item === 'junk' && survivor.gear.includes('metalDetector') ? count : 0;
  if (item === 'flag') survivor.hasFlag = true;
  else if (isStack(item)) survivor[item] += count + junkGained;
  else survivor.gear = [...survivor.gear, item].sort();
  return junkGained;
}

/** What a pick-up would take, in order. For `'all'`: backpacks, food, other gear, then junk, while they fit. */
export function thingsTaken(
  view: View,
  survivor: Survivor,
  { item, count }: Pick<Extract<Order, { type: 'pickUp' }>, 'item' | 'count'>,
): Thing[] {
  const gear = pileAt(view, survivor)?.gear ?? [];
  const packs = gear.filter((piece) => piece === 'backpack');
  const wanted: Item[] =
    item === 'all' ? [...packs, 'food', ...gear.filter((piece) => piece !== 'backpack'), 'junk'] : [item];
  const loaded = { ...survivor };
  const things: Thing[] = [];
  for (const next of wanted) {
    const most = Math.min(amountUnderfoot(view, survivor, next), roomFor(loaded, next, view.settings));
    if (most === 0 || things.length === survivor.transfersLeft) continue;
    const thing = { item: next, count: Math.min(most, count ?? most) };
    stow(loaded, thing);
    things.push(thing);
  }
  return things;
}
