import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { seatShape } from '../../../kit/board/seats.ts';
import { listed } from '../../card-text.ts';
import { countyLeader } from '../../land.ts';
import { characterOf, countyOf } from '../../lookup.ts';
import type { Route, View } from '../../schema.ts';
import type { Province } from '../../vocabulary.ts';
import { IconShape } from '../cards/icons.tsx';
import { readable } from '../cards/reader.tsx';
import { ShieldShape } from '../cards/shield.tsx';
import { inColourOf, LiveryShape, seatName } from '../livery.tsx';
import type { Picture } from '../picture.ts';
import { officeTraces } from '../traces.ts';
import { lanes, plaques } from './atlas.ts';
import { CountyLabel } from './county.tsx';
import { frameOf, plaqueSize } from './regions.ts';
import { Terrain } from './terrain.tsx';
import './map.css';

/** The end of a trade route, from -1 to 1, in the colour of the seat that leads its county. */
export function Terminus({ leader }: { leader: number | null }): VNode {
  return (
    <g class={`terminus ${leader === null ? '' : 'led'}`} style={inColourOf(leader)}>
      <circle r="1" />
      <path d={leader === null ? 'M0 0h0' : seatShape(leader)} transform="scale(.55)" />
    </g>
  );
}

function TradeRoute({ view, route: { name, termini } }: { view: View; route: Route }): VNode | null {
  const lane = lanes[name];
  if (!lane) return null;
  const leaders = termini.map((county) => countyLeader(countyOf(view, county)));
  const [first = null, second] = leaders;
  const ends = termini.map(
    (county, end) => `${county}, led by ${leaders[end] == null ? 'nobody' : seatName(leaders[end])}`,
  );
  return (
    <g class={`route ${first !== null && first === second ? 'held' : ''}`} style={inColourOf(first)}>
      <title>{`${name}: ${ends.join('; ')}`}</title>
      <path class="wake" d={lane.path} />
      <path class="lane" d={lane.path} />
      <text x={lane.label[0]} y={lane.label[1]}>
        {name}
      </text>
      {termini.map((county, end) => (
        <g key={county} transform={`translate(${lane.ends[county]?.join(' ') ?? 0}) scale(5.5)`}>
          <Terminus leader={leaders[end] ?? null} />
        </g>
      ))}
    </g>
  );
}

/** A province's name, and its governor once there is one. */
function Plaque({ picture, province }: { picture: Picture; province: Province }): VNode {
  const { shown } = picture;
  const office = shown.offices.find((it) => it.province === province);
  const governor = office && characterOf(shown, office.character);
  const loyalTo = office?.loyalTo ?? null;
  const { width, height } = plaqueSize;
  return (
    <g
      class={`plaque ${province} ${office ? officeTraces(picture, office) : ''}`}
      style={inColourOf(loyalTo)}
      transform={`translate(${plaques[province].join(' ')})`}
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

/** On a phone the map is wider than its pane, which then follows the county that a turn touched. */
function panToTrace(pane: HTMLElement | null): void {
  const trace = pane?.querySelector('.touched');
  if (!pane || !trace) return;
  const [inner, outer] = [trace.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (inner.left >= outer.left && inner.right <= outer.right) return;
  pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

export function EmpireMap({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  const { counties, routes } = shown;
  const cut = counties.map(({ name }) => name).join();
  const frame = frameOf(shown);
  const terrain = useMemo(() => <Terrain counties={counties} frame={frame} />, [cut]);
  const { x, y, width, height } = frame;
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panToTrace(pane.current), [picture]);
  const provinces = [...new Set(counties.map(({ province }) => province))];
  return (
    <div class="empire" ref={pane} style={{ '--map-width': width }}>
      <svg
        viewBox={`${x} ${y} ${width} ${height}`}
        role="img"
        aria-label={`The map of the empire: ${counties.length} counties in ${listed(provinces)}`}
        data-spot="map"
      >
        {terrain}
        {routes.map((route) => (
          <TradeRoute key={route.name} view={shown} route={route} />
        ))}
        {counties.map((county) => (
          <CountyLabel key={county.name} picture={picture} county={county} />
        ))}
        {provinces.map((province) => (
          <Plaque key={province} picture={picture} province={province} />
        ))}
      </svg>
    </div>
  );
}
