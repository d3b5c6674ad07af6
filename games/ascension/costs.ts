import type { Seat } from '../kit/game.ts';
import type { Cost } from './effect-schema.ts';
import { estatesOf } from './land.ts';
import { cardOf, houseOf, projectOf } from './lookup.ts';
import { perkTotal } from './perks.ts';
import type { View } from './schema.ts';
import type { CardKind } from './vocabulary.ts';

export const free: Readonly<Cost> = Object.freeze({ solidi: 0, manpower: 0, legitimacy: 0, power: 0 });

function discounted(view: View, seat: Seat, solidi: number, on: CardKind | 'draft'): number {
  return solidi <= 1 ? solidi : Math.max(1, solidi - perkTotal(view, seat, 'discount', on));
}

/** What a seat pays to draft from section 1, 2 or 3. */
export function draftCost(view: View, seat: Seat, section: number): number {
  const { sectionCost1, sectionCost2, sectionCost3 } = view.settings;
  return discounted(view, seat, section === 1 ? sectionCost1 : section === 2 ? sectionCost2 : sectionCost3, 'draft');
}

/** What one instalment of an improvement costs a seat. */
export function instalmentCost(view: View, seat: Seat, card: string): Cost {
  const { instalment } = projectOf(view, card);
  return { ...instalment, solidi: discounted(view, seat, instalment.solidi, 'improvement') };
}

/** All that a seat pays as it plays a card. For an improvement that includes its first instalment, or all of them. */
export function playCost(view: View, seat: Seat, card: string): Cost {
  const { kind, cost, project } = cardOf(view, card);
  if (!project) return { ...cost, solidi: discounted(view, seat, cost.solidi, kind) };
  const each = instalmentCost(view, seat, card);
  const times = view.settings.instalments === 'up-front' ? project.rounds : 1;
  return {
    solidi: cost.solidi + times * each.solidi,
    manpower: cost.manpower + times * each.manpower,
    legitimacy: cost.legitimacy + times * each.legitimacy,
    power: cost.power + times * each.power,
  };
}

/** The first part of a cost that a seat lacks, with what it has of that. */
export function shortfall(view: View, seat: Seat, cost: Cost): { part: keyof Cost; has: number } | undefined {
  const house = houseOf(view, seat);
  for (const part of ['solidi', 'manpower', 'legitimacy'] as const) {
    if (house[part] < cost[part]) return { part, has: house[part] };
  }
  const estates = cost.power > 0 ? estatesOf(view, seat) : 0;
  return estates < cost.power ? { part: 'power', has: estates } : undefined;
}

export function canPay(view: View, seat: Seat, cost: Cost): boolean {
  return shortfall(view, seat, cost) === undefined;
}
