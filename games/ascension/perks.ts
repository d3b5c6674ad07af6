import type { Seat } from '../kit/game.ts';
import type { Perk } from './effect-schema.ts';
import { courtOf, houseOf, projectOf } from './lookup.ts';
import type { Task, View } from './schema.ts';
import { tasksOf } from './table.ts';
import { amountOf } from './tallies.ts';

type On<Tag> = Extract<Perk, { type: Tag; on: string }>['on'];

/** Every perk that a seat has, from its court and its completed improvements, with the name of what gives it. */
export function perksOf(view: View, seat: Seat): { source: string; perk: Perk }[] {
  const held: { source: string; perk: Perk }[] = [];
  for (const { name, perks } of courtOf(view, seat)) for (const perk of perks) held.push({ source: name, perk });
  for (const name of houseOf(view, seat).improvements) {
    for (const perk of projectOf(view, name).perks) held.push({ source: name, perk });
  }
  return held;
}

/** A seat's perks of one type, added up. */
export function perkTotal(view: View, seat: Seat, type: Exclude<Perk['type'], 'after'>, on?: On<'discount'>): number {
  let total = 0;
  for (const { perk } of perksOf(view, seat)) {
    if (perk.type === type && (perk.type !== 'discount' || perk.on === on)) total += amountOf(view, seat, perk);
  }
  return total;
}

/** What a seat's `after` perks add to something that it does. */
export function followUps(view: View, seat: Seat, on: On<'after'>): Task[] {
  return perksOf(view, seat).flatMap(({ source, perk }) =>
    perk.type === 'after' && perk.on === on ? tasksOf(seat, source, perk.effects) : [],
  );
}
