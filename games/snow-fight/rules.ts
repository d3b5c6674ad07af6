import type { Chance } from '../kit/chance.ts';
import type { Emit, Rules, Seat, Status, Viewer } from '../kit/game.ts';
import { layBarriers } from './barriers.ts';
import { evaluate } from './evaluation.ts';
import type { Event } from './event-schema.ts';
import { fieldFor } from './fields.ts';
import { copyHex } from './hexes.ts';
import { check, legal } from './legality.ts';
import { marksOf } from './marks.ts';
import { measures } from './measures.ts';
import type { StandingPiece } from './pieces.ts';
import type { Action, Board, Piece, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { dealHands, refill, refillsBy } from './snowballs.ts';
import { throwSnowball } from './throws.ts';
import { endTurn, move, place, ranksOf, settle, withdraw } from './turns.ts';
import { colours, describe, describeAction, importance, reasonFor } from './words.ts';

/** A view in which every hand is known, so whatever takes a view takes a state too. */
export interface State extends View {}

function newPiece(id: number, { piecesPerSeat }: Settings): Piece {
  const seat = Math.floor(id / piecesPerSeat);
  return { id, seat, at: null, carrying: null, stepsLeft: 0, throwsLeft: 0, returnRound: 1, consequence: null };
}

function setup(settings: Settings, seats: number, layout: Chance, chance: Chance): State {
  const field = fieldFor(seats);
  const barriers = layBarriers(field, settings.barrierPercent, layout);
  const board = copyBoard({ ...field, barriers, pile: refillsBy(settings, 'pile') ? field.pile : [] });
  const snowballs = settings.inventory === 'unlimited' ? null : settings.maxSnowballs;
  const state: State = {
    turn: 1,
    round: 1,
    toAct: 0,
    isExtraTurn: false,
    extraTurns: 0,
    board,
    pieces: Array.from({ length: seats * settings.piecesPerSeat }, (_, id) => newPiece(id, settings)),
    flags: board.homes.map((at, seat) => ({ seat, status: 'home', at, carrier: null })),
    teams: board.homes.map((_, seat) => ({ seat, captures: 0, snowballs, hand: null })),
    discards: { snowballs: [], consequences: [] },
    forfeited: [],
    ending: null,
    settings,
  };
  dealHands(state, chance);
  return state;
}

function status(state: State): Status {
  const { turn, toAct, teams, ending } = state;
  if (!ending) return { turn, toAct: [toAct as Seat] };
  return { ranks: ranksOf(state), scores: teams.map(({ captures }) => captures), reason: reasonFor(state, ending) };
}

function apply(state: State, seat: Seat, action: Action, chance: Chance, emit?: Emit<Event>): void {
  if (action.type === 'end') {
    endTurn(state, seat, emit);
    return;
  }
  const piece = state.pieces[action.piece] as StandingPiece;
  if (action.type === 'place') place(state, piece, action.at, emit);
  else if (action.type === 'move') move(state, piece, action.to, emit);
  else if (action.type === 'throw') {
    const target = state.pieces[action.target] as StandingPiece;
    throwSnowball(state, { piece, target, card: action.card ?? null }, chance, emit);
  } else refill(state, piece, action.type, chance, emit);
  settle(state, seat, emit);
}

function copyBoard({ rows, homes, barriers, pile }: Board): Board {
  return {
    rows: rows.map((row) => ({ ...row })),
    homes: homes.map(copyHex),
    barriers: barriers.map(copyHex),
    pile: pile.map(copyHex),
  };
}

/** The board and the settings never change, so copies share them. */
function clone(state: State): State {
  const { pieces, flags, teams, discards, forfeited, ending } = state;
  return {
    ...state,
    pieces: pieces.map((piece) => ({ ...piece, at: piece.at && copyHex(piece.at) })),
    flags: flags.map((flag) => ({ ...flag, at: flag.at && copyHex(flag.at) })),
    teams: teams.map((team) => ({ ...team, hand: team.hand && [...team.hand] })),
    discards: { snowballs: [...discards.snowballs], consequences: [...discards.consequences] },
    forfeited: [...forfeited],
    ending: ending && { ...ending, winners: [...ending.winners] },
  };
}

function view(state: State, who: Viewer): View {
  const seen = { ...clone(state), board: copyBoard(state.board), settings: { ...state.settings } };
  for (const team of seen.teams) if (who !== 'referee' && who !== team.seat) team.hand = null;
  return seen;
}

/** An interface, so that the compiler's messages say `SnowFight` and do not spell all of it out. */
export interface SnowFight extends Rules<Settings, State, View, Action, Event> {
  describe(event: Event): string;
  clone(state: State): State;
}

/** The rules. To look ahead, get a state from `imagine`, then use `clone`, `legal`, `apply` and `status`. */
export const snowFight: SnowFight = {
  id: 'snow-fight',
  title: 'Snow Fight',
  version: 1,
  seats: { min: 2, max: 4 },
  seatNames: colours,
  setup,
  status,
  legal,
  check,
  apply,
  forfeit: (state, seat, _chance, emit) => withdraw(state, seat, emit),
  view,
  describe,
  describeAction,
  importance,
  measures,
  clone,
  evaluate,
  marksOf,

  imagine(seen, _seat, chance) {
    const state = clone(seen);
    dealHands(state, chance);
    return state;
  },
};
