import type { VNode } from 'preact';
import { type Beat, stretch } from '../../kit/board/pace.ts';
import { seatColour, seatShape } from '../../kit/board/seats.ts';
import type { Event } from '../event-schema.ts';
import { dieSides } from '../odds.ts';
import { describe } from '../words.ts';
import { type Callout, lettering, type Throw } from './callouts.ts';
import { translate, xy } from './geometry.ts';
import { impact } from './picture.ts';
import { Die } from './sprites.tsx';

const fadeIn = 0.15;

/** The line from a callout to what it speaks of. It waits until a snowball has drawn that part of its arc. */
export function Leader({ callout: { box, anchor }, part }: { callout: Callout; part: number }): VNode {
  const clamp = (value: number, least: number, size: number): number =>
    Math.min(Math.max(value, least + 0.2), least + size - 0.2);
  const end = { x: clamp(anchor.x, box.x, box.width), y: clamp(anchor.y, box.y, box.height) };
  return <path class="leader" d={`M${xy(anchor)}L${xy(end)}`} opacity={stretch(part, 0.4, impact)} />;
}

/** A word, then the target's mark and id, centred on the origin. */
function Outcome({ word, shot: { target, targetSeat } }: { word: string; shot: Throw }): VNode {
  const x = ((word.length - String(target).length) * lettering.boldLetter) / 2;
  return (
    <g transform={translate({ x: x - 0.03, y: 0 })}>
      <text class="heading" x="-.24" text-anchor="end">
        {word}
      </text>
      <path
        class="mark"
        d={seatShape(targetSeat)}
        transform="translate(0 -.115) scale(.15)"
        style={{ fill: seatColour(targetSeat) }}
      />
      <text class="heading" x=".2" text-anchor="start">
        {target}
      </text>
    </g>
  );
}

/** A callout. That of a throw has a die, which tumbles and gives nothing away until the snowball lands. */
export function Tag({ callout, event, part }: Beat<Event> & { callout: Callout }): VNode {
  const { box, scale, heading } = callout;
  const { line, padding, die } = lettering;
  const [width, height] = [box.width / scale, box.height / scale];
  const shot = event.type === 'throw' ? event : undefined;
  const tumble = shot ? 1 - stretch(part, 0, impact) : 0;
  const tone = tumble > 0 ? 'rolling' : callout.tone;
  const lines = shot && tumble > 0 ? [`needs ${shot.needed}`] : callout.lines;
  const text = { x: shot ? (width + die - padding) / 2 : width / 2, y: (height - lines.length * line) / 2 + 0.09 };
  const edge = shot ? 0.36 : 0;
  const bounce = 0.25 * tumble * Math.abs(Math.sin(9 * tumble));
  // The tumbling die steps through faces that are far apart, and ends on the roll.
  const face = shot && 1 + ((shot.roll - 1 + 7 * Math.ceil(9 * tumble)) % dieSides);
  return (
    <g class={`tag ${tone}`} transform={`${translate(box)} scale(${scale})`} opacity={stretch(part, 0, fadeIn)}>
      <title>{describe(event)}</title>
      <rect x={edge} width={width - edge} height={height} rx=".2" />
      <g transform={translate(text)}>
        {shot ? <Outcome word={tumble > 0 ? 'At' : heading} shot={shot} /> : <text class="heading">{heading}</text>}
        {lines.map((words, index) => (
          <text key={words} class="detail" y={(index + 1) * line + 0.02}>
            {words}
          </text>
        ))}
      </g>
      {shot && (
        <g transform={translate({ x: 0.42, y: height / 2 - bounce })}>
          <Die face={face} tone={tone} spin={-540 * tumble ** 2} />
        </g>
      )}
    </g>
  );
}
