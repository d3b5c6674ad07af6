import { inBase } from '../bases.ts';
import { fireAt, isSurvivor, pileAt, radioAt, seatOf, terrainAt, type Unit, unitAt, wallAt } from '../contents.ts';
import { carryLimit, weightCarried } from '../loads.ts';
import type { Pile, Tile, View } from '../schema.ts';
import { sameTile } from '../tiles.ts';
import { colours, labelOf, tileText, unitText } from '../words.ts';
import { predictZombies } from '../zombies.ts';
import { unitById } from './effects.ts';

const grounds = { snow: 'snow', floor: 'building', fog: 'fog' };

export function nameOf(unit: Unit): string {
  return unitText({ unit: unit.id, seat: seatOf(unit) });
}

function goodsOf({ food = 0, junk = 0, gear }: Partial<Pile> & Pick<Pile, 'gear'>): string[] {
  return [...(food > 0 ? [`${food} food`] : []), ...(junk > 0 ? [`${junk} junk`] : []), ...gear.map(labelOf)];
}

export function carriedBy(unit: Unit): string {
  return [...(isSurvivor(unit) && unit.hasFlag ? ['the flag'] : []), ...goodsOf(unit)].join(', ') || 'nothing';
}

/** A unit's state in a sentence or two. */
export function unitDetails(view: View, unit: Unit): string {
  const goods = carriedBy(unit);
  if (isSurvivor(unit)) {
    const load = `weight ${weightCarried(unit, view.settings)} of ${carryLimit(unit)}`;
    const state = `health ${unit.health}, endurance ${unit.endurance}, noise ${unit.noise}`;
    return `${nameOf(unit)}: ${state}. Carries ${goods} (${load}).`;
  }
  const target = unitById(view, predictZombies(view).find(({ id }) => id === unit.id)?.target ?? 0);
  return `${nameOf(unit)}: health ${unit.health}, ${target ? `after ${nameOf(target)}` : 'hears nobody'}. Carries ${goods}.`;
}

export function groundOf(view: View, tile: Tile): string {
  const owner = colours.find((_, seat) => inBase(view, seat, tile));
  return owner ? `${owner}'s base` : grounds[terrainAt(view, tile)];
}

/** All that is on a tile, but for a unit. */
export function thingsOn(view: View, tile: Tile): [name: string, state: string][] {
  const [wall, pile, radio, fire] = [wallAt(view, tile), pileAt(view, tile), radioAt(view, tile), fireAt(view, tile)];
  const things: [string, string][] = [];
  if (wall) things.push(['Wall', `health ${wall.health}`]);
  if (pile) things.push(['On the ground', goodsOf(pile).join(', ')]);
  if (radio) things.push(['Radio', radio.readyOn > view.turn ? `works again on turn ${radio.readyOn}` : 'ready']);
  if (fire) things.push(['Fire', `burns to the end of turn ${fire.lastTurn}`]);
  for (const flag of view.flags) {
    if (sameTile(flag, tile)) things.push([`${colours[flag.seat]}'s flag`, flag.planted ? 'planted' : 'fallen']);
  }
  return things;
}

/** A tile's coordinates and ground, and then a line for each thing on it. */
export function tileDetails(view: View, tile: Tile): string[] {
  const unit = unitAt(view, tile);
  return [
    `${tileText(tile)} ${groundOf(view, tile)}`,
    ...(unit ? [unitDetails(view, unit)] : []),
    ...thingsOn(view, tile).map(([name, state]) => `${name}: ${state}.`),
  ];
}
