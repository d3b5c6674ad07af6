import { type ConsequenceName, consequenceCards, type SnowballName, snowballCards } from './cards.ts';
import { distance } from './hexes.ts';
import type { Hex, View } from './schema.ts';
import { lineOfSight } from './terrain.ts';

export const dieSides = 20;

export interface ThrowOptions {
  /** The snowball card to be thrown. */
  card?: SnowballName | null;
  /** The thrower's `consequence`. */
  consequence?: ConsequenceName | null;
}

export function rangeWith({ settings }: View, card?: SnowballName | null): number {
  return settings.range + snowballCards[card ?? 'plain'].nearer;
}

/** The least roll of a d20 that hits `to` from `from`; `undefined` if it is out of range or behind a barrier. */
export function rollNeeded(view: View, from: Hex, to: Hex, options: ThrowOptions = {}): number | undefined {
  const range = distance(from, to);
  if (range === 0 || range > rangeWith(view, options.card)) return undefined;
  const { bonus, nearer, overBarriers } = snowballCards[options.card ?? 'plain'];
  if (!overBarriers && !lineOfSight(view, from, to)) return undefined;
  const { rollAtRange1, rollAtRange2, rollAtRange3 } = view.settings;
  const roll = [rollAtRange2, rollAtRange3][range - nearer - 2] ?? rollAtRange1;
  return Math.max(1, roll - bonus - (options.consequence ? consequenceCards[options.consequence].bonus : 0));
}

/** The odds of that throw hitting, in whole percent; 0 if it cannot be made. */
export function hitPercent(view: View, from: Hex, to: Hex, options: ThrowOptions = {}): number {
  const needed = rollNeeded(view, from, to, options);
  return needed === undefined ? 0 : ((dieSides + 1 - needed) * 100) / dieSides;
}
