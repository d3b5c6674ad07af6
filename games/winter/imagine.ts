import type { Chance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import { baseTiles, foodInBase, inBase, recount } from './bases.ts';
import { flagOf, survivorsOf } from './contents.ts';
import { canSee, remember } from './fog.ts';
import type { Tile, View } from './schema.ts';
import { newMatch } from './setup.ts';
import { addById, copyView, newId, newSurvivor, type State } from './state.ts';
import { distance, mirror, square, width } from './tiles.ts';
import { addToPile } from './transfers.ts';

/** Fills the fog from a fresh town. What is unseen of the seat's own base is cleared, and then fits its score. */
function guessGround(view: View, seat: Seat, town: View): State {
  const flag = flagOf(view, seat);
  const clear = (tile: Tile): boolean => !flag || distance(tile, flag) > 2;
  const sure = (tile: Tile): boolean => !inBase(view, seat, tile) || canSee(view, seat, tile);
  const guess = remember(
    { ...town, walls: town.walls.filter(clear), piles: town.piles.filter(clear) },
    { ...view, walls: view.walls.filter(sure), piles: view.piles.filter(sure) },
  );
  const state: State = {
    ...guess,
    food: [0, 0],
    foodNeeded: [0, 0],
    founded: view.founded.map((founded, whose) => founded ?? flagOf(view, whose)?.planted ?? false),
    usedIds: [...view.survivors, ...view.zombies].map(({ id }) => id),
  };
  const hidden = baseTiles(view, seat).find((tile) => !sure(tile));
  if (hidden) addToPile(state, hidden, { food: (view.food[seat] ?? 0) - foodInBase(state, seat) });
  return state;
}

/** Puts a fresh town's zombies in the fog, and enough enemies to match the seat's own, across the map from them. */
function guessUnits(state: State, view: View, seat: Seat, town: View, chance: Chance): void {
  const key = ({ x, y }: Tile): number => y * width + x;
  const taken = new Set(state.walls.map(key));
  const isOpen = (tile: Tile): boolean => !canSee(view, seat, tile) && !taken.has(key(tile));
  for (const zombie of town.zombies.filter(isOpen)) {
    addById(state.zombies, { ...zombie, id: newId(state, chance) });
    taken.add(key(zombie));
  }
  const [own, rivals] = [survivorsOf(view, seat), survivorsOf(view, 1 - seat)];
  const across = mirror(own[0] ?? { x: 0, y: 0 });
  const spots = square(across, width).filter((tile) => isOpen(tile) && !inBase(view, seat, tile));
  spots.sort((a, b) => distance(a, across) - distance(b, across));
  let flagIsPlaced = flagOf(view, 1 - seat) !== undefined || rivals.some(({ hasFlag }) => hasFlag);
  for (const spot of spots.slice(0, Math.max(own.length - rivals.length, Number(!flagIsPlaced)))) {
    addById(state.survivors, newSurvivor(newId(state, chance), 1 - seat, spot, view.settings)).hasFlag = !flagIsPlaced;
    flagIsPlaced = true;
  }
}

/** A state that gives the seat this view. Without fog it is the true one. The view may come from `remember`. */
export function imagine(view: View, seat: Seat, chance: Chance): State {
  if (!view.settings.fogOfWar) return { ...copyView(view), usedIds: [] } as State;
  const town = newMatch(view.settings, chance, chance);
  const state = guessGround(view, seat, town);
  guessUnits(state, view, seat, town, chance);
  recount(state);
  return state;
}
