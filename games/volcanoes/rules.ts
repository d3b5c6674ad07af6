import { quote } from '../../protocol/text.ts';
import type { Chance } from '../kit/chance.ts';
import type { Emit, Rules, Seat, Status } from '../kit/game.ts';
import { anyConnection } from './connections.ts';
import { eruptFrom, grow } from './eruptions.ts';
import { colours, dormant, levelAt, ownerAt, signOf } from './levels.ts';
import { measures } from './measures.ts';
import { winningPath } from './paths.ts';
import { nextPly, nextTurn, plyLimit } from './plies.ts';
import type { Action, Ending, Event, Settings, View } from './schema.ts';
import { isTileName, tileCount, tileIndex, tileName, tileNames } from './tiles.ts';
import { describe, importance, reasonFor } from './words.ts';

export interface State {
  board: Int8Array;
  /** Plies played so far. The next is never a growth ply, because `apply` plays those too. */
  ply: number;
  ending: Ending | null;
  settings: Settings;
}

const actions: readonly Action[] = tileNames.map((tile) => Object.freeze({ tile }));

function mover(state: State): Seat | null {
  const next = nextPly(state.ply);
  return state.ending || next === 'growth' ? null : next;
}

function mayPlay(level: number, seat: Seat): boolean {
  const own = level * signOf(seat);
  return own >= 0 && own < dormant;
}

function canMove(board: Int8Array, seat: Seat): boolean {
  for (let tile = 0; tile < tileCount; tile++) if (mayPlay(board[tile] as number, seat)) return true;
  return false;
}

function legal(state: State, seat: Seat): Action[] {
  const open: Action[] = [];
  if (mover(state) !== seat) return open;
  for (let tile = 0; tile < tileCount; tile++) {
    if (mayPlay(state.board[tile] as number, seat)) open.push(actions[tile] as Action);
  }
  return open;
}

/** Draws tiles until one may be played. On a board with hardly any, the list is quicker. */
function sample(state: State, seat: Seat, chance: Chance): Action {
  for (let tries = 0; tries < 20; tries++) {
    const tile = chance.int(tileCount);
    if (mayPlay(state.board[tile] as number, seat)) return actions[tile] as Action;
  }
  return chance.pick(legal(state, seat));
}

function connection(board: Int8Array, emit?: Emit<Event>): Ending | null {
  if (!anyConnection(board)) return null;
  const paths = [winningPath(board, 0).map(tileName), winningPath(board, 1).map(tileName)];
  const [blue, orange] = paths.map((path) => path.length > 0);
  for (const [seat, path] of paths.entries())
    if (path.length > 0) emit?.({ type: 'connection', seat, path: [...path] });
  return { winner: blue && orange ? null : blue ? 0 : 1, by: 'connection', paths };
}

function standstill(state: State): Ending | null {
  if (state.ply >= plyLimit) return { winner: null, by: 'ply-limit', paths: [[], []] };
  const seat = mover(state);
  if (seat === null || canMove(state.board, seat)) return null;
  return { winner: 1 - seat, by: 'no-move', paths: [[], []] };
}

function finishPly(state: State, emit?: Emit<Event>): void {
  state.ply++;
  state.ending = connection(state.board, emit) ?? standstill(state);
}

/** `Array.from` takes ten times as long. */
function levelsOf(board: Int8Array): number[] {
  const levels: number[] = [];
  for (let tile = 0; tile < tileCount; tile++) levels.push(board[tile] as number);
  return levels;
}

function status(state: State): Status {
  const { ending } = state;
  if (!ending) return { turn: nextTurn(state.ply), toAct: [mover(state) ?? 0] };
  const scores = [0, 1].map((seat) => (ending.winner === null ? 0.5 : Number(ending.winner === seat)));
  return { ranks: scores.map((score) => (score > 0 ? 1 : 2)), scores, reason: reasonFor(ending) };
}

/** An interface, so that the compiler's messages say `Volcanoes` and do not spell all of it out. */
export interface Volcanoes extends Rules<Settings, State, View, Action, Event> {}

export const volcanoes: Volcanoes = {
  id: 'volcanoes',
  title: 'Volcanoes',
  version: 1,
  seats: { min: 2, max: 2 },
  seatNames: colours,
  status,
  legal,
  sample,
  describe,
  describeAction: ({ tile }) => `Play ${tile}`,
  importance,
  measures,

  setup: (settings) => ({ board: new Int8Array(tileCount), ply: 0, ending: null, settings }),

  check(state, seat, { tile }) {
    if (state.ending) return 'the match is over';
    if (mover(state) !== seat) return `it is not ${colours[seat]}'s turn`;
    if (!isTileName(tile)) return `there is no tile ${quote(tile)}; tiles are N01 to N40 and S01 to S40`;
    const index = tileIndex(tile);
    if (ownerAt(state.board, index) === 1 - seat) return `${tile} is ${colours[1 - seat]}'s volcano`;
    if (levelAt(state.board, index) === dormant) return `${tile} is dormant at level 4, and cannot be raised`;
    return undefined;
  },

  apply(state, seat, { tile }, _chance, emit) {
    const index = tileIndex(tile);
    const level = levelAt(state.board, index) + 1;
    state.board[index] = level * signOf(seat);
    emit?.(level === 1 ? { type: 'place', seat, tile } : { type: 'raise', seat, tile, level });
    if (level === dormant) eruptFrom(state.board, index, state.settings.eruptionsSeedEmptyTiles, emit);
    finishPly(state, emit);

    if (state.ending || nextPly(state.ply) !== 'growth') return;
    emit?.({ type: 'growth' });
    grow(state.board, state.settings.eruptionsSeedEmptyTiles, emit);
    finishPly(state, emit);
  },

  forfeit(state, seat) {
    state.ending ??= { winner: 1 - seat, by: 'forfeit', paths: [[], []] };
  },

  view: (state) => ({
    board: levelsOf(state.board),
    ply: state.ply,
    toAct: mover(state),
    ending: state.ending && { ...state.ending, paths: state.ending.paths.map((path) => [...path]) },
    settings: { ...state.settings },
  }),

  imagine: ({ board, ply, ending, settings }) => ({ board: Int8Array.from(board), ply, ending, settings }),

  clone: (state) => ({ ...state, board: state.board.slice() }),

  marksOf: (_state, _seat, { tile }) => [{ type: 'highlight', at: tile }],
};
