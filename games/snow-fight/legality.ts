import { plural } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import { consequenceCards, type SnowballName } from './cards.ts';
import { teamOf } from './flags.ts';
import { distance, hexName, includesHex, neighbours } from './hexes.ts';
import { rangeWith, rollNeeded } from './odds.ts';
import {
  duePieces,
  enemiesOf,
  isFree,
  isStanding,
  pieceAt,
  piecesOf,
  placements,
  type StandingPiece,
} from './pieces.ts';
import type { Action, Hex, Piece, View } from './schema.ts';
import { byPile, refillsBy } from './snowballs.ts';
import { barrierBetween, terrainAt } from './terrain.ts';
import { seatName } from './words.ts';

type Why = string | undefined;

function offBoard({ id, returnRound }: Piece): string {
  return `piece ${id} is off the board ${returnRound === null ? 'for good' : `until round ${returnRound}`}`;
}

function noSuchPiece({ pieces }: View, id: number): string {
  return `there is no piece ${id}; pieces are 0 to ${pieces.length - 1}`;
}

function whyNotPlace(view: View, piece: Piece, at: Hex): Why {
  if (piece.at) return `piece ${piece.id} is already on the board, at ${hexName(piece.at)}`;
  if (!duePieces(view).includes(piece)) return offBoard(piece);
  const open = placements(view, piece.seat);
  if (includesHex(open, at)) return undefined;
  return `${hexName(at)} is not one of the free hexes nearest your home: ${open.map(hexName).join(', ')}`;
}

function whyNoSteps({ settings }: View, { id, stepsLeft, consequence }: Piece): Why {
  if (stepsLeft > 0) return undefined;
  if (consequence && !consequenceCards[consequence].canMove) return `piece ${id} is ${consequence}, and cannot move`;
  const allowance = `${settings.movement === 'each' ? 'each piece has' : 'your pieces share'} ${settings.stepsPerTurn}`;
  const proviso = settings.noMoveAfterThrow ? ', and a piece that has thrown has none' : '';
  return `piece ${id} has no steps left: ${allowance} a turn${proviso}`;
}

function whyNotMove(view: View, piece: StandingPiece, to: Hex): Why {
  const far = distance(piece.at, to);
  if (far !== 1) {
    return `a move is one step, but ${hexName(to)} is ${far} hexes from piece ${piece.id} at ${hexName(piece.at)}`;
  }
  if (isFree(view, to)) return undefined;
  const [other, terrain] = [pieceAt(view, to), terrainAt(view, to)];
  if (other) return `piece ${other.id} is already on ${hexName(to)}`;
  return `${hexName(to)} is ${terrain === 'outside' ? 'off the board' : `a ${terrain}, which no piece may enter`}`;
}

function whyNoThrows(view: View, { id, seat, throwsLeft, consequence }: Piece): Why {
  if (throwsLeft > 0) return teamOf(view, seat).snowballs === 0 ? 'you have no snowballs left' : undefined;
  if (consequence && !consequenceCards[consequence].canThrow) return `piece ${id} is ${consequence}, and cannot throw`;
  const { throwing, throwsPerTurn } = view.settings;
  const allowance = `${throwing === 'each' ? 'each piece has' : 'your pieces share'} ${throwsPerTurn}`;
  return `piece ${id} has no throws left: ${allowance} a turn`;
}

function whyNotCard(view: View, seat: Seat, card: SnowballName | undefined): Why {
  const { hand } = teamOf(view, seat);
  if (!hand) return card && `leave out the card: inventory is "${view.settings.inventory}", not "cards"`;
  if (card && hand.includes(card)) return undefined;
  return `${card ? `you have no ${card} card` : 'a throw needs a card'}; your hand is ${hand.join(', ')}`;
}

