import type { Emit } from '../kit/game.ts';
import { plant } from './bases.ts';
import { pileAt } from './contents.ts';
import type { Event } from './event-schema.ts';
import { amountCarried, isStack, stow, type Thing } from './loads.ts';
import { touch } from './next-view.ts';
import type { Item, Pile, Survivor, Tile, View } from './schema.ts';
import { addByTile, remove, type State } from './state.ts';
import { tileOf } from './tiles.ts';

export type Goods = Partial<Pick<Pile, 'food' | 'junk' | 'gear'>>;

export function addToPile(view: View, tile: Tile, { food = 0, junk = 0, gear = [] }: Goods): void {
  if (food + junk + gear.length === 0) return;
  const pile = pileAt(view, tile) ?? addByTile(view.piles, { x: tile.x, y: tile.y, food: 0, junk: 0, gear: [] });
  pile.food += food;
  pile.junk += junk;
  pile.gear = [...pile.gear, ...gear].sort();
  touch(view.piles);
}

/**
 * What is left of junk that leaves a metal detector's care. It is halved on every way out (dropped, fallen with its
 * carrier, or kept when the detector goes), so no round of pick-ups and drops can gain any.
 */
export function junkKept({ gear }: Survivor, junk: number): number {
  return gear.includes('metalDetector') ? Math.floor(junk / 2) : junk;
}

function takeFromGround(state: State, survivor: Survivor, { item, count }: Thing): void {
  if (item === 'flag') {
    state.flags = state.flags.filter(({ seat }) => seat !== survivor.seat);
    return;
  }
  const pile = pileAt(state, survivor) as Pile;
  if (isStack(item)) pile[item] -= count;
  else remove(pile.gear, item);
  if (pile.food + pile.junk + pile.gear.length === 0) remove(state.piles, pile);
  touch(state.piles);
}

export function pickUp(state: State, survivor: Survivor, things: Thing[], emit?: Emit<Event>): void {
  for (const thing of things) {
    takeFromGround(state, survivor, thing);
    const junkGained = stow(survivor, thing);
    emit?.({ type: 'pickUp', unit: survivor.id, seat: survivor.seat, at: tileOf(survivor), ...thing, junkGained });
  }
}

export function drop(state: State, survivor: Survivor, item: Item, part?: number, emit?: Emit<Event>): void {
  let [count, junkLost] = [1, 0];
  if (item === 'flag') survivor.hasFlag = false;
  else if (isStack(item)) {
    const given = part ?? survivor[item];
    count = item === 'junk' ? junkKept(survivor, given) : given;
    junkLost = given - count;
    survivor[item] -= given;
    addToPile(state, survivor, { [item]: count });
  } else {
    const lastDetector = item === 'metalDetector' && amountCarried(survivor, item) === 1;
    if (lastDetector) junkLost = survivor.junk - junkKept(survivor, survivor.junk);
    survivor.junk -= junkLost;
    remove(survivor.gear, item);
    addToPile(state, survivor, { gear: [item] });
  }
  emit?.({ type: 'drop', unit: survivor.id, seat: survivor.seat, at: tileOf(survivor), item, count, junkLost });
  if (item === 'flag') plant(state, survivor.seat, survivor, emit);
}
