import type { Emit } from '../kit/game.ts';
import type { Hits } from './aim.ts';
import { layFlag } from './bases.ts';
import { fireAt, isSurvivor, seatOf, type Unit } from './contents.ts';
import type { Event } from './event-schema.ts';
import { gearTable } from './gear.ts';
import { touch } from './next-view.ts';
import type { Tile, View } from './schema.ts';
import { addById, fullHealth, remove } from './state.ts';
import { tileOf } from './tiles.ts';
import { addToPile, junkKept } from './transfers.ts';

type Cause = Extract<Event, { type: 'hurt' }>['cause'];

function die(view: View, unit: Unit, emit?: Emit<Event>): void {
  const at = tileOf(unit);
  const survivor = isSurvivor(unit) ? unit : undefined;
  const rises = survivor !== undefined && !survivor.gear.includes('radiationSuit');
  const dropped = {
    food: survivor?.food ?? 0,
    junk: survivor ? junkKept(survivor, survivor.junk) : 0,
    gear: rises ? [] : [...unit.gear],
    flag: survivor?.hasFlag ?? false,
  };
  // Told while the survivor is still on the map, so that in fog its own seat sees it die.
  emit?.({ type: 'death', unit: unit.id, seat: seatOf(unit), at, rises, dropped });
  remove<Unit>(survivor ? view.survivors : view.zombies, unit);
  addToPile(view, at, dropped);
  if (survivor?.hasFlag) layFlag(view, { seat: survivor.seat, ...at, planted: false });
  if (rises) addById(view.zombies, { id: unit.id, x: at.x, y: at.y, health: fullHealth, gear: unit.gear });
}

export function hurt(view: View, unit: Unit, damage: number, cause: Cause, emit?: Emit<Event>): void {
  unit.health = Math.max(0, unit.health - damage);
  emit?.({ type: 'hurt', unit: unit.id, seat: seatOf(unit), at: tileOf(unit), cause, damage, health: unit.health });
  if (unit.health === 0) die(view, unit, emit);
}

export function strike(view: View, { units, walls }: Hits, damage: number, cause: Cause, emit?: Emit<Event>): void {
  for (const wall of walls) {
    wall.health = Math.max(0, wall.health - damage);
    emit?.({ type: 'wallHit', at: tileOf(wall), damage, health: wall.health });
    if (wall.health === 0) remove(view.walls, wall);
    touch(view.walls);
  }
  for (const unit of units) hurt(view, unit, damage, cause, emit);
}

export function burn(view: View, unit: Unit, emit?: Emit<Event>): void {
  hurt(view, unit, gearTable.molotov.damage, 'fire', emit);
}

/** Moves a unit to a free neighbouring tile, where a fire may hurt or kill it. */
export function step(view: View, unit: Unit, to: Tile, emit?: Emit<Event>): void {
  const from = tileOf(unit);
  unit.x = to.x;
  unit.y = to.y;
  emit?.({ type: 'move', unit: unit.id, seat: seatOf(unit), from, to: tileOf(to) });
  if (fireAt(view, to)) burn(view, unit, emit);
}
