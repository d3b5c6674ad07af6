import type { Seat } from '../kit/game.ts';
import type { EventCard } from './content-schema.ts';
import { topEvents } from './decks.ts';
import type { Effect } from './effect-schema.ts';
import type { Cause } from './holdings.ts';
import { eventOf, houseOf, roundOrder } from './lookup.ts';
import { perkTotal } from './perks.ts';
import type { View } from './schema.ts';
import { changeStability } from './stability.ts';
import { type Table, tasksOf } from './table.ts';
import { amountOf, count, meets } from './tallies.ts';
import { targetsOf } from './targets.ts';

/** The seats that an event would hit if it came now, in round order. */
export function seatsHit(view: View, { hits }: EventCard): Seat[] {
  const order = roundOrder(view);
  if (hits.type === 'every') return order.filter((seat) => hits.requires.every((it) => meets(view, seat, it)));
  const counts = order.map((seat) => count(view, seat, hits.tally));
  const mark = hits.type === 'most' ? Math.max(1, ...counts) : Math.min(...counts);
  return order.filter((_, place) => counts[place] === mark);
}

/** An effect as it falls on a seat. If it is a loss from an event, `soften` perks shrink it, maybe to nothing. */
export function softened(view: View, { seat, source }: Cause, effect: Effect): Effect[] {
  if ((effect.type !== 'lose' && effect.type !== 'abandon') || source !== view.event) return [effect];
  const relief = perkTotal(view, seat, 'soften');
  if (relief === 0) return [effect];
  const amount = amountOf(view, seat, effect) - relief;
  if (amount <= 0) return [];
  return [effect.type === 'lose' ? { type: 'lose', resource: effect.resource, amount } : { ...effect, amount }];
}

/** Whether an effect of an event stands to take something from a seat. */
function threatens(view: View, cause: Cause, printed: Effect): boolean {
  const { seat } = cause;
  const anyOf = (effects: readonly Effect[]): boolean => effects.some((inner) => threatens(view, cause, inner));
  return softened(view, cause, printed).some((effect) => {
    if (effect.type === 'lose') return houseOf(view, seat)[effect.resource] > 0 && amountOf(view, seat, effect) > 0;
    if (effect.type === 'either') return effect.options.some(({ effects }) => anyOf(effects));
    if (effect.type === 'gamble') return anyOf(effect.won) || anyOf(effect.lost);
    const isLoss = effect.type === 'abandon' || effect.type === 'dismiss' || effect.type === 'demolish';
    return isLoss && targetsOf(view, seat, effect)?.length !== 0;
  });
}

export function drawEvent(table: Table): void {
  const { state, emit } = table;
  if (state.event !== null) state.eventDiscards.push(state.event);
  state.event = null;
  const card = eventOf(state, topEvents(table, 1)[0]?.event ?? '');
  const [source, hits] = [card.name, seatsHit(state, card)];
  state.upcoming.shift();
  state.event = source;
  emit?.({ type: 'event', event: source, hits: [...hits] });
  changeStability(table, card.stability, source);
  for (const seat of hits) {
    const [house, cause] = [houseOf(state, seat), { seat, source }];
    if (house.wards > 0 && card.effects.some((effect) => threatens(state, cause, effect))) {
      house.wards--;
      emit?.({ type: 'ward', seat, source });
    } else {
      const effects = card.effects.flatMap((effect) => softened(state, cause, effect));
      state.pending.push(...tasksOf(seat, source, effects));
    }
  }
}
