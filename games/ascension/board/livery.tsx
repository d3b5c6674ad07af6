import type { CSSProperties, VNode } from 'preact';
import { seatColour, seatShape } from '../../kit/board/seats.ts';
import type { Seat } from '../../kit/game.ts';
import { characterOf, houseOf } from '../lookup.ts';
import type { View } from '../schema.ts';
import { seatName } from '../words.ts';
import { chargeArt } from './cards/charges.ts';

/** From -1 to 1 in x. */
export const escutcheon = 'M-1-1.15H1V.15Q1 .85 0 1.15Q-1 .85-1 .15z';

/** Gives an element, and all within it, a seat's colour as `--seat`. */
export function inColourOf(seat: Seat | null): CSSProperties {
  return seat === null ? {} : { '--seat': seatColour(seat) };
}

interface Props {
  view: View;
  seat: Seat;
}

/** A seat's token: its claimant's emblem on a shield of the seat's colour, which reads at any size as arms do not. */
export function LiveryShape({ view, seat }: Props): VNode {
  const { claimant } = houseOf(view, seat);
  return (
    <g class="livery" style={inColourOf(seat)}>
      <path class="cloth" d={escutcheon} />
      {claimant === null ? (
        <path class="emblem" d={seatShape(seat)} transform="translate(0 -.1) scale(.5)" />
      ) : (
        <path
          class="emblem"
          d={chargeArt[characterOf(view, claimant).arms.charge].body}
          transform="translate(0 -.1) scale(.1)"
        />
      )}
    </g>
  );
}

export function Livery({ view, seat }: Props): VNode {
  return (
    <svg class="token" viewBox="-1.1 -1.25 2.2 2.5" role="img" aria-label={seatName(seat)}>
      <LiveryShape view={view} seat={seat} />
    </svg>
  );
}
