import { fortHealth, layFlag } from '../bases.ts';
import { fireAt, pileAt, radioAt, setTerrain, survivorById, terrains, type Unit, wallAt } from '../contents.ts';
import { allowanceFor, costFor } from '../costs.ts';
import type { Event } from '../event-schema.ts';
import { gearTable } from '../gear.ts';
import { isStack, stow } from '../loads.ts';
import type { Item, Order, Pile, Survivor, Tile, View } from '../schema.ts';
import { addById, addByTile, copyView, fullHealth, newSurvivor } from '../state.ts';
import { sameTile, square } from '../tiles.ts';
import { addToPile } from '../transfers.ts';
import type { EventOf } from './schedule.ts';

export function unitById(view: View, id: number): Unit | undefined {
  return survivorById(view, id) ?? view.zombies.find((zombie) => zombie.id === id);
}

/** The action behind an event, as far as its cost goes. No event tells of noise, or of endurance that is spent. */
function orderBehind(event: Event): Order | undefined {
  if (event.type === 'attack') return { ...event, weapon: event.weapon ?? undefined };
  const { type } = event;
  const paid = type === 'move' || type === 'pickUp' || type === 'drop' || type === 'use';
  return paid || type === 'barricade' || type === 'radio' ? event : undefined;
}

function pay(view: View, survivor: Survivor, order: Order): void {
  const cost = costFor(view, survivor, order);
  survivor.endurance -= cost.endurance;
  survivor.junk -= cost.junk;
  survivor.noise += cost.noise;
  // In a scene of several turns, no event tells that the allowance was renewed.
  survivor[allowanceFor(order)] = Math.max(0, survivor[allowanceFor(order)] - 1);
}

function takeFrom(holder: Pile | Survivor, item: Exclude<Item, 'flag'>, count: number): void {
  if (isStack(item)) holder[item] -= count;
  else holder.gear = holder.gear.filter((_, index) => index !== holder.gear.indexOf(item));
}

function pickUp(view: View, event: EventOf<'pickUp'>, survivor?: Survivor): void {
  const pile = pileAt(view, event.at);
  if (event.item === 'flag') view.flags = view.flags.filter(({ seat }) => seat !== event.seat);
  else if (pile) takeFrom(pile, event.item, event.count);
  view.piles = view.piles.filter(({ food, junk, gear }) => food + junk + gear.length > 0);
  if (survivor) stow(survivor, event);
}

function drop(view: View, { seat, at, item, count, junkLost }: EventOf<'drop'>, survivor?: Survivor): void {
  if (item === 'flag') layFlag(view, { seat, ...at, planted: true });
  else addToPile(view, at, isStack(item) ? { [item]: count } : { gear: [item] });
  if (!survivor) return;
  survivor.junk -= junkLost;
  if (item === 'flag') survivor.hasFlag = false;
  else takeFrom(survivor, item, count);
}

function die(view: View, { unit: id, seat, at, rises, dropped }: EventOf<'death'>): void {
  const gear = unitById(view, id)?.gear ?? [];
  view.survivors = view.survivors.filter((unit) => unit.id !== id);
  view.zombies = view.zombies.filter((unit) => unit.id !== id);
  addToPile(view, at, dropped);
  if (dropped.flag && seat !== null) layFlag(view, { seat, ...at, planted: false });
  if (rises) addById(view.zombies, { id, ...at, health: fullHealth, gear });
}

function setWall(view: View, at: Tile, health: number): void {
  const wall = wallAt(view, at) ?? addByTile(view.walls, { ...at, health });
  wall.health = health;
  if (health === 0) view.walls = view.walls.filter((other) => other !== wall);
}

function happen(view: View, event: Event): void {
  const unit = 'unit' in event ? unitById(view, event.unit) : undefined;
  const survivor = unit && survivorById(view, unit.id);
  const order = orderBehind(event);
  if (survivor && order) pay(view, survivor, order);

  switch (event.type) {
    case 'move':
      if (unit) Object.assign(unit, event.to);
      break;
    case 'hurt':
    case 'heal':
      if (unit) unit.health = event.health;
      break;
    case 'death':
      die(view, event);
      break;
    case 'wallHit':
    case 'barricade':
      setWall(view, event.at, event.health);
      break;
    case 'pickUp':
      pickUp(view, event, survivor);
      break;
    case 'drop':
      drop(view, event, survivor);
      break;
    case 'fort':
      for (const tile of square(event.at, 1)) setTerrain(view, tile, terrains.floor);
      for (const tile of event.walls) setWall(view, tile, fortHealth);
      break;
    case 'use':
      if (survivor && gearTable[event.item].usedUp) takeFrom(survivor, event.item, 1);
      if (survivor && event.item === 'adrenaline') {
        survivor.movesLeft += view.settings.movesPerTurn;
        survivor.actionsLeft += view.settings.actionsPerTurn;
      }
      break;
    case 'recover':
      if (survivor) survivor.endurance = event.endurance;
      break;
    case 'fire':
      (fireAt(view, event.at) ?? addByTile(view.fires, { ...event.at, lastTurn: 0 })).lastTurn = event.lastTurn;
      break;
    case 'fireOut':
      view.fires = view.fires.filter((fire) => !sameTile(fire, event.at));
      break;
    case 'radio':
      Object.assign(radioAt(view, event.at) ?? {}, { readyOn: event.readyOn });
      break;
    case 'recruit':
      addById(view.survivors, newSurvivor(event.unit, event.seat, event.at, view.settings));
      break;
    case 'score':
      view.food[event.seat] = event.food;
  }
}

/** A new view, with what these events change of all that the board draws. They may tell of units that fog hides. */
export function viewAfter(previous: View, events: readonly Event[]): View {
  const view = copyView(previous);
  for (const event of events) happen(view, event);
  return view;
}
