import type { Seat, Viewer } from '../kit/game.ts';
import { strikeFrom } from './attacks.ts';
import { pieceIds } from './pieces.ts';
import type { Attack, Ending, Order, Piece, View } from './schema.ts';
import { copySector } from './sectors.ts';
import { activeSeat, craftFrom, isToAct, phaseOf, roundOf, type State } from './state.ts';

function copyPiece({ id, seat, kind, sector, fuel, hasShot, guarding }: Piece): Piece {
  return { id, seat, kind, sector: copySector(sector), fuel, hasShot, guarding: guarding && { ...guarding } };
}

function copyAttack({ type, piece, target, boost = false }: Attack): Required<Attack> {
  return { type, piece, target, boost };
}

function copyOrder(order: Order): Order {
  return order.type === 'shoot' || order.type === 'collide' ? copyAttack(order) : { ...order };
}

function copyEnding(ending: Ending | null): Ending | null {
  return ending && { ...ending, assets: [...ending.assets] };
}

export function view(state: State, who: Viewer): View {
  const { incoming, ending } = state;
  const active = activeSeat(state);
  const isSecret = (seat: Seat): boolean => active === null && !ending && who !== seat && who !== 'referee';
  return {
    turn: state.turn,
    round: roundOf(state),
    phase: phaseOf(state),
    activeSeat: active,
    toAct: [0, 1].filter((seat) => isSecret(seat) || isToAct(state, seat)),
    pieces: state.pieces.map(copyPiece),
    markers: state.markers.map(copySector),
    scores: [...state.scores],
    debris: state.debris.map(copySector),
    orders: state.pieces.flatMap(({ seat, order }) => (order && !isSecret(seat) ? copyOrder(order) : [])),
    incoming: incoming && { ...copyAttack(incoming), odds: strikeFrom(state, incoming).odds },
    ending: copyEnding(ending),
    settings: { ...state.settings },
  };
}

/**
 * The other seat is imagined at the start of a simultaneous turn, with no orders given. Whatever it has really ordered
 * can be reached from there, so a search plays that seat by its own model, and is not tied to a random guess.
 */
export function imagine(seen: View): State {
  const secret = seen.activeSeat === null && !seen.ending;
  return {
    turn: seen.turn,
    pieces: seen.pieces.map((piece) => {
      const order = seen.orders.find((given) => given.piece === piece.id);
      return craftFrom(copyPiece(piece), pieceIds.indexOf(piece.id), order ? copyOrder(order) : null);
    }),
    markers: seen.markers.map(copySector),
    scores: [...seen.scores],
    debris: seen.debris.map(copySector),
    ended: [0, 1].map((seat) => secret && !seen.toAct.includes(seat)),
    incoming: seen.incoming && copyAttack(seen.incoming),
    ending: copyEnding(seen.ending),
    settings: { ...seen.settings },
  };
}
