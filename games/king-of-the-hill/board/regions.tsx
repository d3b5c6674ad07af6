import type { VNode } from 'preact';
import { seatShape } from '../../kit/board/seats.ts';
import { colours } from '../pieces.ts';
import type { Settings } from '../schema.ts';
import { allSectors, isAdjacent, sameSector, sectorName } from '../sectors.ts';
import { pieceRadius } from './berths.ts';
import type { Craft } from './crafts.ts';
import { coordinates, curvePath, middleOf, placed, pointOf, rim, wedgeOf, wedgePath } from './geometry.ts';
import type { Hill, Picture } from './picture.ts';
import { type Footprint, gapBetween } from './room.ts';
import { tagHeight } from './tags.ts';

export function HillShape({ hill, settings }: { hill: Hill; settings: Settings }): VNode {
  const { seat, marker, top, slopes } = hill;
  const bracket = curvePath((part) => pointOf({ radius: rim + 1, angle: top.angle + (part - 0.5) * top.span }));
  return (
    <g class={`hill seat-${seat}`} data-marker={sectorName(marker)}>
      <path class="slope" d={slopes.map(wedgePath).join('')}>
        <title>{`Beside ${colours[seat]}'s marker: ${settings.adjacentPoints} a round`}</title>
      </path>
      <path class="top" d={wedgePath(top)}>
        <title>{`${colours[seat]}'s marker, ${sectorName(marker)}: ${settings.markerPoints} a round`}</title>
      </path>
      <path class="hill-rim" d={bracket} />
      <g transform={placed(pointOf({ radius: rim, angle: top.angle }), top.angle)}>
        <path class="pointer" d="M-5 0 6-10h8v20h-8z" />
        <path class="emblem" d={seatShape(seat)} transform="translate(7) scale(4.6)" />
      </g>
    </g>
  );
}

export function Debris({ debris, settings }: Pick<Picture, 'debris'> & { settings: Settings }): VNode {
  const sectors = allSectors(settings).flatMap((sector) => {
    const field = debris.find((one) => sameSector(one.sector, sector))?.part ?? 0;
    const beside = debris.filter((one) => settings.adjacentDebrisOdds > 0 && isAdjacent(one.sector, sector));
    const fringe = Math.max(0, ...beside.map(({ part }) => part)) * (1 - field);
    const [name, d] = [sectorName(sector), wedgePath(wedgeOf(sector, settings.rings))];
    return [
      fringe > 0 && (
        <path key={`fringe${name}`} class="fringe" d={d} opacity={fringe}>
          <title>{`${name}, beside debris: ${settings.adjacentDebrisOdds}% of pieces that drift in are lost`}</title>
        </path>
      ),
      field > 0 && (
        <path key={name} class="field" d={d} opacity={field} data-debris={name}>
          <title>{`${name}, a debris field: ${settings.debrisOdds}% of pieces that drift in are lost`}</title>
        </path>
      ),
    ];
  });
  return <g>{sectors}</g>;
}

/** A sector that is too full bulges, to take in the pieces that lie outside it. */
export function Overflow({ crafts }: { crafts: Craft[] }): VNode {
  const outside = crafts.filter(({ tie }) => tie > 0);
  const layer = (name: string, width: number): VNode[] =>
    outside.map(({ id, home, mooring, tie }) => (
      <path key={id} class={name} d={`M${coordinates(mooring)}L${coordinates(home)}`} stroke-width={width * tie} />
    ));
  return (
    <g>
      <g>{layer('tie edge', 30)}</g>
      <g>{layer('tie', 27)}</g>
    </g>
  );
}

/** Each sector's ring and index. One is hidden where a piece or a tag would cover it. */
export function SectorNames({ picture, rings }: { picture: Picture; rings: number }): VNode {
  const covers: Footprint[] = [
    ...[...picture.crafts.values()].map(({ at, berth, kind }) => ({
      ...at,
      radius: pieceRadius * berth.size * (kind === 'asset' ? 1.8 : 1),
    })),
    ...picture.tags.map(({ anchor, offset, width }) => ({
      x: anchor.x + offset.x,
      y: anchor.y + offset.y,
      radius: tagHeight / 2,
      arm: (width - tagHeight) / 2,
    })),
  ];
  return (
    <g class="sector-names">
      {allSectors({ rings }).map((sector) => {
        const wedge = wedgeOf(sector, rings);
        const at = pointOf({ radius: Math.max(middleOf(wedge).radius, wedge.outer - 16), angle: wedge.angle });
        const gap = Math.min(...covers.map((cover) => gapBetween(cover, { ...at, radius: 4, arm: 8 })));
        return (
          <text key={sectorName(sector)} x={at.x} y={at.y + 3.5} opacity={gap > 1 ? 1 : 0}>
            {sector.ring < 6 ? `${sector.ring},${sector.index}` : sector.index}
          </text>
        );
      })}
    </g>
  );
}
