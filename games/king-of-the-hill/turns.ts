import type { Seat } from '../kit/game.ts';
import { aimOf, resolve, type Strike, strikeFrom } from './attacks.ts';
import { intercept, meetGuards, postGuard, standDown } from './guards.ts';
import { interceptors } from './legal.ts';
import { closeIn, drift, move } from './movement.ts';
import { assetOf } from './pieces.ts';
import type { Action, Attack, Sector } from './schema.ts';
import { judge, scoreMission } from './scoring.ts';
import { type Craft, clearOrders, craftOf, phaseOf, type Scene } from './state.ts';
import { braveDebris } from './wrecks.ts';

/** Closes a turn of these seats. After an engage phase, they drift and score. */
function closeTurn(scene: Scene, seats: readonly Seat[]): void {
  const { state } = scene;
  if (phaseOf(state) === 'engage') {
    drift(scene, seats);
    braveDebris(scene, seats);
    for (const seat of seats) scoreMission(scene, seat);
    judge(scene);
  }
  clearOrders(state);
  if (!state.ending) state.turn++;
}

/** Carries out the orders of both seats together. Every range is measured before any piece closes in. */
function engageAtOnce(scene: Scene): void {
  const { state } = scene;
  const strikes: Strike[] = [];
  const arrivals: [Craft, Sector][] = [];
  for (const craft of state.pieces) {
    const { order } = craft;
    if (order?.type === 'guard') {
      postGuard(scene, craft, order);
      arrivals.push([craft, craftOf(state, order.target).sector]);
    } else if (order && order.type !== 'move') strikes.push(strikeFrom(state, order));
  }
  for (const strike of strikes.toSorted((a, b) => b.odds - a.odds)) meetGuards(scene, strike);
  for (const craft of state.pieces) craft.guarding = null;
  for (const { attacker, target } of resolve(scene, strikes)) arrivals.push([attacker, target.sector]);
  for (const [craft, sector] of arrivals) closeIn(scene, craft, sector);
}

export function actSimultaneously(scene: Scene, seat: Seat, action: Action): void {
  const { state } = scene;
  if (action.type === 'end') state.ended[seat] = true;
  else if (action.type !== 'intercept') craftOf(state, action.piece).order = action;
  if (state.ended.includes(false)) return;

  if (phaseOf(state) === 'engage') engageAtOnce(scene);
  else for (const craft of state.pieces) if (craft.order?.type === 'move') move(scene, craft, craft.order);
  closeTurn(scene, [0, 1]);
}

function endOwnTurn(scene: Scene, seat: Seat): void {
  if (phaseOf(scene.state) === 'engage') standDown(scene, 1 - seat);
  closeTurn(scene, [seat]);
}

/** Carries out one attack by itself. The loss of an asset ends the attacker's turn for it. */
function land(scene: Scene, strike: Strike): void {
  for (const { attacker, target } of resolve(scene, [strike])) closeIn(scene, attacker, target.sector);
  if (!assetOf(scene.state, 0) || !assetOf(scene.state, 1)) endOwnTurn(scene, strike.attacker.seat);
}

function attack(scene: Scene, order: Attack): void {
  const { state, emit } = scene;
  const strike = strikeFrom(state, order);
  if (state.settings.defence === 'intercept' && interceptors(state, order).length > 0) {
    state.incoming = order;
    emit?.({ type: 'incoming', attack: order.type, ...aimOf(strike) });
    return;
  }
  meetGuards(scene, strike);
  land(scene, strike);
}

function answer(scene: Scene, incoming: Attack, action: Action): void {
  const { state } = scene;
  const strike = strikeFrom(state, incoming);
  state.incoming = null;
  if (action.type === 'intercept') intercept(scene, craftOf(state, action.piece), strike);
  land(scene, strike);
}

export function actAlternately(scene: Scene, seat: Seat, action: Action): void {
  const { state } = scene;
  if (state.incoming) answer(scene, state.incoming, action);
  else if (action.type === 'end') endOwnTurn(scene, seat);
  else if (action.type !== 'intercept') {
    const craft = craftOf(state, action.piece);
    craft.order = action;
    if (action.type === 'move') move(scene, craft, action);
    else if (action.type === 'guard') {
      postGuard(scene, craft, action);
      closeIn(scene, craft, craftOf(state, action.target).sector);
    } else attack(scene, action);
  }
}
