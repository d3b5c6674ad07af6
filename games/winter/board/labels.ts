import { attackHits, blastHits, type Hits } from '../aim.ts';
import { inBase } from '../bases.ts';
import { flagOf, terrainAt, type Unit, unitAt, wallAt } from '../contents.ts';
import { costFor, weaponFacts } from '../costs.ts';
import { gearTable } from '../gear.ts';
import { amountCarried, isStack, thingsTaken } from '../loads.ts';
import type { Order, Survivor, Tile, View } from '../schema.ts';
import { fullHealth } from '../state.ts';
import { labelOf, thingText, tileText } from '../words.ts';
import { loudNoise } from '../zombies.ts';
import { nameOf } from './details.ts';

type Of<Type extends Order['type']> = Extract<Order, { type: Type }>;

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function outcomeOf({ units, walls }: Hits, damage: number): string {
  const fates = [
    ...units.map((unit) =>
      unit.health <= damage ? `kills ${nameOf(unit)}` : `${nameOf(unit)} down to ${unit.health - damage}`,
    ),
    ...walls.map(({ health }) => (health <= damage ? 'wall falls' : `wall down to ${health - damage}`)),
  ];
  return [...new Set(fates)].join(', ') || 'hits nobody';
}

function bearing(from: Tile, to: Tile): string {
  return to.x === from.x ? (to.y < from.y ? 'up' : 'down') : to.x < from.x ? 'left' : 'right';
}

function attackText(view: View, survivor: Survivor, { at, weapon }: Of<'attack'>): string {
  const { label, damage } = weaponFacts(weapon);
  const aim = weapon === 'shotgun' ? ` ${bearing(survivor, at)}` : '';
  return `${capital(label)}${aim}: ${outcomeOf(attackHits(view, survivor, at, weapon), damage)}`;
}

function pickUpText(view: View, survivor: Survivor, order: Of<'pickUp'>): string {
  if (order.item === 'flag') {
    return flagOf(view, survivor.seat)?.planted ? 'Pull up the flag, and have no base' : 'Take the flag';
  }
  const things = thingsTaken(view, survivor, order).map(({ item, count }) => thingText(item, count));
  return `Take ${order.item === 'all' ? 'all: ' : ''}${things.join(', ')}`;
}

function dropText(view: View, survivor: Survivor, { item, count }: Of<'drop'>): string {
  if (item === 'flag') {
    if (view.founded[survivor.seat]) return 'Plant the flag';
    return `Plant the flag, ${terrainAt(view, survivor) === 'snow' ? 'with a fort' : 'and never have a fort'}`;
  }
  const verb = item === 'food' && inBase(view, survivor.seat, survivor) ? 'Store' : 'Drop';
  return `${verb} ${isStack(item) ? `${count ?? amountCarried(survivor, item)} ${item}` : `the ${labelOf(item)}`}`;
}

function useText(view: View, survivor: Survivor, { item, at = survivor }: Of<'use'>): string {
  const unit = unitAt(view, at);
  const { damage } = gearTable[item];
  switch (item) {
    case 'firstAidKit': {
      const health = Math.min(fullHealth, (unit as Unit).health + view.settings.firstAidHealing);
      return `First aid: ${nameOf(unit as Unit)} up to ${health}`;
    }
    case 'molotov':
      return `Molotov: ${unit ? outcomeOf({ units: [unit], walls: [] }, damage) : `${tileText(at)} burns`}`;
    case 'grenade':
      return `Grenade: ${outcomeOf(blastHits(view, at), damage)}`;
    case 'energyDrink':
      return 'Energy drink: full endurance';
    case 'adrenaline':
      return "Adrenaline: a turn's moves and actions more";
    case 'megaphone':
      return 'Shout into the megaphone';
  }
}

function deedText(view: View, survivor: Survivor, order: Order): string {
  switch (order.type) {
    case 'move':
      return `Step into the fire, for ${gearTable.molotov.damage} damage`;
    case 'attack':
      return attackText(view, survivor, order);
    case 'pickUp':
      return pickUpText(view, survivor, order);
    case 'drop':
      return dropText(view, survivor, order);
    case 'barricade':
      return wallAt(view, order.at) ? 'Strengthen the wall' : 'Build a wall';
    case 'use':
      return useText(view, survivor, order);
    case 'radio':
      return 'Call a recruit';
  }
}

/** What an order would do, and what it costs. The small noise of a transfer is told only if it is the last straw. */
export function labelFor(view: View, survivor: Survivor, order: Order): string {
  const cost = costFor(view, survivor, order);
  const isTransfer = order.type === 'pickUp' || order.type === 'drop';
  const parts = (['endurance', 'junk', 'noise'] as const).flatMap((name) =>
    cost[name] > 0 && !isTransfer ? `${cost[name]} ${name}` : [],
  );
  if (survivor.noise < loudNoise && survivor.noise + cost.noise >= loudNoise) parts.push('heard all over town');
  return deedText(view, survivor, order) + (parts.length > 0 ? ` (${parts.join(', ')})` : '');
}
