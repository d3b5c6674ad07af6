import type { VNode } from 'preact';
import { seatColour, seatShape } from '../../kit/board/seats.ts';
import type { Seat } from '../../kit/game.ts';
import { type IconName, icons, type Layer } from './icons.ts';
import { materials } from './walls.tsx';

/** A dark edge, which sets a shape off from snow, floor and page alike. */
export const outline = { stroke: '#12161b', 'stroke-width': 1.8, 'paint-order': 'stroke' };

const parkas = ['#2569d8', '#ff9a2e'];
const glows = {
  zombie: '#6cf018',
  fire: '#ff8a2a',
  radio: '#c79bff',
  blast: '#fff0b8',
  blue: '#4f9bff',
  orange: '#ffa238',
  snow: '#ffffff',
  ash: '#4a4a4c',
};

function layerOf([colour, d, width]: Layer): VNode {
  if (width) return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
  return <path d={d} fill={colour} {...(width === 0 ? {} : outline)} />;
}

/** A figure in a hooded parka, whose body has its seat's shape. */
function survivorArt(seat: Seat): VNode {
  const body = `translate(0 2.5) scale(${seat === 0 ? '10.6 9.4' : '11.4 9.6'})`;
  return (
    <g id={`winter-survivor-${seat}`} transform="scale(1.1)">
      <ellipse cy="9" rx="9" ry="3" fill="#000" opacity=".35" />
      <g transform={body}>
        <path d={seatShape(seat)} stroke="#12161b" stroke-width=".34" />
        <path d={seatShape(seat)} fill={parkas[seat]} stroke="#f4f1e8" stroke-width=".11" />
      </g>
      <circle cy="-7" r="4.6" fill="#f4f1e8" {...outline} />
      <rect x="-3.2" y="-8.4" width="6.4" height="3.2" rx="1.6" fill="#12161b" />
    </g>
  );
}

/** All the art that is drawn more than once. */
export const sprites: VNode = (
  <svg class="sprites" aria-hidden="true">
    <defs>
      {Object.entries<Layer[]>(icons).map(([name, layers]) => (
        <g key={name} id={`winter-${name}`}>
          {layers.map(layerOf)}
        </g>
      ))}
      {[0, 1].map(survivorArt)}
      {materials}
      <g id="winter-zombie">
        <path
          {...outline}
          fill="#8ff03f"
          d="M-5-3.5l-2.5-1-.5-5-3.5.5.5 8 4 2.5V10l3-1.5L-2 11l2.5-2L3 11l1.5-2.5L7 10V1.5l4-1.5.5-7L8-7.5l-.5 4-2.5 0z"
        />
        <g transform="rotate(14 0 -6)">
          <path {...outline} fill="#d2ff8f" d="M-2.8-2.5v-1.5c-5-9 10.6-9 5.6 0v1.5z" />
          <path d="M-1.9-6.8h.1M1.8-6.8h.1" stroke="#12161b" stroke-width="2.6" />
        </g>
      </g>
      {Object.entries(glows).map(([name, colour]) => (
        <radialGradient key={name} id={`winter-${name}-glow`}>
          <stop offset=".15" stop-color={colour} stop-opacity=".75" />
          <stop offset=".55" stop-color={colour} stop-opacity=".22" />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
    </defs>
  </svg>
);

interface IconProps {
  name: IconName;
  x?: number;
  y?: number;
  scale?: number;
  seat?: Seat;
}

/** An icon within an SVG. */
export function Icon({ name, x = 0, y = 0, scale = 1, seat }: IconProps): VNode {
  const style = seat === undefined ? undefined : { color: seatColour(seat) };
  return <use href={`#winter-${name}`} transform={`translate(${x} ${y}) scale(${scale})`} style={style} />;
}

/** An icon in a line of text. */
export function InlineIcon(props: Pick<IconProps, 'name' | 'seat'>): VNode {
  return (
    <svg class="icon" viewBox="-10.5 -10.5 21 21" aria-hidden="true">
      <Icon {...props} />
    </svg>
  );
}

export function Glow({ of, radius }: { of: keyof typeof glows; radius: number }): VNode {
  return <circle r={radius} fill={`url(#winter-${of}-glow)`} />;
}

export function Body({ seat }: { seat: Seat | null }): VNode {
  return <use href={seat === null ? '#winter-zombie' : `#winter-survivor-${seat}`} />;
}

export function sideClass(seat: Seat | null): string {
  return seat === null ? 'undead' : `seat-${seat}`;
}
