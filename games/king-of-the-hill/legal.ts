import type { Seat } from '../kit/game.ts';
import { attackFuel, moveFuel } from './fuel.ts';
import { reaches } from './odds.ts';
import { pieceIds } from './pieces.ts';
import type { Action, Attack, Guard, Move } from './schema.ts';
import { directions, rangeBetween, sameSector, staysOnBoard } from './sectors.ts';
import { type Craft, craftOf, isToAct, phaseOf, type State } from './state.ts';

/** Every action of one piece, built once so that listing them makes no objects. */
interface Menu {
  moves: Move[];
  /** By the target's slot. */
  attacks: Attack[][];
  guards: Guard[];
  intercept: Action;
}

const end: Action = Object.freeze({ type: 'end' });

const menus: Menu[] = pieceIds.map((piece) => ({
  moves: directions.map((direction) => Object.freeze({ type: 'move', piece, direction })),
  attacks: pieceIds.map((target) =>
    (['shoot', 'collide'] as const).flatMap((type) =>
      [false, true].map((boost) => Object.freeze({ type, piece, target, boost })),
    ),
  ),
  guards: pieceIds.map((target) => Object.freeze({ type: 'guard', piece, target })),
  intercept: Object.freeze({ type: 'intercept', piece }),
}));

const menuOf = (craft: Craft): Menu => menus[craft.slot] as Menu;

function addMoves(actions: Action[], craft: Craft, { settings }: State): void {
  for (const move of menuOf(craft).moves) {
    const { direction } = move;
    if (!staysOnBoard(craft.sector, direction, settings)) continue;
    if (moveFuel(craft.sector, direction, settings) <= craft.fuel) actions.push(move);
  }
}

function addEngagements(actions: Action[], craft: Craft, { pieces, settings }: State): void {
  const { attacks, guards } = menuOf(craft);
  const mayGuard = settings.defence === 'guard' && settings.guardFuel <= craft.fuel;
  for (const target of pieces) {
    const range = rangeBetween(craft.sector, target.sector);
    if (!range || target === craft) continue;
    if (target.seat === craft.seat) {
      if (mayGuard && reaches('guard', range, settings)) actions.push(guards[target.slot] as Guard);
      continue;
    }
    for (const attack of attacks[target.slot] as Attack[]) {
      if ((attack.boost && !settings.boosts) || (attack.type === 'shoot' && !craft.hasShot)) continue;
      if (reaches(attack.type, range, settings) && attackFuel(attack, range, settings) <= craft.fuel)
        actions.push(attack);
    }
  }
}

/** The pieces that could take this attack, where the defender is asked. */
export function interceptors(state: State, attack: Attack): Craft[] {
  const target = craftOf(state, attack.target);
  return state.pieces.filter(
    (craft) =>
      craft.seat === target.seat && craft !== target && craft.fuel > 0 && sameSector(craft.sector, target.sector),
  );
}

export function legal(state: State, seat: Seat): Action[] {
  if (!isToAct(state, seat)) return [];
  if (state.incoming) return [...interceptors(state, state.incoming).map((craft) => menuOf(craft).intercept), end];

  const actions: Action[] = [];
  const add = phaseOf(state) === 'move' ? addMoves : addEngagements;
  for (const craft of state.pieces)
    if (craft.seat === seat && craft.order === null && craft.fuel > 0) add(actions, craft, state);
  actions.push(end);
  return actions;
}
