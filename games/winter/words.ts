import { plural } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { gearTable } from './gear.ts';
import { isStack } from './loads.ts';
import type { Ending, Item, Tile, View } from './schema.ts';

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

function thingText(item: Item, count = 1): string {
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

export function importance(event: Event): number {
  switch (event.type) {
    case 'death':
      return event.seat === null ? 4 : 6;
    case 'fort':
    case 'recruit':
      return 5;
    case 'score':
      return event.change < 0 ? 5 : 3;
    case 'pickUp':
    case 'drop':
      return event.item === 'flag' ? 4 : Number(!isStack(event.item));
    case 'use':
    case 'hurt':
    case 'fail':
      return 2;
    case 'move':
    case 'recover':
    case 'fireOut':
    case 'end':
      return 0;
    default:
      return 1;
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
