import type { Chance } from '../kit/chance.ts';
import type { Field } from './fields.ts';
import { flood } from './flood.ts';
import { directions, distance, includesHex, lineTouches, neighbours, uniqueHexes } from './hexes.ts';
import type { Hex } from './schema.ts';
import { hexesOf, onBoard } from './terrain.ts';

/** No barrier is this near a home. */
const homeClearing = 2;
/** The longest walk from a home to a neighbouring one, which is 11 hexes away. */
const longestWalk = 14;
/** How many walls are tried for each straight line between homes, and then for the rest of the board. */
const [laneTries, tries] = [40, 150];

/** Two to four hexes in a row, which may bend once. */
function randomWall(start: Hex, layout: Chance): Hex[] {
  const [length, heading, bend] = [2 + layout.int(3), layout.int(directions.length), layout.pick([0, 0, 1, 5])];
  const wall = [start];
  for (let hex = start; wall.length < length; wall.push(hex)) {
    hex = neighbours(hex)[(heading + (wall.length > 1 ? bend : 0)) % directions.length] as Hex;
  }
  return wall;
}

/** Short walls, the same for every seat, which cut nothing off. The first stand on the straight lines between homes. */
export function layBarriers(field: Field, percent: number, layout: Chance): Hex[] {
  const hexes = hexesOf(field);
  const budget = Math.floor((hexes.length * percent) / 100);
  const home = field.homes[0] as Hex;
  const rivals = field.homes.filter((other) => distance(home, other) === 11);
  const isClear = (hex: Hex): boolean =>
    onBoard(field, hex) &&
    field.homes.every((other) => distance(hex, other) > homeClearing) &&
    field.pile.every((other) => distance(hex, other) > 1);
  const sites = hexes.filter((hex) => field.isOriginal(hex) && field.images(hex).every(isClear));
  let barriers: Hex[] = [];

  function leavesRoom(all: Hex[]): boolean {
    const walk = flood(field.rows, all, [home]);
    const reached = hexes.filter((hex) => Number.isFinite(walk(hex))).length;
    return reached + all.length === hexes.length && rivals.every((other) => walk(other) <= longestWalk);
  }

  function tryWall(starts: Hex[]): void {
    const wall = randomWall(layout.pick(starts), layout);
    if (!wall.every((hex) => includesHex(sites, hex) && barriers.every((other) => distance(hex, other) > 1))) return;
    const all = [...barriers, ...uniqueHexes(wall.flatMap(field.images))];
    if (all.length <= budget && leavesRoom(all)) barriers = all;
  }

  for (const rival of rivals) {
    const inLane = (hex: Hex): boolean => lineTouches(home, rival, hex);
    const lane = sites.filter(inLane);
    for (let tried = 0; tried < laneTries && !barriers.some(inLane); tried++) tryWall(lane);
  }
  for (let tried = 0; tried < tries; tried++) tryWall(sites);
  return barriers.sort((a, b) => a.r - b.r || a.q - b.q);
}