function whyNotThrow(view: View, piece: StandingPiece, id: number, card: SnowballName | undefined): Why {
  const target = view.pieces[id];
  if (!target) return noSuchPiece(view, id);
  if (target.seat === piece.seat) return `piece ${id} is your own`;
  if (!target.at) return offBoard(target);
  if (rollNeeded(view, piece.at, target.at, { card }) !== undefined) return undefined;
  const [far, range] = [distance(piece.at, target.at), rangeWith(view, card)];
  if (far > range) return `piece ${id} is ${far} hexes from piece ${piece.id}, and this snowball flies ${range}`;
  const barrier = barrierBetween(view, piece.at, target.at) as Hex;
  return `the barrier on ${hexName(barrier)} blocks the line from ${hexName(piece.at)} to ${hexName(target.at)}`;
}

function whyNotRefill(view: View, piece: StandingPiece, type: 'make' | 'gather'): Why {
  const { inventory, refill, maxSnowballs, stepsPerTurn } = view.settings;
  if (inventory === 'unlimited') return `there is no need to ${type} snowballs: inventory is "unlimited"`;
  if (!refillsBy(view.settings, type === 'make' ? 'make' : 'pile')) return `you cannot ${type}: refill is "${refill}"`;
  if (teamOf(view, piece.seat).snowballs === maxSnowballs) {
    return `you already have ${plural(maxSnowballs, 'snowball')}, and can hold no more`;
  }
  if (type === 'make' && piece.stepsLeft < stepsPerTurn) {
    return `making snowballs takes ${plural(stepsPerTurn, 'step')}, and piece ${piece.id} has ${piece.stepsLeft} left`;
  }
  if (type === 'make' || byPile(view, piece.at)) return undefined;
  return `piece ${piece.id} is neither on nor next to the pile: ${view.board.pile.map(hexName).join(', ')}`;
}

export function check(view: View, seat: Seat, action: Action): Why {
  if (view.ending) return 'the match is over';
  if (view.toAct !== seat) return `it is not ${seatName(seat)}'s turn`;
  if (action.type === 'end') return undefined;
  const piece = view.pieces[action.piece];
  if (!piece) return noSuchPiece(view, action.piece);
  if (piece.seat !== seat) return `piece ${piece.id} is ${seatName(piece.seat)}'s, and you are ${seatName(seat)}`;
  if (action.type === 'place') return whyNotPlace(view, piece, action.at);
  const [due] = duePieces(view);
  if (due) return `place piece ${due.id} first`;
  if (!isStanding(piece)) return offBoard(piece);
  if (action.type === 'move') return whyNoSteps(view, piece) ?? whyNotMove(view, piece, action.to);
  if (action.type !== 'throw') return whyNotRefill(view, piece, action.type);
  const { target, card } = action;
  return whyNoThrows(view, piece) ?? whyNotCard(view, seat, card) ?? whyNotThrow(view, piece, target, card);
}

function throwsOf(view: View, piece: StandingPiece): Action[] {
  const { hand, snowballs } = teamOf(view, piece.seat);
  if (piece.throwsLeft === 0 || snowballs === 0) return [];
  const choices: { card?: SnowballName }[] = hand ? [...new Set(hand)].map((card) => ({ card })) : [{}];
  return enemiesOf(view, piece.seat).flatMap(({ id, at }) =>
    choices
      .filter((choice) => rollNeeded(view, piece.at, at, choice) !== undefined)
      .map((choice): Action => ({ type: 'throw', piece: piece.id, target: id, ...choice })),
  );
}

export function legal(view: View, seat: Seat): Action[] {
  if (view.toAct !== seat) return [];
  const due = duePieces(view);
  const actions: Action[] = [];
  for (const { id } of due) for (const at of placements(view, seat)) actions.push({ type: 'place', piece: id, at });
  for (const piece of due.length > 0 ? [] : piecesOf(view, seat)) {
    for (const to of piece.stepsLeft > 0 ? neighbours(piece.at) : []) {
      if (isFree(view, to)) actions.push({ type: 'move', piece: piece.id, to });
    }
    actions.push(...throwsOf(view, piece));
    for (const type of ['make', 'gather'] as const) {
      if (!whyNotRefill(view, piece, type)) actions.push({ type, piece: piece.id });
    }
  }
  actions.push({ type: 'end' });
  return actions;
}
