import type { VNode } from 'preact';
import { placeKey } from '../../../kit/board/places.ts';
import { countyLeader } from '../../land.ts';
import { countyOf } from '../../lookup.ts';
import type { Route, View } from '../../schema.ts';
import type { Picture } from '../picture.ts';
import type { Point } from './atlas.ts';
import { CountyLabel } from './county.tsx';
import { Plaque } from './plaque.tsx';
import { provincesOf } from './regions.ts';
import { Terminus } from './route.tsx';

const [columns, cellWidth, cellHeight, routeHeight] = [4, 92, 39, 20];
const width = columns * cellWidth;
/** A governor's plaque takes the first two cells of its province. */
const plaqueCells = 2;

function RouteLine({ view, route: { name, termini }, at }: { view: View; route: Route; at: Point }): VNode {
  return (
    <g class="route" data-place={placeKey(name)} transform={`translate(${at.join(' ')})`}>
      <text y="4">{termini.join(' to ')}</text>
      {termini.map((county, end) => (
        <g key={county} transform={`translate(${end === 0 ? -64 : 64} 0) scale(6)`}>
          <Terminus leader={countyLeader(countyOf(view, county))} />
        </g>
      ))}
    </g>
  );
}

/** The map for a phone: a band for each province, and then the trade routes. No rule asks where a county lies. */
export function Gazetteer({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  const { counties, routes } = shown;
  let foot = 0;
  const bands = provincesOf(counties).map((province) => {
    const own = counties.filter((county) => county.province === province);
    const [top, height] = [foot, cellHeight * Math.ceil((plaqueCells + own.length) / columns)];
    const middleOf = (cell: number): Point => [
      ((cell % columns) + 0.5) * cellWidth,
      top + (Math.floor(cell / columns) + 0.5) * cellHeight,
    ];
    foot += height;
    return (
      <g key={province}>
        <rect class={`region ${province}`} y={top} width={width} height={height} />
        <Plaque picture={picture} province={province} at={middleOf(0.5)} />
        {own.map((county, place) => (
          <CountyLabel key={county.name} picture={picture} county={county} at={middleOf(plaqueCells + place)} />
        ))}
      </g>
    );
  });
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: its section has the name, and a title would be a tooltip all over it.
    <svg viewBox={`0 0 ${width} ${foot + routeHeight * Math.ceil(routes.length / 2)}`}>
      {bands}
      {routes.map((route, place) => (
        <RouteLine
          key={route.name}
          view={shown}
          route={route}
          at={[((place % 2) + 0.5) * (width / 2), foot + (Math.floor(place / 2) + 0.5) * routeHeight]}
        />
      ))}
    </svg>
  );
}
