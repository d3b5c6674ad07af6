import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../kit/game.ts';
import { capitalised } from '../card-text.ts';
import { houseOf } from '../lookup.ts';
import type { Resource } from '../vocabulary.ts';
import { Icon } from './cards/icons.tsx';
import { spotOf } from './flights.ts';
import type { Picture } from './picture.ts';
import './stocks.css';

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

interface Props<Of> {
  picture: Picture;
  seat: Seat;
  of: Of;
}

/** What the turn has changed a number by. */
function Change({ picture: { shown, previous }, seat, of }: Props<Resource | 'power'>): VNode | null {
  const amount = houseOf(shown, seat)[of] - houseOf(previous, seat)[of];
  return amount === 0 ? null : <span class={`change ${amount < 0 ? 'loss' : 'gain'}`}>{signed(amount)}</span>;
}

export function Stock({ children, ...props }: Props<Resource> & { children?: ComponentChildren }): VNode {
  const { picture, seat, of } = props;
  return (
    <span class="stock" title={capitalised(of)}>
      <Icon of={of} />
      <b data-spot={spotOf(seat, of)}>{houseOf(picture.shown, seat)[of]}</b>
      {children}
      <Change {...props} />
    </span>
  );
}

/** A tessera for each point that the throne takes. If only the sum counts, the other track's points follow, paler. */
export function Track(props: Props<'power' | 'legitimacy'>): VNode {
  const { picture, seat, of } = props;
  const { powerToWin, legitimacyToWin, victory } = picture.shown.settings;
  const house = houseOf(picture.shown, seat);
  const [now, before] = [house[of], houseOf(picture.previous, seat)[of]];
  const [goal, counted] =
    victory === 'both'
      ? [of === 'power' ? powerToWin : legitimacyToWin, now]
      : [powerToWin + legitimacyToWin, house.power + house.legitimacy];
  const style = {
    '--goal': goal,
    '--least': Math.min(now, before),
    '--most': Math.max(now, before),
    '--counted': counted,
  };
  return (
    <div class={`track ${of} ${counted >= goal ? 'full' : ''}`} title={capitalised(of)}>
      <Icon of={of} />
      <span class="count">
        <b data-spot={spotOf(seat, of)}>{now}</b>
        <small>/{goal}</small>
      </span>
      <span class={`tesserae ${now < before ? 'loss' : 'gain'} ${goal > 30 ? 'fine' : ''}`} style={style} />
      <Change {...props} />
    </div>
  );
}
