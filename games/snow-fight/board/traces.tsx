import type { VNode } from 'preact';
import { type Beat, ease, stretch } from '../../kit/board/pace.ts';
import { seatColour } from '../../kit/board/seats.ts';
import type { Event } from '../event-schema.ts';
import { describe } from '../words.ts';
import { gold } from './art.tsx';
import { type Callout, lettering, type Throw } from './callouts.ts';
import { type Arc, arcPath, arcUpTo, pointOf, shifted, translate, xy } from './geometry.ts';
import { impact, release } from './picture.ts';
import { Die, Puff, Splat } from './sprites.tsx';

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
        <g data-out={event.piece} transform={`${translate(pointOf(event.at))} scale(${ease(part)})`}>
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
      <use href="#snow-ball" transform={`${translate(arc.from)} scale(.75)`} />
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

/** The line from a callout to what it speaks of. The callout covers its own end. */
export function Leader({ callout: { box, anchor }, part }: { callout: Callout; part: number }): VNode {
  const clamp = (value: number, least: number, size: number): number =>
    Math.min(Math.max(value, least + 0.2), least + size - 0.2);
  const end = { x: clamp(anchor.x, box.x, box.width), y: clamp(anchor.y, box.y, box.height) };
  return <path class="leader" d={`M${xy(anchor)}L${xy(end)}`} opacity={stretch(part, 0, 0.15)} />;
}

/** A callout. That of a throw has a die, which tumbles and gives nothing away until the snowball lands. */
export function Tag({ callout, event, part }: Beat<Event> & { callout: Callout }): VNode {
  const { box, scale, heading, lines } = callout;
  const [width, height] = [box.width / scale, box.height / scale];
  const shot = event.type === 'throw' ? event : undefined;
  const tumble = shot ? 1 - stretch(part, 0, impact) : 0;
  const tone = tumble > 0 ? 'rolling' : callout.tone;
  const rows = shot && tumble > 0 ? ['Throw', `needs ${shot.needed}`] : [heading, ...lines];
  const { line, padding, die } = lettering;
  const middle = shot ? (width + die - padding) / 2 : width / 2;
  const top = (height - rows.length * line) / 2 + 0.245;
  return (
    <g class={`tag ${tone}`} transform={`${translate(box)} scale(${scale})`} opacity={stretch(part, 0, 0.15)}>
      <title>{describe(event)}</title>
      <rect width={width} height={height} rx=".2" />
      {rows.map((row, index) => (
        <text key={index} class={index ? 'detail' : 'heading'} x={middle} y={top + index * line}>
          {row}
        </text>
      ))}
      {shot && (
        <g
          transform={translate(shifted({ x: 0.4, y: height / 2 }, 0, -0.25 * tumble * Math.abs(Math.sin(9 * tumble))))}
        >
          <Die face={1 + ((shot.roll - 1 + 7 * Math.ceil(9 * tumble)) % 20)} tone={tone} spin={-540 * tumble ** 2} />
        </g>
      )}
    </g>
  );
}
