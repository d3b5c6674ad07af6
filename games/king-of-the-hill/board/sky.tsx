import type { VNode } from 'preact';
import { fastChance } from '../../kit/chance.ts';
import { allSectors, sectorName } from '../sectors.ts';
import { coordinates, edgeOf, fullTurn, pointOf, reach, rim, wedgeOf, wedgePath } from './geometry.ts';

/** Round dots, scattered the same way each time. They reach past the plot, to fill a frame that is not square. */
function starPath(count: number): string {
  const chance = fastChance(count);
  const scatter = (): number => chance.int(4 * reach) - 2 * reach;
  const stars = Array.from({ length: count }, () => ({ x: scatter(), y: scatter() }));
  return stars.map((star) => (Math.hypot(star.x, star.y) > rim + 6 ? `M${coordinates(star)}h.01` : '')).join('');
}

function tickPath(): string {
  const ticks = Array.from({ length: 128 }, (_, tick) => {
    const end = (radius: number): string => coordinates(pointOf({ radius, angle: (tick * fullTurn) / 128 }));
    return `M${end(rim)}L${end(rim + (tick % 8 ? 3 : 7))}`;
  });
  return ticks.join('');
}

function Planet({ radius }: { radius: number }): VNode {
  return (
    <g transform={`scale(${(radius - 4) / 20})`}>
      <circle r="26" fill="url(#koth-air)" />
      <circle r="20" fill="#2a6f9e" />
      <path
        fill="#6fbf9b"
        d="M-14-12c4-5 9-6 12-4s-2 4 0 7-3 4-5 5 3 4 3 8-2 9-4 9-2-7-3-10-6-3-6-7 1-6 3-8zM6-15c4 0 9 4 11 9 0 3-3 1-4 4s2 6-1 10-5 2-5-2-4-4-4-7 4-3 4-6-4-7-1-8z"
      />
      <circle r="20" fill="url(#koth-night)" />
    </g>
  );
}

/** All that never moves: the stars, the planet and the sectors. */
export function Sky({ rings }: { rings: number }): VNode {
  return (
    <g>
      <defs>
        <radialGradient id="koth-air">
          <stop offset=".7" stop-color="#7fd4ff" stop-opacity=".7" />
          <stop offset="1" stop-color="#7fd4ff" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="koth-night" cx=".3" cy=".3" r=".85">
          <stop offset="0" stop-color="#fff" stop-opacity=".3" />
          <stop offset=".45" stop-color="#041020" stop-opacity=".05" />
          <stop offset="1" stop-color="#041020" stop-opacity=".9" />
        </radialGradient>
        <radialGradient id="koth-beacon">
          <stop offset=".3" stop-color="#fff" stop-opacity=".4" />
          <stop offset="1" stop-color="#fff" stop-opacity="0" />
        </radialGradient>
        <pattern id="koth-field" width="22" height="22" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
          <path
            class="shards"
            d="M2 2l5 1-3 4zM13 4l3-2 1 4-3 1zM6 13l4 1-1 2-4 1zM16 13l4 4-5 1zM10 9h2v1.5h-2zM1 19h2v2h-2z"
          />
        </pattern>
        <pattern id="koth-fringe" width="13" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
          <path class="shards" d="M2 2h1.5v1.5h-1.5zM8 8l2 .5-1.5 1.5z" />
        </pattern>
      </defs>
      <path class="stars" d={starPath(700)} stroke-width="1" />
      <path class="stars" d={starPath(110)} stroke-width="2" />
      {allSectors({ rings }).map((sector) => (
        <path key={sectorName(sector)} class={`sector ring-${sector.ring}`} d={wedgePath(wedgeOf(sector, rings))}>
          <title>Sector {sectorName(sector)}</title>
        </path>
      ))}
      <circle class="dial" r={rim} />
      <path class="dial" d={tickPath()} />
      <Planet radius={edgeOf(0, rings)} />
    </g>
  );
}
