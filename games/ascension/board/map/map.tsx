import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { listed } from '../../card-text.ts';
import type { Picture } from '../picture.ts';
import { plaques } from './atlas.ts';
import { CountyLabel } from './county.tsx';
import { Gazetteer } from './gazetteer.tsx';
import { Plaque } from './plaque.tsx';
import { frameOf, provincesOf, siteOf } from './regions.ts';
import { TradeRoute } from './route.tsx';
import { Terrain } from './terrain.tsx';
import './map.css';

function Chart({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  const { counties, routes } = shown;
  const cut = counties.map(({ name }) => name).join();
  const frame = frameOf(shown);
  const terrain = useMemo(() => <Terrain counties={counties} frame={frame} />, [cut]);
  const { x, y, width, height } = frame;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: its section has the name, and a title would be a tooltip all over it.
    <svg viewBox={`${x} ${y} ${width} ${height}`}>
      {terrain}
      {routes.map((route) => (
        <TradeRoute key={route.name} view={shown} route={route} />
      ))}
      {counties.map((county) => (
        <CountyLabel key={county.name} picture={picture} county={county} at={siteOf(county.name).at} />
      ))}
      {provincesOf(counties).map((province) => (
        <Plaque key={province} picture={picture} province={province} at={plaques[province]} />
      ))}
    </svg>
  );
}

/** Whether the window is too narrow for the chart's names to be read. */
function useNarrow(): boolean {
  const query = useMemo(() => matchMedia('(width < 40rem)'), []);
  const [isNarrow, setNarrow] = useState(query.matches);
  useLayoutEffect(() => {
    const listening = new AbortController();
    query.addEventListener('change', ({ matches }) => setNarrow(matches), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isNarrow;
}

export function EmpireMap({ picture }: { picture: Picture }): VNode {
  const { counties } = picture.shown;
  const Layout = useNarrow() ? Gazetteer : Chart;
  return (
    <section
      class="empire"
      aria-label={`The map of the empire: ${counties.length} counties in ${listed(provincesOf(counties))}`}
      data-spot="map"
    >
      <Layout picture={picture} />
    </section>
  );
}
