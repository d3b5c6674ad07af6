import type { VNode } from 'preact';
import type { County } from '../../schema.ts';
import { coasts, constantinople, islets, type Landmass, ranges, rivers, seas } from './atlas.ts';
import { type Frame, regionsOf, wandering } from './regions.ts';
import './terrain.css';

const shores = Object.entries(coasts).map(([land, points]) => ({ land: land as Landmass, d: wandering(points, true) }));
const allLand = [...shores.map(({ d }) => d), ...islets.map((points) => wandering(points, true))].join('');
const streams = rivers.map((points) => wandering(points)).join('');
const peaks = ranges.map(([x, y]) => `M${x - 6} ${y + 3}l4-7 3 4 2-3 4 6`).join('');

/** The domed church that stands for the capital, from -1 to 1. */
export function Dome(): VNode {
  return (
    <g class="dome">
      <path d="M-1 .85V.25a.3 .3 0 0 1 .45-.22V-.1a.55 .55 0 0 1 1.1 0V.03A.3 .3 0 0 1 1 .25V.85z" />
      <path class="trim" d="M0-.65v-.45M-.17-.92h.34M-.55-.05h1.1M-.55 .45v.2M0 .35v.5M.55 .45v.2" />
    </g>
  );
}

/** All of the map that no turn changes. */
export function Terrain({ counties, frame }: { counties: readonly County[]; frame: Frame }): VNode {
  const regions = regionsOf(counties);
  const seasInSight = seas.filter(({ at: [x] }) => x + 36 < frame.x + frame.width);
  return (
    <g>
      <defs>
        <pattern id="ascension-waves" width="44" height="26" patternUnits="userSpaceOnUse">
          <path class="wave" d="M2 7q3-3 6 0t6 0M24 20q3-3 6 0t6 0" />
        </pattern>
        {shores.map(({ land, d }) => (
          <clipPath key={land} id={`ascension-${land}`}>
            <path d={d} />
          </clipPath>
        ))}
      </defs>
      <path d="M-400-300h1500v900H-400z" fill="url(#ascension-waves)" />
      <path class="shallows" d={allLand} stroke-width="13" />
      <path class="shallows" d={allLand} stroke-width="6" />
      <path class="land" d={allLand} />
      {shores.map(({ land }) => {
        const own = regions.filter((region) => region.land === land);
        return (
          <g key={land} clip-path={`url(#ascension-${land})`}>
            {own.map(({ name, province, outline }) => (
              <path key={name} class={`region ${province}`} d={outline} />
            ))}
            <path class="river" d={streams} />
            <path class="frontier" d={own.map(({ frontier }) => frontier).join('')} />
          </g>
        );
      })}
      <path class="peaks" d={peaks} />
      <path class="coast" d={allLand} />
      {seasInSight.map(({ name, at: [x, y] }) => (
        <text key={name} class="sea-name" x={x} y={y}>
          {name}
        </text>
      ))}
      <g transform={`translate(${constantinople.join(' ')})`}>
        <circle class="city" r="12" />
        <g transform="scale(8.5)">
          <Dome />
        </g>
        <text class="city-name" x="-26" y="29">
          Constantinople
        </text>
      </g>
    </g>
  );
}
