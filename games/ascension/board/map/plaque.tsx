import type { VNode } from 'preact';
import { characterOf } from '../../lookup.ts';
import type { Province } from '../../vocabulary.ts';
import { IconShape } from '../cards/icons.tsx';
import { readable } from '../cards/reader.tsx';
import { ShieldShape } from '../cards/shield.tsx';
import { inColourOf, LiveryShape } from '../livery.tsx';
import type { Picture } from '../picture.ts';
import { officeTraces } from '../traces.ts';
import type { Point } from './atlas.ts';
import { plaqueSize } from './regions.ts';

/** A province's name, and its governor once there is one. */
export function Plaque({ picture, province, at }: { picture: Picture; province: Province; at: Point }): VNode {
  const { shown } = picture;
  const office = shown.offices.find((it) => it.province === province);
  const governor = office && characterOf(shown, office.character);
  const loyalTo = office?.loyalTo ?? null;
  const { width, height } = plaqueSize;
  return (
    <g
      class={`plaque ${province} ${office ? officeTraces(picture, office) : ''}`}
      style={inColourOf(loyalTo)}
      transform={`translate(${at.join(' ')})`}
      {...(governor && { ...readable(governor.name), 'data-spot': governor.name, 'data-loyal': loyalTo ?? 'nobody' })}
    >
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="4" />
      <text class="province" x={governor ? -42 : 0} y={governor ? -2 : 4} text-anchor={governor ? 'start' : 'middle'}>
        {province}
      </text>
      {governor && (
        <>
          <g transform="translate(-54 0) scale(9)">
            <ShieldShape arms={governor.arms} />
          </g>
          <text x="-42" y="10">
            {governor.name}
          </text>
          <g transform="translate(50 -6) scale(4.6)">
            <IconShape of="power" />
          </g>
          <text class="strength" x="56" y="-2">
            {governor.power}
          </text>
          {loyalTo !== null && (
            <g transform="translate(57 9) scale(7)">
              <LiveryShape view={shown} seat={loyalTo} />
            </g>
          )}
          {shown.used.includes(governor.name) && (
            <g class="spent" transform="translate(-61 9)">
              <circle r="6.5" />
              <g transform="scale(4.4)">
                <IconShape of="rounds" />
              </g>
            </g>
          )}
        </>
      )}
    </g>
  );
}
