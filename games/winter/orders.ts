import type { Chance } from '../kit/chance.ts';
import type { Emit } from '../kit/game.ts';
import { attackHits, blastHits, isGun } from './aim.ts';
import { fireAt, flagOf, isFree, radioAt, seatOf, type Unit, unitAt, wallAt } from './contents.ts';
import { allowanceFor, costFor, timesCharged, weaponFacts } from './costs.ts';
import type { Event } from './event-schema.ts';
import { gearTable, type Usable, type Weapon } from './gear.ts';
import { thingsTaken } from './loads.ts';
import { touch } from './next-view.ts';
import type { Flag, Order, Radio, Survivor, Tile } from './schema.ts';
import { addById, addByTile, fullEndurance, fullHealth, newId, newSurvivor, remove, type State } from './state.ts';
import { distance, height, readingOrder, tileOf, tilesWithin, width } from './tiles.ts';
import { drop, pickUp } from './transfers.ts';
import { burn, step, strike } from './wounds.ts';

const barricadeHealth = 5;

const who = ({ id, seat }: Survivor): { unit: number; seat: number } => ({ unit: id, seat });

function attack(state: State, survivor: Survivor, at: Tile, weapon?: Weapon, emit?: Emit<Event>): void {
  emit?.({ type: 'attack', ...who(survivor), from: tileOf(survivor), at: tileOf(at), weapon: weapon ?? null });
  const hits = attackHits(state, survivor, at, weapon);
  if (hits.units.length + hits.walls.length === 0) {
    emit?.({ type: 'fail', ...who(survivor), at: tileOf(survivor), why: 'hidden-wall' });
  }
  strike(state, hits, weaponFacts(weapon).damage, isGun(weapon) ? 'shot' : 'blow', emit);
}

function barricade(state: State, survivor: Survivor, at: Tile, emit?: Emit<Event>): void {
  const wall = wallAt(state, at) ?? addByTile(state.walls, { x: at.x, y: at.y, health: 0 });
  wall.health += barricadeHealth;
  touch(state.walls);
  emit?.({ type: 'barricade', ...who(survivor), from: tileOf(survivor), at: tileOf(at), health: wall.health });
}

function heal(state: State, unit: Unit, emit?: Emit<Event>): void {
  const amount = Math.min(state.settings.firstAidHealing, fullHealth - unit.health);
  unit.health += amount;
  emit?.({ type: 'heal', unit: unit.id, seat: seatOf(unit), at: tileOf(unit), amount, health: unit.health });
}

function ignite(state: State, at: Tile, emit?: Emit<Event>): void {
  const fire = fireAt(state, at) ?? addByTile(state.fires, { x: at.x, y: at.y, lastTurn: 0 });
  fire.lastTurn = state.turn + state.settings.fireTurns - 1;
  emit?.({ type: 'fire', at: tileOf(at), lastTurn: fire.lastTurn });
  const unit = unitAt(state, at);
  if (unit) burn(state, unit, emit);
}

/** Raises a survivor's endurance by `amount`, as far as it can go. */
export function recover(
  survivor: Survivor,
  amount: number,
  by: Extract<Event, { type: 'recover' }>['by'],
  emit?: Emit<Event>,
): void {
  if (survivor.endurance === fullEndurance) return;
  survivor.endurance = Math.min(fullEndurance, survivor.endurance + amount);
  emit?.({ type: 'recover', ...who(survivor), at: tileOf(survivor), by, endurance: survivor.endurance });
}

function use(state: State, survivor: Survivor, item: Usable, at: Tile, emit?: Emit<Event>): void {
  if (gearTable[item].usedUp) remove(survivor.gear, item);
  emit?.({ type: 'use', ...who(survivor), from: tileOf(survivor), item, at: tileOf(at) });
  if (item === 'firstAidKit') heal(state, unitAt(state, at) as Unit, emit);
  else if (item === 'molotov') ignite(state, at, emit);
  else if (item === 'grenade') strike(state, blastHits(state, at), gearTable.grenade.damage, 'blast', emit);
  else if (item === 'energyDrink') recover(survivor, fullEndurance, 'drink', emit);
  else if (item === 'adrenaline') {
    survivor.movesLeft += state.settings.movesPerTurn;
    survivor.actionsLeft += state.settings.actionsPerTurn;
  }
}

/** The free tile nearest to a flag that is not on fire. */
function arrivalTile(state: State, flag: Flag): Tile | undefined {
  for (let range = 0; range < width + height; range++) {
    const [nearest] = tilesWithin(flag, range)
      .filter((tile) => distance(tile, flag) === range && isFree(state, tile) && !fireAt(state, tile))
      .sort((a, b) => readingOrder(a, b, flag.seat));
    if (nearest) return nearest;
  }
  return undefined;
}

function callRecruit(state: State, caller: Survivor, chance: Chance, emit?: Emit<Event>): void {
  const radio = radioAt(state, caller) as Radio;
  radio.readyOn = state.turn + state.settings.radioCooldown;
  emit?.({ type: 'radio', ...who(caller), at: tileOf(caller), readyOn: radio.readyOn });
  const at = arrivalTile(state, flagOf(state, caller.seat) as Flag);
  if (at) {
    const recruit = addById(state.survivors, newSurvivor(newId(state, chance), caller.seat, at, state.settings));
    emit?.({ type: 'recruit', ...who(recruit), at });
  } else emit?.({ type: 'fail', ...who(caller), at: tileOf(caller), why: 'no-room' });
}

function pay(state: State, survivor: Survivor, order: Order): void {
  const [cost, times] = [costFor(state, survivor, order), timesCharged(state, survivor, order)];
  survivor.endurance -= cost.endurance;
  survivor.junk -= cost.junk;
  survivor.noise += cost.noise;
  survivor[allowanceFor(order)] -= times;
  survivor.acted = true;
}

/** Carries out a legal action of this survivor. */
export function obey(state: State, survivor: Survivor, order: Order, chance: Chance, emit?: Emit<Event>): void {
  // What a pick-up takes depends on the allowance, so it is worked out before that is spent.
  const things = order.type === 'pickUp' ? thingsTaken(state, survivor, order) : [];
  pay(state, survivor, order);
  if (order.type === 'move') step(state, survivor, order.to, emit);
  else if (order.type === 'attack') attack(state, survivor, order.at, order.weapon, emit);
  else if (order.type === 'pickUp') pickUp(state, survivor, things, emit);
  else if (order.type === 'drop') drop(state, survivor, order.item, order.count, emit);
  else if (order.type === 'barricade') barricade(state, survivor, order.at, emit);
  else if (order.type === 'use') use(state, survivor, order.item, order.at ?? survivor, emit);
  else callRecruit(state, survivor, chance, emit);
}
