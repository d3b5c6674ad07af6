import type { Place } from '../../../protocol/notes.ts';
import type { Gesture } from '../../kit/board.ts';
import { fuelFor } from '../fuel.ts';
import { hitOdds, interceptOdds } from '../odds.ts';
import { type PieceId, pieceById } from '../pieces.ts';
import type { Action, Attack, Guard, Move, Piece, Sector, View } from '../schema.ts';
import { destination, type Range, rangeBetween, sameSector, sectorName } from '../sectors.ts';
import { entryOf } from './details.ts';

/** A gesture whose pieces are named by id, and have yet to be given their places. */
interface Sketch extends Omit<Gesture<Action>, 'clicks'> {
  clicks: (PieceId | Sector)[];
}

/** A move that costs more than this is confirmed, and is not offered to a whole group. */
const cheapFuel = 2;

function pieceOf(view: View, id: PieceId): Piece {
  return pieceById(view, id) as Piece;
}

function moveOf(move: Move, view: View, movers: readonly Piece[]): Sketch {
  const { id, kind, sector } = pieceOf(view, move.piece);
  const to = destination(sector, move.direction, view.settings) as Sector;
  const fuel = fuelFor(view, move);
  // A click there may have been meant to choose that piece instead.
  const holdsMover = movers.some((other) => sameSector(other.sector, to));
  return {
    clicks: [id, to],
    label: `Move ${id} ${move.direction} to ${sectorName(to)}: ${fuel} fuel`,
    actions: [move],
    confirm: fuel > cheapFuel || kind === 'asset' || holdsMover,
    colour: fuel > cheapFuel ? 'purple' : undefined,
  };
}

/** The same cheap move for every escort in the piece's sector. */
function convoyOf({ piece, direction }: Move, view: View, moves: readonly Move[]): Sketch[] {
  const { sector } = pieceOf(view, piece);
  const actions = moves.filter((move) => {
    const other = pieceOf(view, move.piece);
    const isAlike = move.direction === direction && other.kind === 'escort' && sameSector(other.sector, sector);
    return isAlike && fuelFor(view, move) <= cheapFuel;
  });
  if (actions.length < 2 || !actions.some((move) => move.piece === piece)) return [];
  return [{ clicks: [piece], label: `All ${actions.length} here ${direction}`, actions }];
}

function attackOf(attack: Attack, view: View): Sketch {
  const { type, piece, target, boost } = attack;
  const deed = `${type === 'shoot' ? 'Shoot' : 'Collide'}${boost ? ', boosted' : ''}`;
  const label = `${deed}: ${Math.round(hitOdds(view, attack))}%, ${fuelFor(view, attack)} fuel`;
  return { clicks: [piece, target], label, actions: [attack], confirm: true, colour: 'red' };
}

function guardOf(guard: Guard, view: View): Sketch {
  const [piece, target] = [pieceOf(view, guard.piece), pieceOf(view, guard.target)];
  const odds = interceptOdds(rangeBetween(piece.sector, target.sector) as Range, view.settings);
  const label = `Guard ${target.id}: ${odds}%, ${fuelFor(view, guard)} fuel`;
  return { clicks: [piece.id, target.id], label, actions: [guard], confirm: true };
}

/** An entry can be clicked both in the roster and on the plot. */
function placeOf(click: PieceId | Sector): Place {
  return typeof click === 'string' ? entryOf(click) : click;
}

export function gestures(legal: readonly Action[], view: View): Gesture<Action>[] {
  const moves = legal.filter((action) => action.type === 'move');
  const movers = moves.map(({ piece }) => pieceOf(view, piece));
  const sketches = legal.flatMap((action): Sketch[] => {
    switch (action.type) {
      case 'move':
        return [moveOf(action, view, movers), ...convoyOf(action, view, moves)];
      case 'guard':
        return [guardOf(action, view)];
      case 'intercept':
        return [{ clicks: [action.piece], label: `Intercept with ${action.piece}`, actions: [action], confirm: true }];
      case 'end':
        return [{ clicks: [], label: view.incoming ? 'Let it through' : `End ${view.phase} phase`, actions: [action] }];
      default:
        return [attackOf(action, view)];
    }
  });
  return sketches.map((sketch) => ({ ...sketch, clicks: sketch.clicks.map(placeOf) }));
}
