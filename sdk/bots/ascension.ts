import {
  type Action,
  type Ascension,
  amountOf,
  attackPercent,
  type Card,
  type Character,
  type Cost,
  canPay,
  cardOf,
  characterOf,
  count,
  countyOf,
  draftCost,
  type Effect,
  estatesIn,
  eventOf,
  houseOf,
  incomeOf,
  instalmentCost,
  isAttack,
  isTerminus,
  meets,
  type Perk,
  playCost,
  rivalsOf,
  roomIn,
  scoreOf,
  seatsHit,
  type Target,
  targetsOf,
  type View,
} from '../../games/ascension/index.ts';
import type { TurnFunction } from '../index.ts';

/** How much a bot likes each way of getting on. 1 is its fair worth. */
export interface Taste {
  land: number;
  loyalty: number;
  improvements: number;
}

/** One seat's position, and what things are worth to it now. All worths are in solidi. */
interface Mind extends Taste {
  view: View;
  seat: number;
  /** A guess at the income phases still to come. */
  rounds: number;
  power: number;
  legitimacy: number;
  manpower: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, next) => total + next, 0);

function mindOf(view: View, seat: number, taste: Taste): Mind {
  const { powerToWin, legitimacyToWin, roundLimit } = view.settings;
  const { power, legitimacy, manpower, hand, works } = houseOf(view, seat);
  const lead = Math.max(...view.houses.map((house) => scoreOf(view, house.seat))) / (powerToWin + legitimacyToWin);
  const rounds = Math.min(Math.round(12 * (1 - lead)), view.stability, roundLimit - view.round);
  // Money matters less as the end nears, and the track that is further behind matters more.
  const point = 5 + 10 * lead ** 2;
  const due = legitimacy + sum(works.map(({ card }) => cardOf(view, card).project?.legitimacy ?? 0));
  const tilt = Math.max(-0.4, Math.min(0.4, due / legitimacyToWin - power / powerToWin + 0.2 * (1 - lead)));
  const soldiersWanted = sum(
    [...hand, ...works.map(({ card }) => card)].map((name) => {
      const { cost, project } = cardOf(view, name);
      return cost.manpower + (project ? project.instalment.manpower * project.rounds : 0);
    }),
  );
  return {
    ...{ ...taste, view, seat, rounds },
    power: point * (power > powerToWin && view.stability > 3 ? 0.3 : 1 + tilt),
    legitimacy: point * (due > legitimacyToWin ? 0.3 : 1 - tilt),
    manpower: soldiersWanted > manpower ? 2.5 : 0.6,
  };
}

const estateWorth = (mind: Mind): number => mind.land * (mind.power + 0.7 * mind.rounds);

function costOf(mind: Mind, { solidi, manpower, legitimacy, power }: Cost): number {
  return solidi + 0.6 * manpower + mind.legitimacy * legitimacy + estateWorth(mind) * power;
}

/** What one estate more, or with -1 one fewer, does for a seat's trade in a county. */
function siteWorth({ view, seat, rounds }: Mind, name: string, step: number): number {
  const county = countyOf(view, name);
  const margin = estatesIn(county, seat) - Math.max(...county.estates.filter((_, other) => other !== seat));
  const swing = Number(margin + step > 0) - Number(margin > 0);
  const fresh = estatesIn(county, seat) + Math.min(0, step) === 0 ? 0.1 * step * roomIn(county) : 0;
  return fresh + swing * (isTerminus(view, name) ? 0.8 * rounds : 0.1);
}

/** What a perk brings in one round. */
function perkWorth(mind: Mind, perk: Perk): number {
  if (perk.type === 'income') return perk.per ? 0.5 + amountOf(mind.view, mind.seat, perk) : perk.amount;
  if (perk.type === 'after') return 0.35 * effectsWorth(mind, perk.effects);
  if (perk.type === 'muster') return perk.amount * mind.manpower;
  return perk.amount * (perk.type === 'discount' ? 1 : perk.type === 'soften' ? 0.7 : 0.01);
}

function actionWorth(mind: Mind, { action }: Character): number {
  return action ? effectsWorth(mind, action.effects) - costOf(mind, action.cost) : 0;
}

function characterWorth(mind: Mind, name: string): number {
  const character = characterOf(mind.view, name);
  const perRound =
    sum(character.perks.map((perk) => perkWorth(mind, perk))) + 0.4 * Math.max(0, actionWorth(mind, character));
  return mind.loyalty * (character.power * mind.power + 0.7 * mind.rounds * perRound);
}

