import type { Chance } from '../kit/chance.ts';
import type { Emit, Seat } from '../kit/game.ts';
import { inBase, recount } from './bases.ts';
import { survivorsOf } from './contents.ts';
import type { Event } from './event-schema.ts';
import { recover } from './orders.ts';
import type { Ending } from './schema.ts';
import { freshTurn, fullEndurance, type State } from './state.ts';
import { tileOf } from './tiles.ts';
import { moveZombies } from './zombies.ts';

const restEndurance = 10;

export function finish(state: State, ending: Ending): void {
  state.ending = ending;
  state.toAct = null;
}

function breakTie(state: State, chance: Chance): Omit<Ending, 'by'> {
  const [blue = 0, orange = 0] = state.food;
  if (blue !== orange) return { winner: Number(orange > blue), tiebreak: 'food' };
  const lead = survivorsOf(state, 1).length - survivorsOf(state, 0).length;
  if (lead === 0) return { winner: chance.int(2), tiebreak: 'coin' };
  return { winner: Number(state.settings.survivorTiebreak === 'most' ? lead > 0 : lead < 0), tiebreak: 'survivors' };
}

function claimOf(state: State, seat: Seat): Ending['by'] | undefined {
  if ((state.food[seat] ?? 0) >= (state.foodNeeded[seat] ?? 0)) return 'food';
  return state.survivors.every((survivor) => survivor.seat === seat) ? 'extermination' : undefined;
}

/** Counts the food, and ends the match if a seat has won. If both have, the tiebreaks choose. */
export function judge(state: State, chance: Chance, emit?: Emit<Event>): void {
  recount(state, emit);
  const [blue, orange] = [claimOf(state, 0), claimOf(state, 1)];
  if (blue && orange) {
    const { winner, tiebreak } = breakTie(state, chance);
    finish(state, { winner, by: winner === 0 ? blue : orange, tiebreak });
  } else if (blue) finish(state, { winner: 0, by: blue, tiebreak: null });
  else if (orange) finish(state, { winner: 1, by: orange, tiebreak: null });
}

function quenchFires(state: State, emit?: Emit<Event>): void {
  for (const fire of state.fires) if (fire.lastTurn <= state.turn) emit?.({ type: 'fireOut', at: tileOf(fire) });
  state.fires = state.fires.filter(({ lastTurn }) => lastTurn > state.turn);
}

function beginTurn(state: State, seat: Seat, emit?: Emit<Event>): void {
  state.turn++;
  state.toAct = seat;
  for (const survivor of survivorsOf(state, seat)) {
    if (inBase(state, seat, survivor)) recover(survivor, fullEndurance, 'base', emit);
    else if (!survivor.acted) recover(survivor, restEndurance, 'rest', emit);
    Object.assign(survivor, freshTurn(state.settings));
  }
}

export function endTurn(state: State, seat: Seat, chance: Chance, emit?: Emit<Event>): void {
  emit?.({ type: 'end', seat });
  moveZombies(state, seat, emit);
  quenchFires(state, emit);
  judge(state, chance, emit);
  if (state.ending) return;
  if (state.turn < 2 * state.settings.roundLimit) beginTurn(state, 1 - seat, emit);
  else {
    const { winner, tiebreak } = breakTie(state, chance);
    finish(state, { winner, by: 'round-limit', tiebreak });
  }
}
