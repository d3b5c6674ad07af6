import type { Rules, Seat } from 'matchyard/kit';
import type { Action, Event, Settings, View } from './schema.ts';

/** Nothing is hidden, so a state is just a view. */
export type State = View;

function whyNot({ size, points, taken }: State, tile: number): string | undefined {
  const last = taken.at(-1)?.tile ?? tile;
  if (tile >= points.length) return `there is no tile ${tile}`;
  const inLine = tile % size === last % size || Math.floor(tile / size) === Math.floor(last / size);
  if (!inLine) return `tile ${tile} is not in line with tile ${last}`;
  return taken.some((take) => take.tile === tile) ? `tile ${tile} is taken` : undefined;
}

function choices(state: State): number[] {
  const over = state.out.length >= state.scores.length - 1;
  return over ? [] : state.points.map((_, tile) => tile).filter((tile) => whyNot(state, tile) === undefined);
}

function passTurn(state: State): void {
  do state.mover = (state.mover + 1) % state.scores.length;
  while (state.out.includes(state.mover));
}

const mayAct = (state: State, seat: Seat): boolean => seat === state.mover && choices(state).length > 0;

export const rules: Rules<Settings, State, View, Action, Event> = {
  id: 'my-game',
  title: 'My Game',
  // Raise it whenever the same seeds and actions would give another match.
  version: 1,
  seats: { min: 2, max: 4 },

  setup({ size }, seats, layout) {
    const points = Array.from({ length: size * size }, () => 1 + layout.int(9));
    return { size, points, taken: [], scores: Array(seats).fill(0), mover: 0, out: [] };
  },
  status(state) {
    if (choices(state).length > 0) return { turn: state.taken.length + 1, toAct: [state.mover] };
    const worth = state.scores.map((score, seat) => (state.out.includes(seat) ? -Infinity : score));
    const ranks = worth.map((own) => 1 + worth.filter((other) => other > own).length);
    return { ranks, scores: [...state.scores], reason: `the points are ${state.scores.join(' to ')}` };
  },
  legal: (state, seat) => (seat === state.mover ? choices(state).map((tile) => ({ type: 'take', tile })) : []),
  check: (state, seat, { tile }) => (mayAct(state, seat) ? whyNot(state, tile) : 'you are not to act'),
  apply(state, seat, { tile }, _chance, emit) {
    const points = state.points[tile];
    state.taken.push({ seat, tile });
    state.scores[seat] += points;
    emit?.({ type: 'took', seat, tile, points });
    passTurn(state);
  },
  forfeit(state, seat) {
    state.out.push(seat);
    if (seat === state.mover) passTurn(state);
  },
  view: (state) => structuredClone(state),
  imagine: (view) => structuredClone(view),

  describe: ({ seat, tile, points }) => `Seat ${seat} takes tile ${tile}, for ${points}.`,
  describeAction: ({ tile }) => `Take tile ${tile}`,
  measures: ({ scores }) => ({ Points: scores }),
  marksOf: (_state, _seat, { tile }) => [{ type: 'highlight', at: tile }],
};
