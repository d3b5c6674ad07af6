import type { VNode } from 'preact';
import { type Beat, between, ease, stretch } from '../../kit/board/pace.ts';
import { coneTiles, isGun } from '../aim.ts';
import type { Event } from '../event-schema.ts';
import type { Tile } from '../schema.ts';
import { tilesWithin } from '../tiles.ts';
import { aimed, areaOf, placed, point, side, town } from './geometry.ts';
import { swell } from './picture.ts';
import { type EventOf, impact, isThrow } from './schedule.ts';
import { Body, Glow, Icon, outline, sideClass } from './sprites.tsx';
import type { Tag } from './tags.ts';

const star = 'M0-7l1.8 4.2L6-5 3.5-1 8 1 3 2.2 4 7 0 3.5-4 7l1-4.8L-8 1l4.5-2L-6-5l4.2 2.2z';

export function Tracer({ from, to }: { from: number; to: number }): VNode {
  return <path class="tracer" {...outline} d={`M${from}-.4L${to}-1.5v3L${from} .4z`} />;
}

export function Blow({ bite }: { bite: boolean }): VNode {
  return <path class={bite ? 'bite' : 'blow'} {...outline} d={star} />;
}

function Attack({ event: { from, at, weapon, seat }, part }: Beat<EventOf<'attack'>>): VNode {
  const { transform, length } = aimed(from, at);
  if (!isGun(weapon ?? undefined)) {
    const size = 0.7 * stretch(part, impact / 2, impact) + 0.6 * swell(stretch(part, impact / 2, 1));
    return (
      <g transform={`${transform} translate(${length / 2}) scale(${size})`}>
        <Blow bite={seat === null} />
      </g>
    );
  }
  const flight = stretch(part, 0, impact);
  const pellets = weapon === 'shotgun' ? [-45, -22, 0, 22, 45] : [0];
  const reach = (angle: number): number => (weapon === 'shotgun' ? 2 * side - Math.abs(angle) / 3 : length - 7);
  return (
    <>
      {weapon === 'shotgun' && <path class="blast" d={areaOf(coneTiles(from, at))} opacity={flight} />}
      <g transform={transform}>
        {pellets.map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <Tracer from={9} to={between(9, reach(angle), flight)} />
          </g>
        ))}
        <g transform="translate(11)">
          <Glow of="blast" radius={26 * swell(part)} />
          <path class="blow" {...outline} d={star} transform={`scale(${0.55 * flight + swell(part) / 2})`} />
        </g>
      </g>
    </>
  );
}

function Throw({ event: { from, at, item }, part }: Beat<EventOf<'use'>>): VNode {
  const flight = stretch(part, 0, impact);
  const burst = stretch(part, impact, 1);
  const arc = (way: number): Tile => ({ x: between(from.x, at.x, way), y: between(from.y, at.y, way) - swell(way) });
  const path = Array.from({ length: 13 }, (_, step) => point(arc((flight * step) / 12)));
  return (
    <>
      {item === 'grenade' && <path class="blast" d={areaOf(tilesWithin(at, 1))} opacity={burst} />}
      <path class="lob" d={`M${path.join('L')}`} />
      <g transform={placed(arc(flight))}>
        <Glow of={item === 'grenade' ? 'blast' : 'fire'} radius={60 * swell(burst)} />
        <g transform={`rotate(${540 * flight})`}>{flight < 1 && <Icon name={item} scale={0.8} />}</g>
      </g>
    </>
  );
}

/** The body keels over, and leaves a skull in its side's colour. It sits high, clear of what rises or is dropped. */
function Death({ event: { at, seat, rises }, part }: Beat<EventOf<'death'>>): VNode {
  const fall = ease(stretch(part, 0, 0.6));
  return (
    <g class={`death ${sideClass(seat)}`} transform={placed(at)}>
      {rises && <Glow of="zombie" radius={55 * swell(stretch(part, 0.3, 1))} />}
      {fall < 1 && (
        <g transform={`rotate(${90 * fall})`} opacity={1 - fall}>
          <Body seat={seat} />
        </g>
      )}
      {seat !== null && <circle r={15 * fall} />}
      <Icon name="skull" y={rises ? -10 : -6} scale={0.72 * fall} />
    </g>
  );
}

function Ripple({ at, part, radius }: { at: Tile; part: number; radius: number }): VNode | null {
  if (part === 1) return null;
  return (
    <circle
      class="ripple"
      cx={at.x * side}
      cy={at.y * side}
      r={radius * side * part}
      opacity={1 - part}
      clip-path="url(#winter-town)"
    />
  );
}

/** Whether an event's mark goes over the figures. Those that cover many tiles go under them. */
export function isOverhead(event: Event): boolean {
  return event.type === 'death' || (event.type === 'attack' && !isGun(event.weapon ?? undefined));
}

/** What an event adds to the map. What it shows at part 1 stays for as long as the turn is on the board. */
export function Mark({ event, part }: Beat<Event>): VNode | null {
  switch (event.type) {
    case 'attack':
      return <Attack event={event} part={part} />;
    case 'death':
      return <Death event={event} part={part} />;
    case 'use':
      if (isThrow(event)) return <Throw event={event} part={part} />;
      return <Ripple at={event.at} part={part} radius={event.item === 'megaphone' ? 12 : 1.2} />;
    case 'radio':
      return <Ripple at={event.at} part={part} radius={9} />;
    case 'fort':
      return <Ripple at={event.at} part={part} radius={4} />;
    case 'recruit':
    case 'barricade':
    case 'wallHit':
      return <Ripple at={event.at} part={part} radius={1.2} />;
    default:
      return null;
  }
}

export function TagArt({ tag: { tone, icon, text, at, place, part } }: { tag: Tag }): VNode {
  const width = 6.8 * text.length + (icon ? 16 : 5);
  const come = ease(stretch(part, 0, 0.6));
  const margin = (width / 2 + town.x) / side;
  const x = Math.min(Math.max(place.x, margin), town.width / side - 1 - margin);
  const middle = { x: between(at.x, x, come), y: between(at.y, place.y, come) };
  const stem = { x: between(middle.x, at.x, 0.6), y: between(middle.y, at.y, 0.6) };
  return (
    <g class={`tag ${tone}`} opacity={come}>
      <path d={`M${point(middle)}L${point(stem)}`} />
      <g transform={placed(middle)}>
        <rect x={-width / 2} y="-6.5" width={width} height="13" rx="4" />
        {icon && <Icon name={icon} x={width / 2 - 7.5} scale={0.55} />}
        <text x={icon ? -6 : 0}>{text}</text>
      </g>
    </g>
  );
}
