import type { Seat } from '../kit/game.ts';
import { resolvePending } from './effects.ts';
import { finish, verdict } from './endings.ts';
import { drawEvent } from './event-cards.ts';
import { collectIncome } from './income.ts';
import { roundOrder } from './lookup.ts';
import { dealOpening, nextToClaim } from './opening.ts';
import { affordableDrafts, shiftRow } from './row.ts';
import type { View } from './schema.ts';
import { changeStability } from './stability.ts';
import type { Table } from './table.ts';
import { payInstalments } from './works.ts';

/** The next seat still in the match: with `step` 1 in the order of play, and with -1 the way the token passes. */
export function seatAfter({ houses, forfeited }: View, from: Seat, step: 1 | -1 = 1): Seat {
  let seat = from;
  do seat = (seat + step + houses.length) % houses.length;
  while (forfeited.includes(seat));
  return seat;
}

function enter(view: View, phase: View['phase']): void {
  view.phase = phase;
  view.passed = [];
  view.upNext = roundOrder(view)[0] as Seat;
}

function beginRound(table: Table): void {
  const { state, emit } = table;
  state.round++;
  enter(state, 'income');
  emit?.({ type: 'round', round: state.round, startingSeat: state.startingSeat });
  for (const seat of roundOrder(state)) {
    collectIncome(table, seat);
    state.pending.push(...payInstalments(table, seat));
  }
}

function update(table: Table): void {
  const { state } = table;
  changeStability(table, -state.settings.stabilityFall, null);
  shiftRow(table);
  state.startingSeat = seatAfter(state, state.startingSeat, -1);
  state.used = [];
  state.truces = state.truces.filter(({ lastRound }) => lastRound > state.round);
  beginRound(table);
}

function endPhase(table: Table): void {
  const { state } = table;
  if (state.phase === 'income') {
    enter(state, 'event');
    drawEvent(table);
  } else if (state.phase === 'event') enter(state, 'draft');
  else if (state.phase === 'draft') enter(state, 'play');
  else if (state.phase === 'claim') {
    // The first seat may have forfeited by now.
    state.startingSeat = roundOrder(state)[0] as Seat;
    dealOpening(table);
    beginRound(table);
  } else {
    const by = verdict(state);
    if (by) finish(state, by);
    else update(table);
  }
}

export function pass({ state, emit }: Table, seat: Seat): void {
  state.passed.push(seat);
  state.upNext = seatAfter(state, seat);
  emit?.({ type: 'pass', seat });
}

/** Who claims, drafts or plays next, if anyone does in this phase. */
function nextMover(table: Table): Seat | undefined {
  const { state } = table;
  if (state.phase === 'claim') return nextToClaim(state);
  if (state.phase !== 'draft' && state.phase !== 'play') return undefined;
  while (!state.passed.includes(state.upNext)) {
    // All can see what a seat can draft. What it can play is its secret, so in that phase it is always asked.
    if (state.phase === 'play' || affordableDrafts(state, state.upNext).length > 0) return state.upNext;
    pass(table, state.upNext);
  }
  return undefined;
}

/** Runs the match on until a seat must be asked, or it ends. */
export function advance(table: Table): void {
  const { state } = table;
  while (!state.ending) {
    state.toAct = resolvePending(table)?.seat ?? nextMover(table) ?? null;
    if (state.toAct !== null) return;
    endPhase(table);
  }
}

/** Advances after a step. The turn goes on only while a play, or one seat's part of a phase, still wants targets. */
export function advanceTurn(table: Table): void {
  const { state } = table;
  const { phase, toAct } = state;
  advance(table);
  const goesOn = state.pending.length > 0 && state.phase === phase && (phase === 'play' || state.toAct === toAct);
  if (!goesOn && !state.ending) state.turn++;
}
