import type { Seat } from '../kit/game.ts';
import { attack, rollFor } from './attacks.ts';
import { bargain } from './bargains.ts';
import { free } from './costs.ts';
import { addOpenly, drawBlind, showEvents } from './decks.ts';
import type { EffectOf } from './effect-schema.ts';
import { softened } from './event-cards.ts';
import { change, changeEstates, pay, setBuilding, setLoyalty } from './holdings.ts';
import { characterOf, countyOf, houseOf, officeOf, removeOne } from './lookup.ts';
import type { County, Target, Task } from './schema.ts';
import { changeStability } from './stability.ts';
import { type Table, tasksOf } from './table.ts';
import { amountOf } from './tallies.ts';
import { targetsFor } from './targets.ts';
import { progress, workOn } from './works.ts';

function takeCard({ state, emit }: Table, seat: Seat, card: string, from: 'row' | 'discards'): void {
  (from === 'row' ? state.row : [state.discards]).some((pile) => removeOne(pile, card));
  addOpenly(state, seat, card);
  emit?.({ type: 'take', seat, card, from });
}

function expose({ state, emit }: Table, rival: Seat, source: string): void {
  const house = houseOf(state, rival);
  const cards = [...house.hand];
  for (const card of house.open) removeOne(cards, card);
  house.open.push(...cards);
  emit?.({ type: 'expose', seat: rival, cards, source });
}

function foresee(table: Table, seat: Seat, wanted: number): void {
  const events = showEvents(table, [seat], wanted);
  table.emit?.({ type: 'foresee', seat, count: events.length });
  table.emit?.({ type: 'foreseen', seat, events }, [seat]);
}

function steer({ state, emit }: Table, seat: Seat, shown: number, event: string): void {
  const kept = state.upcoming.filter((upcoming) => upcoming.event === event);
  for (const other of state.upcoming.splice(0, shown, ...kept)) {
    if (other.event !== event) state.eventDiscards.push(other.event as string);
  }
  emit?.({ type: 'steer', seat, event });
}

function chooseOption(table: Table, task: Task, { options }: EffectOf<'either'>, option: number): Task[] {
  const { seat, source } = task;
  const { cost, effects } = options[option] as (typeof options)[number];
  table.emit?.({ type: 'option', seat, option, cost: { ...cost }, source });
  const chosen = effects.flatMap((effect) => softened(table.state, task, effect));
  return [...pay(table, task, cost), ...tasksOf(seat, source, chosen)];
}

function gamble({ state, chance, emit }: Table, task: Task, { percent, won, lost }: EffectOf<'gamble'>): Task[] {
  const { seat, source } = task;
  const rolled = rollFor(percent, chance);
  emit?.({ type: 'gamble', seat, ...rolled, source });
  const outcome = (rolled.success ? won : lost).flatMap((effect) => softened(state, task, effect));
  return tasksOf(seat, source, outcome);
}

function borrow({ state, emit }: Table, seat: Seat, character: string): Task[] {
  emit?.({ type: 'use', seat, character, cost: { ...free } });
  return tasksOf(seat, character, characterOf(state, character).action?.effects ?? []);
}

function develop(table: Table, task: Task, county: County): void {
  county.development++;
  table.emit?.({ type: 'develop', seat: task.seat, county: county.name, development: county.development });
  changeEstates(table, task, county, 1);
}

/** Applies an effect once, and gives the tasks that it leads to. */
function enact(table: Table, task: Task, target: Target): Task[] {
  const { state } = table;
  const { seat, source, effect } = task;
  const { county = '', character = '', card = '', event = '', rival = seat, option = 0 } = target;
  switch (effect.type) {
    case 'either':
      return chooseOption(table, task, effect, option);
    case 'gamble':
      return gamble(table, task, effect);
    case 'offer':
      return bargain(table, task, effect, target);
    case 'borrow':
      return borrow(table, seat, character);
    case 'hasten':
      return progress(table, seat, workOn(state, seat, card), effect.amount);
    case 'gain':
    case 'lose':
      change(table, task, effect.resource, (effect.type === 'gain' ? 1 : -1) * amountOf(state, seat, effect));
      break;
    case 'stability':
      changeStability(table, effect.amount, source);
      break;
    case 'settle':
    case 'abandon':
      changeEstates(table, task, countyOf(state, county), effect.type === 'settle' ? 1 : -1);
      break;
    case 'develop':
      develop(table, task, countyOf(state, county));
      break;
    case 'build':
    case 'demolish':
      setBuilding(table, task, countyOf(state, county), effect.building, effect.type === 'build');
      break;
    case 'sway':
    case 'dismiss':
      setLoyalty(table, officeOf(state, character), effect.type === 'sway' ? seat : null, source);
      break;
    case 'draw':
      drawBlind(table, seat, effect.amount);
      break;
    case 'take':
      takeCard(table, seat, card, effect.from);
      break;
    case 'expose':
      expose(table, rival, source);
      break;
    case 'foresee':
      foresee(table, seat, effect.amount);
      break;
    case 'steer':
      steer(table, seat, effect.amount, event);
      break;
    default:
      attack(table, task, effect, target);
  }
  return [];
}

/** Applies the first pending task once. Whatever that leads to comes before the tasks that were already waiting. */
export function resolveFirst(table: Table, target: Target): void {
  const { pending } = table.state;
  const task = pending[0] as Task;
  if (task.left > 1) task.left--;
  else pending.shift();
  pending.unshift(...enact(table, task, target));
}

/** Applies pending tasks until one needs a choice, and gives it. One that has no target left is dropped. */
export function resolvePending(table: Table): Task | undefined {
  const { state, emit } = table;
  for (let task = state.pending[0]; task; task = state.pending[0]) {
    if (task.effect.type === 'steer') {
      const everyone = state.houses.map(({ seat }) => seat);
      const events = showEvents(table, everyone, task.effect.amount);
      emit?.({ type: 'reveal', seat: task.seat, events });
    }
    const targets = targetsFor(state, task);
    if (!targets) resolveFirst(table, { type: 'target' });
    else if (targets.length > 0) return task;
    else state.pending.shift();
  }
  return undefined;
}
