import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Character } from '../../content-schema.ts';
import { headdresses } from './headdresses.ts';
import { dyes, lookOf, skins } from './looks.ts';
import { around, disc, mirrored } from './paths.ts';
import { beards, hairs, type Layer, type Part, robes } from './portrait-parts.ts';
import { paints } from './shield.tsx';

const ink = '#2b1a1a';
const neck: Layer[] = [['skin', 'M-3.8 25H3.8L4.6 34H-4.6z']];
const head: Layer[] = [
  ['skin', mirrored('M0 8.6C5 8.6 7.7 12 7.7 18C7.7 24.4 4.2 29.2 0 29.2')],
  ['#8a431f30', 'M6.2 14Q7.8 23 2.4 27.8', 1.8],
  ['#d5483a38', 'M-4.4 22.4h.01M4.4 22.4h.01', 3],
  ['#fffaf0', mirrored('M1.4 18.8Q3.4 16.4 5.8 18.7Q3.5 20.4 1.4 18.8')],
  [ink, 'M-3.4 18.5h.01M3.4 18.5h.01', 2.1],
  [ink, mirrored('M1.3 16.5Q3.6 14.8 6 16.5'), 0.75],
  ['#7c4426', 'M1.1 16.8Q.6 20 1.4 22.4Q0 23.4-1.2 22.5', 0.6],
  ['#b03a34', 'M-1.5 25.5Q0 25.9 1.5 25.5', 0.9],
];

/** The joints of a mosaic laid in rings about the head. */
const grout = [9, 11, 13, 15, 17, 19, 21, 23, 25, 27]
  .map((radius) => {
    const joints = around(radius * 3, radius, radius / 5).map(
      ([x, y]) => `M${x} ${y}l${((2 * x) / radius).toFixed(2)} ${((2 * y) / radius).toFixed(2)}`,
    );
    return disc(0, 0, radius) + joints.join('');
  })
  .join('');

function bust(character: Character): JSX.Element {
  const [skin, hair, hairDye, beard, headdress, hatDye, robe, robeDye] = lookOf(character);
  const own: Record<string, string> = {
    skin: skins[skin],
    hair: dyes[hairDye],
    hat: dyes[hatDye],
    robe: dyes[robeDye],
  };
  const worn: Part[] = [hairs[hair], beards[beard], headdresses[headdress]];
  const layers = [
    ...worn.flatMap(({ behind = [] }) => behind),
    ...neck,
    ...robes[robe].behind,
    ...head,
    ...worn.flatMap(({ front = [] }) => front),
  ];
  return (
    <svg class="portrait" viewBox="-20 0 40 40" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <path d="M-20 0h40v40h-40z" fill={paints[character.arms.field]} />
      <path d="M-20 0h40v40h-40z" fill="#24142a" opacity=".45" />
      <g transform="translate(0 18.5)" fill="none">
        <circle r="17" fill="#dcae48" />
        <circle r="16" stroke="#f8e3a0" stroke-width="2" />
        <circle
          r="14"
          stroke="#b98526"
          stroke-width="2"
          stroke-dasharray="2 7 2 3"
          stroke-linecap="butt"
          opacity=".5"
        />
        <circle r="12" stroke="#f6d678" stroke-width="2" stroke-dasharray="2 4 2 9" stroke-linecap="butt" />
        <path d={grout} stroke={ink} stroke-width=".22" opacity=".4" />
      </g>
      {layers.map(([paint, path, width, spacing], index) => (
        <path
          key={index}
          d={path}
          fill={width ? 'none' : (own[paint] ?? paint)}
          stroke={width ? (own[paint] ?? paint) : ink}
          stroke-width={width ?? 0.5}
          stroke-dasharray={spacing && `0 ${spacing}`}
        />
      ))}
    </svg>
  );
}

/** A square bust, whose size CSS sets. It may be cropped to a circle. */
export function Portrait({ character }: { character: Character }): JSX.Element {
  return useMemo(() => bust(character), [character]);
}