/** What an attack gains if it succeeds. A rival's loss counts for more the nearer that rival is to the throne. */
function spoilsOf(mind: Mind, effect: Effect, { rival = 0, county, character }: Target): number {
  const { view, seat } = mind;
  const spite = (scoreOf(view, rival) >= scoreOf(view, seat) ? 1 : 0.5) / rivalsOf(view, seat).length;
  const amount = 'amount' in effect ? effect.amount : 1;
  const gained = effect.type === 'seize' || effect.type === 'suborn' || effect.type === 'rob' ? 1 : 0;
  if (character) return (gained + spite) * characterWorth(mind, character);
  if (effect.type === 'rob') return (gained + spite) * Math.min(amount, houseOf(view, rival).solidi);
  if (!county || effect.type === 'raze') return spite * amount * mind.legitimacy;
  return (gained + spite) * Math.min(amount, estatesIn(countyOf(view, county), rival)) * estateWorth(mind);
}

function targetWorth(mind: Mind, effect: Effect, target: Target): number {
  const { view, seat, rounds } = mind;
  const { county = '', character = '', card = '', event = '', option = 0 } = target;
  if (isAttack(effect)) return (attackPercent(view, seat, effect, target) / 100) * spoilsOf(mind, effect, target);
  switch (effect.type) {
    case 'settle':
    case 'develop':
      return estateWorth(mind) + siteWorth(mind, county, 1);
    case 'abandon':
      return siteWorth(mind, county, -1) - estateWorth(mind);
    case 'build': {
      const yields = effect.building === 'castle' ? rounds * (0.7 * mind.manpower - view.settings.castleUpkeep) : 1;
      return yields + 0.2 * estatesIn(countyOf(view, county), seat);
    }
    case 'demolish':
      return -2;
    case 'sway':
      return characterWorth(mind, character);
    case 'dismiss':
      return -characterWorth(mind, character);
    case 'borrow':
      return effectsWorth(mind, characterOf(view, character).action?.effects ?? []);
    case 'take':
      return prospect(mind, card);
    case 'hasten':
      return mind.improvements * effect.amount * (1 + costOf(mind, instalmentCost(view, seat, card)));
    case 'steer':
      return seatsHit(view, eventOf(view, event)).includes(seat) ? effectsWorth(mind, eventOf(view, event).effects) : 0;
    case 'either':
      return sum(
        effect.options.slice(option, option + 1).map((it) => effectsWorth(mind, it.effects) - costOf(mind, it.cost)),
      );
    case 'offer':
      if (target.rival !== undefined)
        return 0.6 * (effect.price + effectsWorth(mind, effect.yours)) - 0.01 * scoreOf(view, target.rival);
      return target.accept
        ? effectsWorth(mind, effect.theirs) - effect.price - 0.3 * effectsWorth(mind, effect.yours)
        : 0;
    default:
      return 0.5;
  }
}

function effectWorth(mind: Mind, effect: Effect): number {
  const { view, seat } = mind;
  // A card that takes cards is not looked into, or two of them would be weighed for ever.
  if (effect.type === 'take') return 8;
  const targets = targetsOf(view, seat, effect)?.map((target) => targetWorth(mind, effect, target));
  if (targets) {
    const repeats = ['settle', 'abandon', 'sway', 'dismiss'].includes(effect.type) && 'amount' in effect;
    return sum(targets.sort((a, b) => b - a).slice(0, repeats ? effect.amount : 1));
  }
  if (effect.type === 'gain' || effect.type === 'lose') {
    const each = { solidi: 1, wards: Math.min(2, mind.rounds), manpower: mind.manpower, legitimacy: mind.legitimacy };
    return (effect.type === 'gain' ? 1 : -1) * amountOf(view, seat, effect) * each[effect.resource];
  }
  if (effect.type === 'gamble') {
    return (
      (effect.percent * effectsWorth(mind, effect.won) + (100 - effect.percent) * effectsWorth(mind, effect.lost)) / 100
    );
  }
  if (effect.type === 'stability') {
    // A collapse is a win for the strongest, and a loss for the rest.
    const strongest = rivalsOf(view, seat).every((rival) => houseOf(view, rival).power < houseOf(view, seat).power);
    return effect.amount * (view.stability > 6 ? 0.3 : strongest ? -1 : 2.5);
  }
  return effect.type === 'draw' ? 4.5 * effect.amount : 0.7;
}

