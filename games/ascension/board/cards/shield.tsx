import type { JSX } from 'preact';
import type { Arms } from '../../content-schema.ts';
import { chargeArt } from './charges.ts';

/** The same in both colour schemes, as paint is. */
export const paints: Record<Arms['field'], string> = {
  gold: '#f2c13c',
  silver: '#f5f2e9',
  red: '#c1272d',
  blue: '#2159b8',
  green: '#1f7f45',
  purple: '#7a2f92',
  black: '#221d24',
};

const outline = 'M-10-11.5H10V1.5Q10 8.5 0 11.5Q-10 8.5-10 1.5z';

/** The part in the second colour. Each follows the outline exactly, so that no shield needs a clip path. */
const parts: Record<Arms['division'], string | null> = {
  plain: null,
  pale: 'M0-11.5H10V1.5Q10 8.5 0 11.5z',
  fess: 'M-10-.5H10V1.5Q10 8.5 0 11.5Q-10 8.5-10 1.5z',
  bend: 'M-10-11.5L7.5 7.5Q5 10 0 11.5Q-10 8.5-10 1.5z',
  quarterly: 'M0-11.5H10V-.5H0zM0-.5V11.5Q-10 8.5-10 1.5V-.5z',
  chevron: 'M0-5L9.375 4.750Q7.5 9.25 0 11.5Q-7.5 9.25-9.375 4.750z',
  border: `${outline}M-7.5-9V1.5Q-7.5 6.6 0 8.9Q7.5 6.6 7.5 1.5V-9z`,
};

/** A coat of arms for use inside an SVG: from -1 to 1 in x, and from -1.15 to 1.15 in y. */
export function ShieldShape({ arms }: { arms: Arms }): JSX.Element {
  const { body, lines } = chargeArt[arms.charge];
  const part = parts[arms.division];
  const metal = arms.tincture === 'gold' || arms.tincture === 'silver';
  return (
    <g transform="scale(.1)" stroke="none" stroke-linejoin="round" stroke-linecap="round">
      <path
        d={outline}
        fill={paints[arms.field]}
        stroke="#fff6dc"
        stroke-opacity=".55"
        stroke-width="1.8"
        paint-order="stroke"
      />
      {part && <path d={part} fill={paints[arms.second]} />}
      <g transform={`translate(0 -.9) scale(${arms.division === 'border' ? 0.84 : 1})`}>
        <path
          d={body}
          fill={paints[arms.tincture]}
          stroke="#1c1218"
          stroke-width={metal ? 0.8 : 0.3}
          paint-order="stroke"
        />
        {lines && (
          <path d={lines} fill="none" stroke={metal ? '#1c1218' : '#fff6dc'} stroke-opacity=".6" stroke-width=".5" />
        )}
      </g>
      <path d={outline} fill="none" stroke="#1c1218" stroke-width=".8" />
    </g>
  );
}

/** A coat of arms, 22 wide to 25 high, whose size CSS sets. */
export function Shield({ arms }: { arms: Arms }): JSX.Element {
  return (
    <svg class="shield" viewBox="-1.1 -1.25 2.2 2.5" aria-hidden="true">
      <ShieldShape arms={arms} />
    </svg>
  );
}
