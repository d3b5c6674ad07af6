import type { Seat } from '../kit/game.ts';
import { type Attack, attackPercent, isAttack } from './attacks.ts';
import { instalmentCost, playCost } from './costs.ts';
import type { Cost, Effect, EffectOf, Perk } from './effect-schema.ts';
import { scoreOf } from './endings.ts';
import { seatsHit } from './event-cards.ts';
import { estatesIn, isTerminus, roomIn } from './land.ts';
import { cardOf, characterOf, countyOf, eventOf, houseOf, rivalsOf } from './lookup.ts';
import type { Target, View } from './schema.ts';
import { targetsWanted } from './table.ts';
import { amountOf } from './tallies.ts';
import { targetsOf } from './targets.ts';
import { isFavoured } from './works.ts';

/** What one of each thing is worth to a bot, in solidi. */
export interface Prices {
  /** With the power and the income that it brings. */
  estate: number;
  /** A point of a loyal character's power. */
  loyalPower: number;
  legitimacy: number;
  manpower: number;
  /** A card drawn blind. */
  card: number;
  /** One solidus a round, from now on. */
  income: number;
  stability: number;
}

/** What something would bring, and what it would cost in all. */
export interface Deal {
  gain: number;
  cost: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** Rough worths, in solidi, for one seat in one position. It reads effects, and knows no card by name. */
export class Appraisal {
  readonly #view: View;
  readonly #seat: Seat;
  readonly #prices: Prices;
  #weighingAbilities = false;

  constructor(view: View, seat: Seat, prices: Prices) {
    this.#view = view;
    this.#seat = seat;
    this.#prices = prices;
  }

