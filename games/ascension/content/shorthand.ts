import type { Card } from '../content-schema.ts';
import type { Cost, EffectOf, Scale } from '../effect-schema.ts';
import type { CardKind, Resource } from '../vocabulary.ts';

/** A cost. What it leaves out is 0. */
export function costing(parts: Partial<Cost> = {}): Cost {
  return { solidi: 0, manpower: 0, legitimacy: 0, power: 0, ...parts };
}

export function gain(amount: number, resource: Resource, per?: Scale): EffectOf<'gain'> {
  return { type: 'gain', resource, amount, ...(per && { per }) };
}

export function lose(amount: number, resource: Resource, per?: Scale): EffectOf<'lose'> {
  return { type: 'lose', resource, amount, ...(per && { per }) };
}

export function stability(amount: number): EffectOf<'stability'> {
  return { type: 'stability', amount };
}

export type Draft = Partial<Omit<Card, 'kind' | 'cost'>> & { name: string; cost?: Partial<Cost> };

/** Cards of one kind. Unless it says otherwise, a card is unique, free, and in the deck from the start. */
export function cardsOf(kind: CardKind, drafts: readonly Draft[]): Card[] {
  return drafts.map(({ name, level = 4, copies = 1, requires = [], cost, effects = [], project = null }) => ({
    name,
    kind,
    level,
    copies,
    requires,
    cost: costing(cost),
    effects,
    project,
  }));
}
