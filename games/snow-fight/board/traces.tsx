import type { VNode } from 'preact';
import { type Beat, ease, stretch } from '../../kit/board/pace.ts';
import { seatColour } from '../../kit/board/seats.ts';
import type { Event } from '../event-schema.ts';
import { describe } from '../words.ts';
import { gold } from './art.tsx';
import type { Throw } from './callouts.ts';
import { type Arc, arcPath, arcUpTo, pointOf, translate, xy } from './geometry.ts';
import { impact, release } from './picture.ts';
import { Puff, Splat } from './sprites.tsx';

const confetti = Array.from({ length: 14 }, (_, index) => ({
  angle: (2 * Math.PI * index) / 14,
  reach: index % 2 ? 1.15 : 1.6,
}));

/** What an event leaves in the snow, under the pieces. */
export function Trace({ event, part }: Beat<Event>): VNode | null {
  switch (event.type) {
    case 'place':
      return (
        <ellipse
          class="entry"
          style={{ color: seatColour(event.seat) }}
          rx={0.36 * part}
          ry={0.27 * part}
          transform={translate(pointOf(event.at))}
        />
      );
    case 'move': {
      const [from, to] = [pointOf(event.from), pointOf(event.to)];
      const [east, south] = [to.x - from.x, to.y - from.y];
      const along = `matrix(${east} ${south} ${-south} ${east} ${xy(from)})`;
      return (
        <use href="#snow-prints" style={{ color: seatColour(event.seat) }} transform={along} opacity={0.85 * part} />
      );
    }
    case 'out':
      return (
        <g transform={`${translate(pointOf(event.at))} scale(${ease(part)})`}>
          <title>{describe(event)}</title>
          <Splat seat={event.seat} />
        </g>
      );
    case 'capture': {
      const spread = 1 - (1 - part) ** 3;
      return (
        <g transform={translate(pointOf(event.home))} class="confetti" fill={gold}>
          {confetti.map(({ angle, reach }) => {
            const point = { x: spread * reach * Math.cos(angle), y: 0.8 * spread * reach * Math.sin(angle) };
            const spin = `rotate(${200 * spread * angle}) scale(${0.11 * reach * spread})`;
            return <use key={angle} href="#snow-star" transform={`${translate(point)} ${spin}`} />;
          })}
        </g>
      );
    }
    default:
      return null;
  }
}

interface FlightProps {
  shot: Throw;
  arc: Arc;
  part: number;
}

/** The line that a snowball leaves. It is dotted, and turns solid if it hits. */
export function Flight({ shot, arc, part }: FlightProps): VNode | null {
  if (part <= release) return null;
  const path = arcPath(arcUpTo(arc, stretch(part, release, impact)));
  return (
    <g class={`flight ${part >= impact && shot.hit ? 'hit' : ''}`} style={{ color: seatColour(shot.seat) }}>
      <path class="casing" d={path} />
      <path class="line" d={path} />
      <circle r=".1" transform={translate(arc.from)} />
    </g>
  );
}

/** The snowball itself: in the air, then bursting, and then a cross if it missed. */
export function Snowball({ shot, arc, part }: FlightProps): VNode | null {
  if (part <= release) return null;
  const spray = stretch(part, impact, 1);
  const size = (shot.hit ? 0.8 : 0.35) * Math.sqrt(spray);
  return (
    <g transform={translate(arcUpTo(arc, stretch(part, release, impact)).to)}>
      {spray === 0 && <use href="#snow-ball" transform="scale(1.15)" />}
      {spray < 1 && <use href="#snow-burst" class="spray" transform={`scale(${size})`} opacity={1 - spray} />}
      {spray > 0 && !shot.hit && <Puff />}
    </g>
  );
}