  /** Playing a card now, whether or not the seat holds it, meets its prerequisites or can pay. */
  card(name: string): Deal {
    const [view, seat] = [this.#view, this.#seat];
    const { cost, effects, project } = cardOf(view, name);
    if (!project) return { gain: this.effects(effects), cost: this.#cost(playCost(view, seat, name)) };
    const bonus = isFavoured(view, seat, name) ? project.bonus : [];
    const perks = this.#perks(project.perks) * Math.max(0, this.#prices.income - (project.rounds - 1) / 2);
    return {
      gain: project.legitimacy * this.#prices.legitimacy + this.effects([...effects, ...bonus]) + perks,
      cost: this.#cost(cost) + project.rounds * this.#cost(instalmentCost(view, seat, name)),
    };
  }

  /** Using a character's action once. */
  action(character: string): Deal {
    const { action } = characterOf(this.#view, character);
    return action ? { gain: this.effects(action.effects), cost: this.#cost(action.cost) } : { gain: 0, cost: 0 };
  }

  /** Having a character's loyalty from now on. */
  character(name: string): number {
    const { power, perks } = characterOf(this.#view, name);
    const standing = power * this.#prices.loyalPower;
    // One that another's ability could win counts for its power alone, or abilities would be weighed for ever.
    if (this.#weighingAbilities) return standing;
    this.#weighingAbilities = true;
    const { gain, cost } = this.action(name);
    const eachRound = this.#perks(perks) + 0.4 * Math.max(0, gain - cost);
    this.#weighingAbilities = false;
    return standing + this.#prices.income * eachRound;
  }

  /** A list of effects, each with its best targets. */
  effects(effects: readonly Effect[]): number {
    return sum(effects.map((effect) => this.#effect(effect)));
  }

  /** One target of an effect. */
  target(effect: Effect, target: Target): number {
    const [view, seat, prices] = [this.#view, this.#seat, this.#prices];
    const { county = '', character = '', card = '', event = '', option = 0 } = target;
    if (isAttack(effect)) return (attackPercent(view, seat, effect, target) / 100) * this.#spoils(effect, target);
    switch (effect.type) {
      case 'settle':
      case 'develop':
        return this.#estate(county, 1);
      case 'abandon':
        return this.#estate(county, -1);
      case 'build':
      case 'demolish': {
        const yields =
          effect.building === 'castle' ? prices.income * (prices.manpower - view.settings.castleUpkeep) : 1;
        return (effect.type === 'build' ? 1 : -1) * (yields + 0.2 * estatesIn(countyOf(view, county), seat));
      }
      case 'sway':
        return this.character(character);
      case 'dismiss':
        return -this.character(character);
      case 'borrow':
        return this.action(character).gain;
      case 'take': {
        const { gain, cost } = this.card(card);
        return gain - cost;
      }
      case 'hasten':
        return effect.amount * (1 + this.#cost(instalmentCost(view, seat, card)));
      case 'steer':
        return seatsHit(view, eventOf(view, event)).includes(seat) ? this.effects(eventOf(view, event).effects) : 0;
      case 'either':
        return sum(
          effect.options.slice(option, option + 1).map((it) => this.effects(it.effects) - this.#cost(it.cost)),
        );
      case 'offer':
        return this.#bargain(effect, target);
      default:
        return 0.5;
    }
  }

  #effect(effect: Effect): number {
    const [view, seat, prices] = [this.#view, this.#seat, this.#prices];
    // What it might take is not looked into, or a card in the discards that takes from them would be weighed for ever.
    if (effect.type === 'take') return 1.5 * prices.card;
    const targets = targetsOf(view, seat, effect)?.map((target) => this.target(effect, target));
    if (targets) return sum(targets.sort((a, b) => b - a).slice(0, targetsWanted(effect)));
    switch (effect.type) {
      case 'gain':
      case 'lose': {
        const each = { ...prices, solidi: 1, wards: Math.min(2, prices.income) }[effect.resource];
        return (effect.type === 'gain' ? 1 : -1) * amountOf(view, seat, effect) * each;
      }
      case 'gamble':
        return (effect.percent * this.effects(effect.won) + (100 - effect.percent) * this.effects(effect.lost)) / 100;
      case 'stability':
        return effect.amount * prices.stability;
      default:
        return effect.type === 'draw' ? effect.amount * prices.card : 0.7;
    }
  }

  /** Manpower is counted cheap here, since it has no other use than to be spent. */
  #cost({ solidi, manpower, legitimacy, power }: Cost): number {
    return solidi + 0.5 * manpower + this.#prices.legitimacy * legitimacy + this.#prices.estate * power;
  }

  /** One estate more or fewer in a county, with what that does to trade and to the room left for later. */
  #estate(name: string, step: 1 | -1): number {
    const county = countyOf(this.#view, name);
    const held = estatesIn(county, this.#seat);
    const margin = held - Math.max(...county.estates.filter((_, other) => other !== this.#seat));
    const lead = Number(margin + step > 0) - Number(margin > 0);
    const foothold = Math.min(held, held + step) === 0 ? 0.1 * roomIn(county) : 0;
    return (
      step * (this.#prices.estate + foothold) + lead * (isTerminus(this.#view, name) ? 1.2 * this.#prices.income : 0.1)
    );
  }

  /** What perks bring in one round. */
  #perks(perks: readonly Perk[]): number {
    const each = { muster: this.#prices.manpower, discount: 1, soften: 0.7, attack: 0.01, defence: 0.01 };
    return sum(
      perks.map((perk) => {
        if (perk.type === 'after') return 0.25 * this.effects(perk.effects);
        return perk.type === 'income' ? amountOf(this.#view, this.#seat, perk) : perk.amount * each[perk.type];
      }),
    );
  }

  /** What an attack is worth if it succeeds. A rival's loss counts for more if it is ahead, and less among many. */
  #spoils(effect: Attack, { rival = 0, county = '', character = '' }: Target): number {
    const [view, seat, prices] = [this.#view, this.#seat, this.#prices];
    const spite = (scoreOf(view, rival) >= scoreOf(view, seat) ? 1 : 0.5) / rivalsOf(view, seat).length;
    const share = effect.type === 'seize' || effect.type === 'suborn' || effect.type === 'rob' ? 1 + spite : spite;
    switch (effect.type) {
      case 'seize':
      case 'burn':
        return share * Math.min(effect.amount, estatesIn(countyOf(view, county), rival)) * prices.estate;
      case 'suborn':
      case 'estrange':
        return share * this.character(character);
      case 'rob':
        return share * Math.min(effect.amount, houseOf(view, rival).solidi);
      case 'raze':
        return share * prices.income;
      default:
        return share * effect.amount * prices.legitimacy;
    }
  }

  #bargain({ price, yours, theirs }: EffectOf<'offer'>, { rival, accept }: Target): number {
    if (rival !== undefined) return 0.6 * (price + this.effects(yours)) - 0.01 * scoreOf(this.#view, rival);
    return accept ? this.effects(theirs) - price - 0.3 * this.effects(yours) : 0;
  }
}