function effectsWorth(mind: Mind, effects: readonly Effect[]): number {
  return sum(effects.map((effect) => effectWorth(mind, effect)));
}

/** What playing a card would gain, less all that it would cost. It reads the card's data, and knows no card by name. */
function cardWorth(mind: Mind, { name, cost, effects, project }: Card): number {
  const { view, seat, rounds } = mind;
  if (!project) return effectsWorth(mind, effects) - costOf(mind, playCost(view, seat, name));
  const after = Math.max(0, rounds - project.rounds + 1);
  const favoured = view.offices.some(({ character, loyalTo }) => character === project.character && loyalTo === seat);
  const gains =
    project.legitimacy * mind.legitimacy + effectsWorth(mind, [...effects, ...(favoured ? project.bonus : [])]);
  const perks = 0.7 * after * sum(project.perks.map((perk) => perkWorth(mind, perk)));
  const inTime = project.rounds <= rounds + 2 ? 1 : 0.4;
  return (
    mind.improvements * inTime * (gains + perks) -
    costOf(mind, cost) -
    project.rounds * costOf(mind, instalmentCost(view, seat, name))
  );
}

/** What a card is worth in hand: less if it cannot be played yet. */
function prospect(mind: Mind, name: string): number {
  const { view, seat } = mind;
  const card = cardOf(view, name);
  const near = card.requires.map((it) =>
    meets(view, seat, it) ? 1 : 0.3 + (0.5 * count(view, seat, it)) / (it.atLeast ?? 99),
  );
  const soldiers =
    canPay(view, seat, { ...playCost(view, seat, name), solidi: 0 }) || incomeOf(view, seat).manpower > 0;
  return cardWorth(mind, card) * Math.min(soldiers ? 1 : 0.4, ...near);
}

/** The solidi that the cards worth playing would take this round. */
function commitments(mind: Mind): number {
  const { view, seat } = mind;
  const ready = houseOf(view, seat).hand.filter((name) =>
    cardOf(view, name).requires.every((it) => meets(view, seat, it)),
  );
  return sum(ready.filter((name) => prospect(mind, name) > 3).map((name) => playCost(view, seat, name).solidi));
}

function actionScore(mind: Mind, action: Action): number {
  const { view, seat } = mind;
  const { solidi, hand } = houseOf(view, seat);
  const draftScore = (card: string, section: number): number => {
    const price = draftCost(view, seat, section);
    const strain = Math.max(0, commitments(mind) + price - solidi) / Math.max(1, incomeOf(view, seat).solidi);
    return prospect(mind, card) / (1 + strain) - price;
  };
  switch (action.type) {
    case 'target':
      return sum(view.pending.slice(0, 1).map(({ effect }) => targetWorth(mind, effect, action)));
    case 'draft':
      return draftScore(action.card, action.section);
    case 'discard':
      return (
        Math.max(...view.row.flatMap((cards, index) => cards.map((card) => draftScore(card, index + 1)))) -
        1 -
        Math.max(0, prospect(mind, action.card)) -
        0.001 * hand.indexOf(action.card)
      );
    case 'play':
      return cardWorth(mind, cardOf(view, action.card)) / (2 + playCost(view, seat, action.card).solidi);
    case 'use': {
      const character = characterOf(view, action.character);
      return actionWorth(mind, character) / (2 + (character.action?.cost.solidi ?? 0));
    }
    default:
      return 0;
  }
}

/** A bot that puts a price on everything, and takes whichever action gains most. */
export function starterWith(taste: Taste): TurnFunction<Ascension> {
  return ({ view, seat, legal, random, note }) => {
    // The claimants are meant to be equal, and varied matches teach more.
    if (view.phase === 'claim') return random.pick(legal);
    const mind = mindOf(view, seat, taste);
    const scored = legal.map((action) => ({ action, score: actionScore(mind, action) }));
    const { action } = scored.reduce((best, next) => (next.score > best.score ? next : best));
    if (action.type === 'draft' || action.type === 'play') {
      note(
        `${action.card} is worth ${cardWorth(mind, cardOf(view, action.card)).toFixed(0)} solidi more than it costs to play`,
      );
    }
    return action;
  };
}

export const starter = starterWith({ land: 1, loyalty: 1, improvements: 1 });
