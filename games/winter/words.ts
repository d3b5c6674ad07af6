import { plural } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { gearTable } from './gear.ts';
import { isStack } from './loads.ts';
import type { Action, Ending, Item, Order, Tile, View } from './schema.ts';

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** The seats' names. */
export const colours = ['Blue', 'Orange'] as const;

export function tileText({ x, y }: Tile): string {
  return `(${x}, ${y})`;
}

export function unitText({ unit, seat }: { unit: number; seat: Seat | null }): string {
  return `${seat === null ? 'Zombie' : colours[seat]} ${unit}`;
}

export function labelOf(item: Item): string {
  return isStack(item) || item === 'flag' ? item : gearTable[item].label;
}

export function thingText(item: Item, count = 1): string {
  if (isStack(item)) return `${count} ${item}`;
  if (item === 'flag') return 'the flag';
  if (item === 'snowshoes' || item === 'adrenaline') return item;
  return `${item === 'energyDrink' ? 'an' : 'a'} ${labelOf(item)}`;
}

function describeDeath(event: Of<'death'>): string {
  const { food, junk, gear, flag } = event.dropped;
  const things = [
    ...(flag ? [thingText('flag')] : []),
    ...(food > 0 ? [thingText('food', food)] : []),
    ...(junk > 0 ? [thingText('junk', junk)] : []),
    ...gear.map((piece) => thingText(piece)),
  ];
  const listed = things.length > 1 ? `${things.slice(0, -1).join(', ')} and ${things.at(-1)}` : things[0];
  const fate = `${unitText(event)} dies on ${tileText(event.at)}${event.rises ? ' and rises as a zombie' : ''}`;
  return listed ? `${fate}, dropping ${listed}.` : `${fate}.`;
}

function describeDrop(event: Of<'drop'>): string {
  if (event.item === 'flag') return `${unitText(event)} plants the flag on ${tileText(event.at)}.`;
  const loss = event.junkLost > 0 ? `, and loses ${event.junkLost} junk` : '';
  return `${unitText(event)} drops ${thingText(event.item, event.count)}${loss}.`;
}

function describeUse(event: Of<'use'>): string {
  const thing = thingText(event.item);
  const thrown = gearTable[event.item].range > 1;
  return `${unitText(event)} ${thrown ? `throws ${thing} at ${tileText(event.at)}` : `uses ${thing}`}.`;
}

const causes = { blow: 'a blow', shot: 'a shot', zombie: 'a zombie', fire: 'fire', blast: 'a blast' };
const cures = { base: 'in the base', rest: 'after a rest', drink: 'after the drink' };

export function describe(event: Event): string {
  switch (event.type) {
    case 'move':
      return `${unitText(event)} moves to ${tileText(event.to)}.`;
    case 'attack':
      return `${unitText(event)} attacks ${tileText(event.at)}${event.weapon ? ` with ${thingText(event.weapon)}` : ''}.`;
    case 'hurt':
      return `${unitText(event)} takes ${event.damage} damage from ${causes[event.cause]}, and has ${event.health} health left.`;
    case 'death':
      return describeDeath(event);
    case 'wallHit':
      return `The wall on ${tileText(event.at)} ${event.health > 0 ? `is down to ${event.health} health` : 'falls'}.`;
    case 'barricade':
      return `${unitText(event)} barricades ${tileText(event.at)}, which now has ${event.health} health.`;
    case 'pickUp': {
      const gain = event.junkGained > 0 ? `, and finds ${event.junkGained} more` : '';
      return `${unitText(event)} picks up ${thingText(event.item, event.count)}${gain}.`;
    }
    case 'drop':
      return describeDrop(event);
    case 'fort':
      return `${colours[event.seat]}'s base becomes a fort, with ${plural(event.walls.length, 'wall')}.`;
    case 'use':
      return describeUse(event);
    case 'heal':
      return `${unitText(event)} heals ${event.amount}, to ${event.health} health.`;
    case 'recover':
      return `${unitText(event)} has ${event.endurance} endurance ${cures[event.by]}.`;
    case 'fire':
      return `Fire breaks out on ${tileText(event.at)}.`;
    case 'fireOut':
      return `The fire on ${tileText(event.at)} goes out.`;
    case 'radio':
      return `${unitText(event)} calls for help on the radio.`;
    case 'recruit':
      return `${unitText(event)} arrives on ${tileText(event.at)}.`;
    case 'fail':
      return event.why === 'no-room'
        ? `${unitText(event)}'s call brings nobody, since no tile is free.`
        : `A wall in the fog stops ${unitText(event)}'s shot.`;
    case 'score':
      return `${colours[event.seat]}'s base is ${event.change > 0 ? 'up' : 'down'} to ${event.food} food.`;
    case 'end':
      return `${colours[event.seat]} ends its turn.`;
  }
}

