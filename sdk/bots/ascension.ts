import {
  type Action,
  Appraisal,
  type Ascension,
  canPay,
  cardOf,
  count,
  type Deal,
  draftCost,
  houseOf,
  incomeOf,
  meets,
  type Prices,
  playCost,
  rivalsOf,
  scoreOf,
  type View,
} from '../../games/ascension/index.ts';
import type { TurnFunction } from '../index.ts';

/** How much a bot likes each way of getting on. 1 is its fair worth. */
export interface Taste {
  land: number;
  loyalty: number;
  improvements: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, next) => total + next, 0);

/** How near the leader is to the throne, from 0 to 1. */
function stageOf(view: View): number {
  const { powerToWin, legitimacyToWin } = view.settings;
  return Math.max(...view.houses.map(({ seat }) => scoreOf(view, seat))) / (powerToWin + legitimacyToWin);
}

/** Income matters early, and points late. A track that is already full is worth little more. */
function pricesOf(view: View, seat: number, taste: Taste): Prices {
  const { powerToWin, legitimacyToWin, roundLimit } = view.settings;
  const { power, legitimacy, manpower, hand, works } = houseOf(view, seat);
  const stage = stageOf(view);
  const income = Math.min(7.5 * (1 - stage), view.stability, roundLimit - view.round);
  const due = legitimacy + sum(works.map(({ card }) => cardOf(view, card).project?.legitimacy ?? 0));
  const powerPoint = (2 + 32 * stage ** 2) * (power > powerToWin && view.stability > 3 ? 0.3 : 1);
  const cards = [...hand, ...works.map(({ card }) => card)];
  const strongest = rivalsOf(view, seat).every((rival) => houseOf(view, rival).power < power);
  return {
    estate: taste.land * (powerPoint + income),
    loyalPower: taste.loyalty * powerPoint,
    legitimacy: (1 + 24 * stage ** 2) * (due > legitimacyToWin ? 0.3 : 1),
    manpower: sum(cards.map((card) => playCost(view, seat, card).manpower)) > manpower ? 2 : 0.5,
    card: 4.5,
    income,
    // A collapse is a win for the strongest, and a loss for the rest.
    stability: view.stability > 6 ? 0.3 : strongest ? -1 : 3,
  };
}

/** From 1 for a card that needs only solidi, down to about 0.3 for one that is far from playable. */
function readiness(view: View, seat: number, card: string): number {
  const { requires, cost, project } = cardOf(view, card);
  const unmet = requires.filter((needed) => !meets(view, seat, needed));
  const rest = {
    ...cost,
    solidi: 0,
    manpower: cost.manpower + (project ? project.rounds * project.instalment.manpower : 0),
  };
  return Math.min(
    canPay(view, seat, rest) || incomeOf(view, seat).manpower > 0 ? 1 : 0.4,
    ...unmet.map((needed) => 0.3 + (0.5 * count(view, seat, needed)) / (needed.atLeast ?? 99)),
  );
}

/** What a solidus is worth: nearly the return on the best card in hand that there is no money left for. */
function hurdleOf(solidi: number, deals: Deal[]): number {
  let budget = solidi;
  for (const { gain, cost } of deals.toSorted((a, b) => b.gain * a.cost - a.gain * b.cost)) {
    budget -= cost;
    if (budget < 0 && cost > 0) return Math.max(1, (0.8 * gain) / cost);
  }
  return 1;
}

/** A bot that puts a price on everything, and takes the action with the best return. */
export function starterWith(taste: Taste): TurnFunction<Ascension> {
  return ({ view, seat, legal, random, note }) => {
    // The claimants are meant to be equal, and varied matches teach more.
    if (view.phase === 'claim') return random.pick(legal);
    const appraisal = new Appraisal(view, seat, pricesOf(view, seat, taste));
    const dealOf = (card: string): Deal => {
      const { gain, cost } = appraisal.card(card);
      return { gain: gain * (cardOf(view, card).project ? taste.improvements : 1), cost };
    };
    const { hand, solidi } = houseOf(view, seat);
    const ready = hand.filter((card) => readiness(view, seat, card) === 1);
    const hurdle = hurdleOf(solidi, ready.map(dealOf));
    const profit = ({ gain, cost }: Deal): number => gain - hurdle * cost;
    const prospect = (card: string): number => Math.max(0, profit(dealOf(card))) * readiness(view, seat, card);
    // A card drafted counts twice: it will be worth more later, and no rival gets it.
    const bargain = (card: string, section: number): number =>
      2 * prospect(card) - hurdle * draftCost(view, seat, section);

    function score(action: Action): number {
      const [task] = view.pending;
      if (action.type === 'target') return task ? appraisal.target(task.effect, action) : 0;
      if (action.type === 'draft') return bargain(action.card, action.section);
      if (action.type === 'discard') {
        const offers = view.row.flatMap((cards, index) => cards.map((card) => bargain(card, index + 1)));
        return Math.max(0, ...offers) - prospect(action.card) - 0.5 * readiness(view, seat, action.card);
      }
      if (action.type !== 'play' && action.type !== 'use') return 0;
      // A campaign that runs out of soldiers would wait for ever.
      if (action.type === 'play' && !ready.includes(action.card)) return -1;
      const deal = action.type === 'play' ? dealOf(action.card) : appraisal.action(action.character);
      return profit(deal) / (1 + deal.cost);
    }

    const scored = legal.map((action) => ({ action, score: score(action) }));
    const { action } = scored.reduce((best, next) => (next.score > best.score ? next : best));
    if (action.type === 'draft' || action.type === 'play') {
      const { gain, cost } = dealOf(action.card);
      note(`${action.card} is worth about ${gain.toFixed(0)} solidi to me, and costs ${cost.toFixed(0)} to play`);
    }
    return action;
  };
}

export const starter = starterWith({ land: 1, loyalty: 1, improvements: 1 });
