import type { VNode } from 'preact';
import { placeKey } from '../../../kit/board/places.ts';
import type { County, View } from '../../schema.ts';
import { seatName } from '../../words.ts';
import { IconShape } from '../cards/icons.tsx';
import { escutcheon, inColourOf, LiveryShape } from '../livery.tsx';
import type { Picture } from '../picture.ts';
import { assaultOn, type Slot, slotsOf } from '../traces.ts';
import type { Point } from './atlas.ts';

const [widestRow, widestSlot] = [84, 16];

const silhouettes = {
  castle: 'M-1 1.1V-1.1h.52v.45h.22v-.45h.52v.45h.22v-.45H1v2.2H.32V.5a.32 .32 0 0 0-.64 0v.6z',
  barracks: 'M-1.2 1.1L-.95-.1 0-1.2 .95-.1 1.2 1.1H.4L0 .1-.4 1.1z',
};

/** What stands in a slot, from -1 to 1 in x. */
export function SlotShape({ view, slot: { holds, seat, trace } }: { view: View; slot: Slot }): VNode {
  if (seat === null) return <path class="vacant" d={escutcheon} />;
  const outline = holds === 'estate' ? escutcheon : silhouettes[holds];
  if (trace === 'lost') {
    return (
      <g class="lost" style={inColourOf(seat)}>
        <path d={outline} />
        <path class="cross" d="M-.55-.65l1.1 1.1M.55-.65l-1.1 1.1" />
      </g>
    );
  }
  return (
    <g data-holds={`${holds} ${seat}`} style={inColourOf(seat)}>
      {trace === 'gained' && <path class="halo" d={outline} />}
      {holds === 'estate' ? <LiveryShape view={view} seat={seat} /> : <path class="cloth" d={outline} />}
    </g>
  );
}

function summaryOf({ name, province, development, estates, castle, barracks }: County): string {
  const held = estates.flatMap((count, seat) => (count > 0 ? [`${seatName(seat)} holds ${count}`] : []));
  if (castle !== null) held.push(`${seatName(castle)} has a castle`);
  if (barracks !== null) held.push(`${seatName(barracks)} has a barracks`);
  return [`${name}, in ${province}: development ${development}`, ...held].join('. ');
}

export function CountyLabel({ picture, county, at }: { picture: Picture; county: County; at: Point }): VNode {
  const { name, development } = county;
  const slots = slotsOf(picture, county);
  const pitch = Math.min(widestSlot, widestRow / slots.length);
  const reach = Math.max(name.length * 2.8 + 14, (pitch * slots.length) / 2 + 4);
  const assault = assaultOn(picture, name);
  const isTouched = assault !== undefined || slots.some(({ trace }) => trace);
  return (
    <g class="county" data-county={name} transform={`translate(${at.join(' ')})`}>
      <title>{summaryOf(county)}</title>
      <rect data-place={placeKey(name)} x={-reach} y="-17" width={2 * reach} height="35" fill="none" />
      {isTouched && <rect class={`touched ${assault ?? ''}`} x={-reach} y="-17" width={2 * reach} height="35" rx="7" />}
      <text y="-5">
        {name} <tspan class="development">{development}</tspan>
      </text>
      <g data-spot={name}>
        {slots.map((slot, place) => (
          <g key={place} transform={`translate(${(place - (slots.length - 1) / 2) * pitch} 7) scale(${pitch * 0.43})`}>
            <SlotShape view={picture.shown} slot={slot} />
          </g>
        ))}
      </g>
      {assault && (
        <g class={`assault ${assault}`} transform={`translate(${reach + 6} -11)`}>
          <circle r="8" />
          <g transform="scale(5.5)">
            <IconShape of="aggression" />
          </g>
        </g>
      )}
    </g>
  );
}
