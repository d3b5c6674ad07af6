import type { Seat, Viewer } from '../kit/game.ts';
import { terrainAt, terrains } from './contents.ts';
import type { Event } from './event-schema.ts';
import type { Tile, View } from './schema.ts';
import { copyView } from './state.ts';
import { distance, height, readingOrder, square, width } from './tiles.ts';

/** Whether one of a seat's survivors is within sight of a tile. Without fog, it always is. */
export function canSee(view: View, seat: Seat, tile: Tile): boolean {
  const { fogOfWar, sight } = view.settings;
  return !fogOfWar || view.survivors.some((eye) => eye.seat === seat && distance(eye, tile) <= sight);
}

function terrainSeen(view: View, who: Viewer): string[] {
  const rows = Array.from({ length: height }, () => terrains.fog.repeat(width));
  for (const eye of view.survivors) {
    if (eye.seat !== who) continue;
    for (const [y, row] of rows.entries()) {
      const reach = view.settings.sight - Math.abs(y - eye.y);
      const [from, to] = [Math.max(0, eye.x - reach), eye.x + reach + 1];
      if (reach >= 0) rows[y] = row.slice(0, from) + view.terrain[y]?.slice(from, to) + row.slice(to);
    }
  }
  return rows;
}

/** All that `who` knows, sharing objects with `whole`. Views, `legal` and `check` are all made from this alone. */
export function known(whole: View, who: Viewer): View {
  if (!whole.settings.fogOfWar || who === 'referee') return whole;
  const terrain = terrainSeen(whole, who);
  const seen = ({ x, y }: Tile): boolean => terrain[y]?.[x] !== terrains.fog;
  const own = <T>(bySeat: T[]): (T | null)[] => bySeat.map((value, seat) => (seat === who ? value : null));
  return {
    turn: whole.turn,
    toAct: whole.toAct,
    terrain,
    walls: whole.walls.filter(seen),
    piles: whole.piles.filter(seen),
    radios: whole.radios.filter(seen),
    fires: whole.fires.filter(seen),
    flags: whole.flags.filter((flag) => flag.seat === who || seen(flag)),
    survivors: whole.survivors.filter(seen),
    zombies: whole.zombies.filter(seen),
    food: own(whole.food),
    foodNeeded: own(whole.foodNeeded),
    founded: own(whole.founded),
    nextId: null,
    ending: whole.ending,
    settings: whole.settings,
  };
}

/** The seats that are told of an event in fog, at the moment that it happens. Undefined is everyone. */
export function witnesses(whole: View, event: Event): Seat[] | undefined {
  if (event.type === 'end') return undefined;
  if (event.type === 'score' || event.type === 'fail') return [event.seat];
  // A gap in a fort's walls tells that something stands there, so a witness must see the whole ring.
  const tiles = event.type === 'fort' ? square(event.at, 2) : [event.type === 'move' ? event.to : event.at];
  if ('from' in event) tiles.push(event.from);
  return [0, 1].filter((seat) => tiles.every((tile) => canSee(whole, seat, tile)));
}

/** A new view: `view`, with its fog filled in from the terrain, walls, piles, radios and fires of `memory`. */
export function remember(memory: View | undefined, view: View): View {
  if (!memory) return copyView(view);
  const fogged = (tile: Tile): boolean => terrainAt(view, tile) === 'fog';
  const merged = <T extends Tile>(now: T[], before: T[]): T[] =>
    [...now, ...before.filter(fogged)].sort((a, b) => readingOrder(a, b));
  return copyView({
    ...view,
    terrain: view.terrain.map((row, y) =>
      row.replace(/\?+/g, (fog, x: number) => memory.terrain[y]?.slice(x, x + fog.length) ?? fog),
    ),
    walls: merged(view.walls, memory.walls),
    piles: merged(view.piles, memory.piles),
    radios: merged(view.radios, memory.radios),
    fires: merged(view.fires, memory.fires).filter(({ lastTurn }) => lastTurn >= view.turn),
  });
}
