import type { Seat } from '../kit/game.ts';
import type { Cost } from './effect-schema.ts';
import { estatesIn } from './land.ts';
import { characterOf, houseOf } from './lookup.ts';
import type { County, Office, Task } from './schema.ts';
import { type Table, tasksOf } from './table.ts';
import type { Building, Resource } from './vocabulary.ts';

/** The seat that a change happens to, and the card, character or event that brings it about. */
export type Cause = Pick<Task, 'seat' | 'source'>;

/** Changes a resource as far as its bounds allow, and gives the change that was made. */
export function change({ state, emit }: Table, { seat, source }: Cause, resource: Resource, by: number): number {
  const house = houseOf(state, seat);
  const most = resource === 'manpower' ? house.power : Number.POSITIVE_INFINITY;
  const total = Math.max(0, Math.min(most, house[resource] + by));
  const amount = total - house[resource];
  house[resource] = total;
  if (amount !== 0) emit?.({ type: 'change', seat, resource, amount, total, source });
  return amount;
}

function changePower(table: Table, cause: Cause, by: number): void {
  houseOf(table.state, cause.seat).power += by;
  // Soldiers past the new power go home.
  change(table, cause, 'manpower', 0);
}

export function changeEstates(table: Table, cause: Cause, county: County, amount: number): void {
  const { seat, source } = cause;
  county.estates[seat] = estatesIn(county, seat) + amount;
  table.emit?.({ type: 'estate', seat, county: county.name, amount, source });
  changePower(table, cause, amount);
}

export function setLoyalty(table: Table, office: Office, to: Seat | null, source: string): void {
  const { character, loyalTo: from } = office;
  const { power } = characterOf(table.state, character);
  office.loyalTo = to;
  table.emit?.({ type: 'loyalty', character, power, from, to, source });
  if (from !== null) changePower(table, { seat: from, source }, -power);
  if (to !== null) changePower(table, { seat: to, source }, power);
}

export function setBuilding(table: Table, cause: Cause, county: County, building: Building, stands: boolean): void {
  const { seat, source } = cause;
  county[building] = stands ? seat : null;
  table.emit?.({ type: 'building', seat, county: county.name, building, stands, source });
}

/** Takes a cost that the seat can pay. Its power is given up by choice, so that comes back as a task to put first. */
export function pay({ state }: Table, { seat, source }: Cause, cost: Cost): Task[] {
  const house = houseOf(state, seat);
  house.solidi -= cost.solidi;
  house.manpower -= cost.manpower;
  house.legitimacy -= cost.legitimacy;
  return cost.power > 0 ? tasksOf(seat, source, [{ type: 'abandon', amount: cost.power }]) : [];
}
