import type { Seat } from '../kit/game.ts';
import { type Attack, isAttack } from './attacks.ts';
import { canPay } from './costs.ts';
import { roomInHand } from './decks.ts';
import type { Effect, EffectOf } from './effect-schema.ts';
import { estatesIn, isTerminus, roomIn } from './land.ts';
import { characterOf, houseOf, rivalsOf } from './lookup.ts';
import type { County, Office, Target, Task, View } from './schema.ts';
import { maxDevelopment, type Province } from './vocabulary.ts';

const type = 'target';

interface Place {
  type: string;
  province?: Province;
  terminus?: boolean;
}

function counties(view: View, { province, terminus }: Place, fits: (county: County) => boolean): Target[] {
  return view.counties
    .filter((county) => (!province || county.province === province) && fits(county))
    .filter(({ name }) => !terminus || isTerminus(view, name))
    .map(({ name }) => ({ type, county: name }));
}

function characters(view: View, fits: (office: Office) => boolean): Target[] {
  return view.offices.filter(fits).map(({ character }) => ({ type, character }));
}

function cards(names: readonly string[]): Target[] {
  return [...new Set(names)].map((card) => ({ type, card }));
}

/** The cards that a `take` chooses among. */
export function pileOf(view: View, { from }: EffectOf<'take'>): readonly string[] {
  return from === 'row' ? view.row.flat() : view.discards;
}

function attackTargets(view: View, effect: Attack, rival: Seat): Target[] {
  const house = houseOf(view, rival);
  switch (effect.type) {
    case 'seize':
    case 'burn':
      return counties(view, effect, (county) => estatesIn(county, rival) > 0);
    case 'raze':
      return counties(view, effect, ({ castle, barracks }) => castle === rival || barracks === rival);
    case 'suborn':
    case 'estrange':
      return characters(view, ({ loyalTo }) => loyalTo === rival);
    case 'sabotage':
      return cards(house.works.filter(({ paid }) => paid > 0).map(({ card }) => card));
    default:
      return house[effect.type === 'rob' ? 'solidi' : 'legitimacy'] > 0 ? [{ type }] : [];
  }
}

export function inTruce({ truces }: View, seat: Seat, rival: Seat): boolean {
  return truces.some(({ seats }) => seats.includes(seat) && seats.includes(rival));
}

/** The target actions that an effect would offer a seat now; undefined if it takes no target. */
export function targetsOf(view: View, seat: Seat, effect: Effect): Target[] | undefined {
  const held = (county: County): boolean => estatesIn(county, seat) > 0;
  if (isAttack(effect)) {
    return rivalsOf(view, seat)
      .filter((rival) => !inTruce(view, seat, rival))
      .flatMap((rival) => attackTargets(view, effect, rival).map((target) => ({ ...target, rival })));
  }
  switch (effect.type) {
    case 'settle': {
      const { holding } = effect;
      return counties(
        view,
        effect,
        (county) => roomIn(county) > 0 && (!holding || held(county) === (holding === 'own')),
      );
    }
    case 'develop':
      return counties(view, effect, (county) => held(county) && county.development < maxDevelopment);
    case 'build':
      return counties(view, effect, (county) => held(county) && county[effect.building] === null);
    case 'abandon':
      return counties(view, effect, held);
    case 'demolish':
      return counties(view, effect, (county) => county[effect.building] === seat);
    case 'sway': {
      const { role, maxPower = Number.POSITIVE_INFINITY } = effect;
      return characters(view, (office) => {
        const fits = (!role || office.role === role) && characterOf(view, office.character).power <= maxPower;
        return fits && office.loyalTo === null;
      });
    }
    case 'borrow':
      return characters(view, ({ role, character }) => {
        const { action } = characterOf(view, character);
        // An action that borrows could borrow itself for ever.
        return (effect.role ?? role) === role && action !== null && action.effects.every((it) => it.type !== 'borrow');
      });
    case 'dismiss':
      return characters(view, ({ loyalTo }) => loyalTo === seat);
    case 'take':
      return roomInHand(view, seat) > 0 ? cards(pileOf(view, effect)) : [];
    case 'hasten':
      return cards(houseOf(view, seat).works.map(({ card }) => card));
    case 'expose':
      return rivalsOf(view, seat)
        .filter((rival) => houseOf(view, rival).handSize > houseOf(view, rival).open.length)
        .map((rival) => ({ type, rival }));
    case 'either':
      return effect.options.flatMap(({ cost }, option) =>
        canPay(view, seat, cost) ? [{ type, option } as const] : [],
      );
    case 'offer':
      return rivalsOf(view, seat)
        .filter((rival) => houseOf(view, rival).solidi >= effect.price)
        .map((rival) => ({ type, rival }));
    default:
      return undefined;
  }
}

/** What answers a pending task. An answer to an offer, and the events of a `steer`, are known only once it is pending. */
export function targetsFor(view: View, { seat, effect, proposer }: Task): Target[] | undefined {
  if (proposer !== null) return [true, false].map((accept) => ({ type, accept }));
  if (effect.type !== 'steer') return targetsOf(view, seat, effect);
  return view.upcoming.slice(0, effect.amount).map(({ event }) => ({ type, event: event as string }));
}
