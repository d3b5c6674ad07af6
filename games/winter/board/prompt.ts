import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import type { Seat } from '../../kit/game.ts';
import { flagOf, isFree, survivorsOf } from '../contents.ts';
import { ordersFor } from '../legal.ts';
import type { Survivor, View } from '../schema.ts';
import { neighbours } from '../tiles.ts';
import { colours } from '../words.ts';
import { nameOf } from './details.ts';
import { gesturesOf } from './gestures.ts';
import { capital } from './labels.ts';

function opening(view: View, seat: Seat): string {
  const team = survivorsOf(view, seat);
  const bearer = team.find(({ hasFlag }) => hasFlag);
  const idle = team.filter(({ acted }) => !acted).length;
  const next = idle > 0 ? `: ${idle} yet to act` : ', or end the turn: all have acted';
  const base = bearer
    ? ` ${nameOf(bearer)} has the flag: plant it to make a base.`
    : flagOf(view, seat)?.planted
      ? ''
      : ' Your flag has fallen: take it and plant it.';
  return `Click one of ${colours[seat]}'s survivors${next}.${base}`;
}

/** What the lit tiles mean, and where another click on the survivor leads: after one click on it, and after two. */
const tiers = [
  { key: { green: 'walk', orange: 'harm awaits', red: 'attack' }, deeper: 'more' },
  { key: { purple: 'use gear', blue: 'barricade', red: 'hit a wall' }, deeper: 'exact amounts' },
];

function nextClicks(view: View, survivor: Survivor, depth: number): string[] {
  const tier = tiers[depth - 1];
  if (!tier) return ['Choose an amount.'];
  const onward = gesturesOf(view, survivor, ordersFor(view, survivor)).filter(
    ({ clicks }) => clicks.lastIndexOf(survivor.id) >= depth - 1 && clicks.length > depth,
  );
  const lit: string[] = onward.flatMap(({ clicks, colour = 'green' }) => (clicks[depth] === survivor.id ? [] : colour));
  const key = Object.entries(tier.key).filter(([colour]) => lit.includes(colour));
  const isHemmedIn = depth === 1 && survivor.movesLeft > 0 && !neighbours(survivor).some((tile) => isFree(view, tile));
  return [
    ...(isHemmedIn ? ['It is hemmed in.'] : []),
    ...key.map(([colour, meaning]) => `${capital(colour)}: ${meaning}.`),
    ...(lit.length < onward.length ? [`Click it again for ${tier.deeper}.`] : []),
  ];
}

export function prompt(view: View, seat: Seat, clicked: readonly Place[]): string {
  const survivor = survivorsOf(view, seat).find(({ id }) => id === clicked[0]);
  if (!survivor) return opening(view, seat);
  const { movesLeft, actionsLeft, endurance } = survivor;
  const left = `${nameOf(survivor)} has ${plural(movesLeft, 'move')}, ${plural(actionsLeft, 'action')} and ${endurance} endurance.`;
  if (clicked.at(-1) !== survivor.id) return `${left} Choose what it does there.`;
  return [left, ...nextClicks(view, survivor, clicked.length)].join(' ');
}
