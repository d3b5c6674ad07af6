import type { VNode } from 'preact';
import { seatColour, seatShape } from '../../kit/board/seats.ts';
import type { SnowballName } from '../cards.ts';
import { gold, outline } from './art.tsx';
import type { ChildLook } from './picture.ts';

const skins = ['#ffdfc4', '#c98d5f', '#f2c29b', '#a9744f', '#ffe6d1'];

/** Its bobble has the seat's shape. */
function Hat({ seat }: { seat: number }): VNode {
  return (
    <>
      <use href="#snow-hat" />
      <path class="bobble" d={seatShape(seat)} transform="translate(0 -.29) scale(.145)" />
    </>
  );
}

/** A piece, with its id on its coat. */
export function Child({ seat, id, pose = 'standing' }: { seat: number; id?: number; pose?: ChildLook['pose'] }): VNode {
  return (
    <g style={{ color: seatColour(seat) }}>
      <use href={`#snow-${pose}`} />
      <use href="#snow-coat" />
      <ellipse cy="-.36" rx=".2" ry=".175" fill={skins[(id ?? 0) % skins.length]} stroke={outline} stroke-width=".03" />
      <use href="#snow-face" />
      <g transform="translate(0 -.47)">
        <Hat seat={seat} />
      </g>
      <text class="number" y=".12">
        {id}
      </text>
      {pose === 'struck' && <use href="#snow-burst" transform="translate(0 -.3) scale(.25)" fill="#fff" />}
    </g>
  );
}

const cloth = 'M0-1.08q.16-.07 .33 0t.33 0v.44q-.16 .07-.33 0t-.33 0z';

/** The foot of its pole is at the origin. A `short` one, for an icon, lacks the lower half of the pole. */
export function Banner({ seat, glow = 0, short }: { seat: number; glow?: number; short?: boolean }): VNode {
  return (
    <g stroke={outline} stroke-width=".035">
      {glow > 0 && <path d={cloth} stroke={gold} stroke-width=".22" opacity={glow} />}
      <path d={`M0-1.12V${short ? -0.42 : 0}`} stroke-width=".055" />
      <path d={cloth} style={{ fill: seatColour(seat) }} />
      <path d={seatShape(seat)} transform="translate(.33 -.86) scale(.145)" fill="#fff" stroke="none" />
    </g>
  );
}

/** A bare pole, and the outline of the flag that is not on it. */
export function MissingBanner(): VNode {
  return (
    <>
      <path class="missing" d={cloth} />
      <path d="M0 0v-1.12" stroke={outline} stroke-width=".055" />
    </>
  );
}

export function Fort({ seat }: { seat: number }): VNode {
  return (
    <g style={{ color: seatColour(seat) }}>
      <use href="#snow-fort" />
      <path d={seatShape(seat)} transform="translate(0 .2) scale(.15)" class="bobble" />
    </g>
  );
}

/** Where a piece was hit: a burst of snow, and the hat that came off. */
export function Splat({ seat }: { seat: number }): VNode {
  return (
    <g style={{ color: seatColour(seat) }}>
      <use href="#snow-burst" transform="scale(.56 .46)" fill="#fff" stroke="#d62f45" stroke-width=".1" />
      <g transform="translate(-.07 .1) rotate(35) scale(.85)">
        <Hat seat={seat} />
      </g>
    </g>
  );
}

/** Where a snowball missed. */
export function Puff(): VNode {
  return <path class="puff" d="M-.1-.1l.2 .2m0-.2l-.2 .2" />;
}

export function Die({ face, tone, spin = 0 }: { face?: number; tone: string; spin?: number }): VNode {
  return (
    <g class={`die ${tone}`}>
      {tone === 'twenty' && <use href="#snow-burst" class="rays" transform="scale(.64)" />}
      <g transform={`rotate(${spin})`}>
        <use href="#snow-die" />
        <text y=".13">{face}</text>
      </g>
    </g>
  );
}

const emblems: Record<SnowballName, string> = {
  plain: 'M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0',
  packed: 'M-.45 0h.9M0-.45v.9',
  fastball: 'M-.45-.4l.38 .4-.38 .4M.07-.4l.38 .4-.38 .4',
  lob: 'M-.45 .45q.45-1.7 .9 0',
  ice: 'M0-.52v1.04M-.45-.26l.9 .52M-.45 .26l.9-.52',
};

/** A snowball card from -1 to 1, or the back of one. */
export function Card({ name }: { name?: SnowballName }): VNode {
  return (
    <g class={`snowball-card ${name ?? 'secret'}`}>
      <rect x="-.75" y="-.95" width="1.5" height="1.9" rx=".25" />
      <path d={name ? emblems[name] : 'M-.28-.28c0-.42 .56-.42 .56 0c0 .24-.28 .22-.28 .46M0 .54h0'} />
    </g>
  );
}
