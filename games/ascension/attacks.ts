import type { Chance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import type { Effect, EffectOf } from './effect-schema.ts';
import { type Cause, change, changeEstates, setBuilding, setLoyalty } from './holdings.ts';
import { estatesIn } from './land.ts';
import { countyOf, officeOf, projectOf } from './lookup.ts';
import { perkTotal } from './perks.ts';
import type { Target, View } from './schema.ts';
import type { Table } from './table.ts';
import { count } from './tallies.ts';
import { attackTypes, buildings } from './vocabulary.ts';
import { workOn } from './works.ts';

export type Attack = EffectOf<(typeof attackTypes)[number]>;

/** No attack is certain, and none is hopeless. */
const [leastPercent, mostPercent] = [5, 95];

export function isAttack(effect: Effect): effect is Attack {
  return attackTypes.some((type) => type === effect.type);
}

/** The odds that an attack on this target succeeds. */
export function attackPercent(view: View, seat: Seat, { percent }: Attack, { rival, county }: Target): number {
  const { barracksPercent, castlePercent } = view.settings;
  const walled = county !== undefined && countyOf(view, county).castle === rival;
  const helps = barracksPercent * count(view, seat, { of: 'barracks' }) + perkTotal(view, seat, 'attack');
  const hinders = (walled ? castlePercent : 0) + (rival === undefined ? 0 : perkTotal(view, rival, 'defence'));
  return Math.max(leastPercent, Math.min(mostPercent, percent + helps - hinders));
}

export function rollFor(percent: number, chance: Chance): { percent: number; roll: number; success: boolean } {
  const roll = 1 + chance.int(100);
  return { percent, roll, success: roll <= percent };
}

function strike(table: Table, cause: Cause, effect: Attack, rival: Seat, at: string): void {
  const { state, emit } = table;
  const { seat, source } = cause;
  const victim = { seat: rival, source };
  if (effect.type === 'seize' || effect.type === 'burn') {
    const county = countyOf(state, at);
    const estates = Math.min(effect.amount, estatesIn(county, rival));
    changeEstates(table, victim, county, -estates);
    if (effect.type === 'seize') changeEstates(table, cause, county, estates);
  } else if (effect.type === 'raze') {
    const county = countyOf(state, at);
    for (const building of buildings)
      if (county[building] === rival) setBuilding(table, victim, county, building, false);
  } else if (effect.type === 'sabotage') {
    const work = workOn(state, rival, at);
    work.paid = Math.max(0, work.paid - effect.amount);
    emit?.({ type: 'setback', seat: rival, card: at, paid: work.paid, rounds: projectOf(state, at).rounds });
  } else if (effect.type === 'rob') change(table, cause, 'solidi', -change(table, victim, 'solidi', -effect.amount));
  else if (effect.type === 'slander') change(table, victim, 'legitimacy', -effect.amount);
  else setLoyalty(table, officeOf(state, at), effect.type === 'suborn' ? seat : null, source);
}

export function attack(table: Table, cause: Cause, effect: Attack, target: Target): void {
  const { seat, source } = cause;
  const [rival, at] = [target.rival as Seat, target.county ?? target.character ?? target.card ?? null];
  const rolled = rollFor(attackPercent(table.state, seat, effect, target), table.chance);
  table.emit?.({ type: 'attack', seat, rival, aim: effect.type, at, ...rolled, source });
  if (rolled.success) strike(table, cause, effect, rival, at ?? '');
}
