import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import { coordinatesIn } from '../../kit/board/places.ts';
import type { Details } from '../../kit/board.ts';
import { inBase } from '../bases.ts';
import { fireAt, isSurvivor, pileAt, radioAt, terrainAt, unitAt, wallAt } from '../contents.ts';
import { carryLimit, weightCarried } from '../loads.ts';
import type { Survivor, Tile, View, Zombie } from '../schema.ts';
import { fullEndurance, fullHealth } from '../state.ts';
import { isOnMap, sameTile } from '../tiles.ts';
import { colours, tileText } from '../words.ts';
import { loudNoise, predictZombies, zombieDamage } from '../zombies.ts';
import { carriedBy, groundOf, nameOf, thingsOn } from './details.ts';
import { unitById } from './effects.ts';
import { everyTile } from './geometry.ts';

type Facts = [name: string, value: string | number][];

/** A unit stands for its tile, so that the inspector follows it from turn to turn. */
export function places(view: View): Place[] {
  const units = [...view.survivors, ...view.zombies];
  return [
    ...units.map(({ id }) => id),
    ...everyTile.filter((tile) => !unitAt(view, tile)).map((tile) => ({ ...tile })),
  ];
}

function noiseText({ settings }: View, { noise }: Survivor): string {
  if (noise === 0) return 'silent';
  return `${noise}, heard ${noise >= loudNoise ? 'all over town' : `within ${plural(settings.earshot, 'tile')}`}`;
}

function survivorFacts(view: View, survivor: Survivor): Facts {
  const { seat, endurance, movesLeft, actionsLeft, transfersLeft } = survivor;
  const left = [plural(movesLeft, 'move'), plural(actionsLeft, 'action'), plural(transfersLeft, 'transfer')];
  return [
    ['Endurance', `${endurance} of ${fullEndurance}`],
    ['Noise', noiseText(view, survivor)],
    ...(seat === view.toAct ? ([['Left this turn', left.join(', ')]] satisfies Facts) : []),
    ['Carries', carriedBy(survivor)],
    ['Weight', `${weightCarried(survivor, view.settings)} of ${carryLimit(survivor)}`],
  ];
}

function zombieFacts(view: View, zombie: Zombie): Facts {
  const next = predictZombies(view).find(({ id }) => id === zombie.id);
  const [target, victim] = [unitById(view, next?.target ?? 0), unitById(view, next?.victim ?? 0)];
  const facts: Facts = [
    ['Bite', `${zombieDamage(zombie)} damage`],
    ['Carries', carriedBy(zombie)],
  ];
  if (!next) return facts;
  const step = sameTile(next.from, next.to) ? 'stays' : `steps to ${tileText(next.to)}`;
  return [
    ...facts,
    ['Hears', target ? nameOf(target) : view.food.includes(null) ? 'nobody in sight' : 'nobody'],
    ['If the turn ended now', victim ? `${step}, and bites ${nameOf(victim)}` : step],
  ];
}

function inspectTile(view: View, tile: Tile): Details {
  const title = `${tileText(tile)}, ${groundOf(view, tile)}`;
  const terrain = view.terrain[tile.y]?.[tile.x];
  const unit = unitAt(view, tile);
  const facts: Facts = [...(unit ? ([['Unit', nameOf(unit)]] satisfies Facts) : []), ...thingsOn(view, tile)];
  if (terrainAt(view, tile) === 'fog') facts.push(['Hidden', 'out of sight, so anything may be here']);
  const things = {
    unit,
    wall: wallAt(view, tile),
    pile: pileAt(view, tile),
    radio: radioAt(view, tile),
    fire: fireAt(view, tile),
    flag: view.flags.find((flag) => sameTile(flag, tile)),
  };
  return {
    title,
    seat: [...colours.keys()].find((seat) => inBase(view, seat, tile)),
    facts,
    data: { terrain, ...Object.fromEntries(Object.entries(things).filter(([, thing]) => thing)) },
  };
}

export function inspect(place: Place, view: View): Details | undefined {
  const tile = coordinatesIn(place, 'x', 'y');
  if (tile) return isOnMap(tile) ? inspectTile(view, tile) : undefined;
  const unit = typeof place === 'number' ? unitById(view, place) : undefined;
  if (!unit) return undefined;
  return {
    title: nameOf(unit),
    seat: isSurvivor(unit) ? unit.seat : undefined,
    facts: [
      ['Health', `${unit.health} of ${fullHealth}`],
      ...(isSurvivor(unit) ? survivorFacts(view, unit) : zombieFacts(view, unit)),
      ['Stands on', `${tileText(unit)}, ${groundOf(view, unit)}`],
      ...thingsOn(view, unit),
    ],
    data: unit,
  };
}
