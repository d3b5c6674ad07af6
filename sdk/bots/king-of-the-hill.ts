import { assetOf, cheapestRoute, escortsOf, type KingOfTheHill } from '../../games/king-of-the-hill/index.ts';
import type { TurnFunction } from '../index.ts';

/** Sends half of its escorts after the enemy asset, and guards its own with the rest. */
export const starter: TurnFunction<KingOfTheHill> = ({ view, seat, legal, random }) => {
  const prey = assetOf(view, 1 - seat);
  for (const { id, sector } of escortsOf(view, seat).slice(0, 5)) {
    const step = prey && view.phase === 'move' && cheapestRoute(sector, prey.sector, view.settings)?.moves[0];
    const move = legal.find((action) => action.type === 'move' && action.piece === id && action.direction === step);
    if (move) return move;
  }
  const useful = legal.filter((action) => action.type !== 'move' && action.type !== 'end' && action.piece[1] !== 'X');
  const fights = useful.filter((action) => action.type !== 'guard' || action.target[1] === 'X');
  return fights.length > 0 && random.int(4) > 0 ? random.pick(fights) : { type: 'end' };
};
