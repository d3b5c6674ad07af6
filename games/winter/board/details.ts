import { inBase } from '../bases.ts';
import { fireAt, isSurvivor, pileAt, radioAt, seatOf, terrainAt, type Unit, unitAt, wallAt } from '../contents.ts';
import { carryLimit, weightCarried } from '../loads.ts';
import type { Pile, Tile, View } from '../schema.ts';
import { sameTile } from '../tiles.ts';
import { colours, labelOf, tileText, unitText } from '../words.ts';
import { predictZombies } from '../zombies.ts';
import { unitById } from './effects.ts';

const grounds = { snow: 'snow', floor: 'building', fog: 'fog' };

function nameOf(unit: Unit): string {
  return unitText({ unit: unit.id, seat: seatOf(unit) });
}

function goodsOf({ food = 0, junk = 0, gear }: Partial<Pile> & Pick<Pile, 'gear'>): string[] {
  return [...(food > 0 ? [`${food} food`] : []), ...(junk > 0 ? [`${junk} junk`] : []), ...gear.map(labelOf)];
}

/** A unit's state in a sentence or two. */
export function unitDetails(view: View, unit: Unit): string {
  const goods = [...(isSurvivor(unit) && unit.hasFlag ? ['the flag'] : []), ...goodsOf(unit)].join(', ') || 'nothing';
  if (isSurvivor(unit)) {
    const load = `weight ${weightCarried(unit, view.settings)} of ${carryLimit(unit)}`;
    const state = `health ${unit.health}, endurance ${unit.endurance}, noise ${unit.noise}`;
    return `${nameOf(unit)}: ${state}. Carries ${goods} (${load}).`;
  }
  const target = unitById(view, predictZombies(view).find(({ id }) => id === unit.id)?.target ?? 0);
  return `${nameOf(unit)}: health ${unit.health}, ${target ? `after ${nameOf(target)}` : 'hears nobody'}. Carries ${goods}.`;
}

/** A tile's coordinates and ground, and then a line for each thing on it. */
export function tileDetails(view: View, tile: Tile): string[] {
  const [unit, wall, pile] = [unitAt(view, tile), wallAt(view, tile), pileAt(view, tile)];
  const [radio, fire] = [radioAt(view, tile), fireAt(view, tile)];
  const owner = colours.find((_, seat) => inBase(view, seat, tile));
  const flags = view.flags.filter((flag) => sameTile(flag, tile));
  return [
    `${tileText(tile)} ${owner ? `${owner}'s base` : grounds[terrainAt(view, tile)]}`,
    unit && unitDetails(view, unit),
    wall && `Wall: health ${wall.health}.`,
    pile && `On the ground: ${goodsOf(pile).join(', ')}.`,
    radio && `Radio: ${radio.readyOn > view.turn ? `works again on turn ${radio.readyOn}` : 'ready'}.`,
    fire && `Fire: burns to the end of turn ${fire.lastTurn}.`,
    ...flags.map(({ seat, planted }) => `${colours[seat]}'s flag, ${planted ? 'planted' : 'fallen'}.`),
  ].filter((line) => line !== undefined);
}
