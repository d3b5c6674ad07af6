import type { Seat } from '../kit/game.ts';
import { fuelFor } from './fuel.ts';
import { reaches } from './odds.ts';
import { colours, pieceById, seatOf } from './pieces.ts';
import type { Action, Attack, Guard, Move, Order, Settings } from './schema.ts';
import { rangeBetween, sameSector, sectorName, staysOnBoard } from './sectors.ts';
import { activeSeat, type Craft, craftOf, isToAct, phaseOf, type State } from './state.ts';

type Reason = string | undefined;

const located = ({ id, sector }: Craft): string => `${id} in ${sectorName(sector)}`;

function checkTurn(state: State, seat: Seat): Reason {
  if (isToAct(state, seat)) return undefined;
  if (state.ending) return 'the match is over';
  const active = activeSeat(state);
  if (active === null) return `${colours[seat]} has already ended this turn`;
  return active === seat ? `${colours[1 - seat]} is deciding whether to intercept` : `it is ${colours[active]}'s turn`;
}

/** Whether this is a moment for that type of action, whichever piece it names. */
function checkMoment(state: State, { type }: Action): Reason {
  const { incoming, settings } = state;
  if (type === 'guard' && settings.defence !== 'guard') {
    return 'there are no guard orders, since defence is "intercept": you are asked when you are attacked';
  }
  if (type === 'intercept') {
    if (settings.defence !== 'intercept') return 'defence is "guard", so give a guard order in the engage phase';
    return incoming ? undefined : 'there is no attack to intercept';
  }
  if (incoming) return `${incoming.piece} is attacking ${incoming.target}: send intercept, or end to let it through`;
  const phase = phaseOf(state);
  if ((type === 'move') === (phase === 'move')) return undefined;
  return `this is the ${phase} phase, and ${type} belongs to the ${phase === 'move' ? 'engage' : 'move'} phase`;
}

function checkIntercept(craft: Craft, target: Craft): Reason {
  if (craft === target) return `${craft.id} is the target itself: send end to let it take the attack`;
  if (!sameSector(craft.sector, target.sector)) return `${located(craft)} must share a sector with ${located(target)}`;
  return undefined;
}

function checkMove(craft: Craft, { direction }: Move, settings: Settings): Reason {
  if (staysOnBoard(craft.sector, direction, settings)) return undefined;
  return `${located(craft)} cannot move ${direction}: the rings are 1 to ${settings.rings}`;
}

function checkEngagement(state: State, craft: Craft, order: Attack | Guard): Reason {
  const { settings } = state;
  const friendly = seatOf(order.target) === craft.seat;
  if (order.type === 'guard') {
    if (!friendly) return `${order.target} is an enemy, and you can guard only your own pieces`;
    if (order.target === craft.id) return `${craft.id} cannot guard itself`;
  } else {
    if (friendly) return `${order.target} is your own piece`;
    if (order.boost && !settings.boosts) return 'boosts is off in this match, so leave boost out';
    if (order.type === 'shoot' && !craft.hasShot) {
      return craft.kind === 'asset'
        ? `${craft.id} is an asset, and has no shot`
        : `${craft.id} has fired its only shot`;
    }
  }
  const target = pieceById(state, order.target);
  if (!target) return `${order.target} has been destroyed`;
  const range = rangeBetween(craft.sector, target.sector);
  if (!range) return `${located(target)} is out of range of ${located(craft)}: the sectors share no edge`;
  if (reaches(order.type, range, settings)) return undefined;
  const setting = order.type === 'guard' ? 'adjacentGuards' : 'adjacentCollisions';
  return `${located(craft)} must share a sector with ${located(target)}, since ${setting} is off`;
}

function checkOrder(state: State, craft: Craft, order: Order): Reason {
  if (craft.order) return `${craft.id} has already had its order this turn (${craft.order.type})`;
  const reason = order.type === 'move' ? checkMove(craft, order, state.settings) : checkEngagement(state, craft, order);
  if (reason) return reason;
  const cost = fuelFor(state, order);
  return cost > craft.fuel ? `${craft.id} has ${craft.fuel} fuel, and this order costs ${cost}` : undefined;
}

/** It never looks at the other seat's orders: an enemy piece is refused before anything else is asked of it. */
export function check(state: State, seat: Seat, action: Action): Reason {
  const untimely = checkTurn(state, seat);
  if (untimely || action.type === 'end') return untimely;
  const misplaced = checkMoment(state, action);
  if (misplaced) return misplaced;

  if (seatOf(action.piece) !== seat)
    return `${action.piece} is ${colours[1 - seat]}'s piece, and you are ${colours[seat]}`;
  const craft = pieceById(state, action.piece);
  if (!craft) return `${action.piece} has been destroyed`;
  if (craft.fuel === 0) return `${craft.id} has no fuel, and takes no orders`;
  if (action.type !== 'intercept') return checkOrder(state, craft, action);
  return checkIntercept(craft, craftOf(state, (state.incoming as Attack).target));
}
