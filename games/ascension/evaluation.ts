// A seat's strength is counted in solidi, at the prices by which `Appraisal` weighs its cards. So playing a card
// gains about what the card was thought to be worth.
import { sharesFrom } from '../kit/shares.ts';
import { Appraisal, type Prices } from './appraisal.ts';
import { canPay, instalmentCost } from './costs.ts';
import { incomeOf } from './income.ts';
import { cardOf, projectOf } from './lookup.ts';
import type { House, View } from './schema.ts';
import { meets } from './tallies.ts';

/** The round in which a match usually ends. */
const usualLength = 12;
/** The part of a card's profit that counts while it is in hand, if its prerequisites are met and if they are not. */
const held = { ready: 0.45, unready: 0.2 };
/** What a point counts for beyond what the throne needs. */
const surplus = 0.25;

/** Income matters early, and points late. Prices follow the round, so that no action can move them. */
function pricesIn({ round, stability, settings }: View): Prices {
  const stage = Math.min(1, round / Math.min(usualLength, settings.roundLimit));
  const income = Math.min(0.5 + 7 * (1 - stage), stability, settings.roundLimit - round);
  const power = 2 + 20 * stage ** 2;
  const legitimacy = 1 + 18 * stage ** 2;
  return { estate: power + income, loyalPower: power, legitimacy, manpower: 0.7, card: 3, income, stability: 0 };
}

function pointsOf(points: number, needed: number): number {
  return Math.min(points, needed) + surplus * Math.max(0, points - needed);
}

function prospectsOf(view: View, { seat, hand, works }: House, prices: Prices): number {
  const appraisal = new Appraisal(view, seat, prices);
  const profits = hand.map((card) => {
    const [{ gain, cost }, facts] = [appraisal.card(card), cardOf(view, card)];
    const isReady =
      facts.requires.every((it) => meets(view, seat, it)) && canPay(view, seat, { ...facts.cost, solidi: 0 });
    return Math.max(0, gain - cost) * (isReady ? held.ready : held.unready);
  });
  // There is seldom money for them all, so each card counts for less than the one before.
  let worth = profits.sort((a, b) => b - a).reduce((sum, profit, place) => sum + profit * 0.85 ** place, 0);
  for (const { card, paid } of works) {
    const { solidi, manpower } = instalmentCost(view, seat, card);
    worth += 0.9 * appraisal.card(card).gain - (projectOf(view, card).rounds - paid) * (solidi + manpower);
  }
  return worth;
}

function strengthOf(view: View, house: House, prices: Prices): number {
  const { powerToWin, legitimacyToWin, victory } = view.settings;
  const { seat, power, legitimacy, solidi, manpower, wards } = house;
  const isCapped = victory !== 'combined';
  const points =
    prices.loyalPower * (isCapped && view.stability > 3 ? pointsOf(power, powerToWin) : power) +
    prices.legitimacy * (isCapped ? pointsOf(legitimacy, legitimacyToWin) : legitimacy);
  const income = incomeOf(view, seat);
  const future = prices.income * (income.solidi + prices.manpower * income.manpower);
  return points + future + solidi + prices.manpower * manpower + wards + prospectsOf(view, house, prices);
}

export function evaluate(view: View): number[] {
  const prices = pricesIn(view);
  const strengths = view.houses.map((house) => {
    if (view.forfeited.includes(house.seat)) return Number.NEGATIVE_INFINITY;
    return view.phase === 'claim' ? 0 : strengthOf(view, house, prices);
  });
  return sharesFrom(strengths, 30 + 3 * prices.loyalPower);
}