/** What a survivor is told to do, after its name. */
function orderText(order: Order): string {
  switch (order.type) {
    case 'move':
      return `step to ${tileText(order.to)}`;
    case 'attack':
      return `attack ${tileText(order.at)} with ${order.weapon ? thingText(order.weapon) : 'bare hands'}`;
    case 'pickUp':
      if (order.item === 'all') return 'pick up all that fits';
      if (isStack(order.item) && order.count === undefined) return `pick up all the ${order.item} that fits`;
      return `pick up ${thingText(order.item, order.count)}`;
    case 'drop':
      if (order.item === 'flag') return 'plant the flag';
      if (isStack(order.item) && order.count === undefined) return `drop all its ${order.item}`;
      return `drop ${thingText(order.item, order.count)}`;
    case 'barricade':
      return `barricade ${tileText(order.at)}`;
    case 'use':
      if (order.at && gearTable[order.item].range > 1) return `throw ${thingText(order.item)} at ${tileText(order.at)}`;
      return `use ${thingText(order.item)}${order.at ? ` on ${tileText(order.at)}` : ''}`;
    case 'radio':
      return 'call for a recruit';
  }
}

export function describeAction(action: Action, seat: Seat): string {
  return action.type === 'end' ? 'End the turn' : `${unitText({ unit: action.unit, seat })}: ${orderText(action)}`;
}

/** A base's food is worth a mark each time that it passes a multiple of this. */
const milestone = 50;
/** So is a loss of this much at once. */
const heavyLoss = 10;

function scoreImportance({ food, change }: Of<'score'>): number {
  if (change < 0) return -change >= heavyLoss ? 3 : 1;
  return Math.floor(food / milestone) > Math.floor((food - change) / milestone) ? 2 : 0.8;
}

/** What happens in most turns is ranked between 0 and 1, so that it can head a turn without marking the timeline. */
export function importance(event: Event): number {
  switch (event.type) {
    case 'death':
      return event.seat === null ? 0.9 : 4;
    case 'score':
      return scoreImportance(event);
    case 'fort':
      return 2;
    case 'recruit':
      return 1;
    case 'pickUp':
    case 'drop':
      return event.item === 'flag' ? 1 : isStack(event.item) ? 0 : 0.3;
    case 'use':
    case 'hurt':
    case 'fail':
      return 0.6;
    case 'move':
    case 'recover':
    case 'fireOut':
    case 'end':
      return 0;
    default:
      return 0.3;
  }
}

export function reasonFor({ winner, by, tiebreak }: Ending, { survivors, settings }: View): string {
  const [name, loser] = [colours[winner], colours[1 - winner]];
  if (by === 'forfeit') return `${loser} forfeited`;
  const edges = {
    food: 'had more food',
    survivors: `had ${settings.survivorTiebreak === 'most' ? 'more' : 'fewer'} survivors`,
    coin: 'won the toss of a coin',
  };
  const tie = survivors.length === 0 ? 'both seats lost their last survivors together' : 'both seats won at once';
  if (tiebreak) return `${by === 'round-limit' ? 'at the round limit' : `${tie}, and`} ${name} ${edges[tiebreak]}`;
  return by === 'food' ? `${name} stored enough food for the winter` : `${loser} lost its last survivor`;
}
