import type { Gesture } from '../../../kit/board.ts';
import { attackPercent, isAttack } from '../../attacks.ts';
import { capitalised, countText, optionText } from '../../card-text.ts';
import { softened } from '../../event-cards.ts';
import { characterOf } from '../../lookup.ts';
import type { Target, Task, View } from '../../schema.ts';
import { describeAction, seatName } from '../../words.ts';

type Aim = Omit<Gesture, 'actions'>;

/**
 * How to choose a target of a pending task. Only a gain in a county goes at a click. A loss or a roll is costly, and a
 * click on a card or a character may be meant to read it.
 */
export function aimAt(view: View, task: Task, target: Target): Aim {
  const { seat, source, effect } = task;
  const { county = '', character = '', card = '', event = '', rival = seat, option = 0, accept } = target;
  const ask = (place: Aim['clicks'][number], label: string, colour?: Aim['colour']): Aim => ({
    clicks: [place],
    label,
    confirm: true,
    colour,
  });
  const courtier = (): string => `${character} (power ${characterOf(view, character).power})`;

  if (isAttack(effect)) {
    const what = character ? `${seatName(rival)}'s ${courtier()}` : seatName(rival);
    const words = county || card ? describeAction(target) : `Attack ${what}`;
    const place = card ? { card, seat: rival } : county || character || rival;
    return ask(place, `${words} at ${attackPercent(view, seat, effect, target)}%`, 'red');
  }
  switch (effect.type) {
    case 'settle':
      return { clicks: [county], label: `Place an estate in ${county}` };
    case 'develop':
      return { clicks: [county], label: `Develop ${county}` };
    case 'build':
      return { clicks: [county], label: `Build a ${effect.building} in ${county}` };
    case 'abandon':
      return ask(county, `Give up an estate in ${county}`, 'orange');
    case 'demolish':
      return ask(county, `Give up the ${effect.building} in ${county}`, 'orange');
    case 'dismiss':
      return ask(character, `Give up ${courtier()}`, 'orange');
    case 'sway':
      return ask(character, `Win over ${courtier()}`);
    case 'borrow':
      return ask(character, `Use the action of ${character}`);
    case 'hasten':
      return ask({ card, seat }, `Hasten ${card}`);
    case 'take': {
      const section = 1 + view.row.findIndex((cards) => cards.includes(card));
      return ask(effect.from === 'row' ? { card, section } : { card, pile: 'discards' }, `Take ${card}`);
    }
    case 'steer':
      return ask(event, describeAction(target));
    case 'expose':
      return ask(rival, `Turn up ${seatName(rival)}'s blind cards`);
    case 'either': {
      const { cost, effects } = effect.options[option] as (typeof effect.options)[number];
      const felt = effects.flatMap((it) => softened(view, task, it));
      return { clicks: [], label: capitalised(optionText({ cost, effects: felt })) };
    }
    case 'offer': {
      if (accept === undefined) return ask(rival, `Offer ${seatName(rival)} the ${source}`);
      const price = effect.price > 0 ? `, and pay ${countText(effect.price, { of: 'solidi' })}` : '';
      return { clicks: [], label: accept ? `Accept${price}` : 'Decline' };
    }
    default:
      return { clicks: [], label: describeAction(target) };
  }
}
