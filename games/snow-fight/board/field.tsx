import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Beat } from '../../kit/board/pace.ts';
import { seatColour } from '../../kit/board/seats.ts';
import type { Event } from '../event-schema.ts';
import { hexName } from '../hexes.ts';
import type { Hex, View } from '../schema.ts';
import { seatName } from '../words.ts';
import { calloutsOf, flightOf } from './callouts.ts';
import { aboutField, aboutPiece, whereIsFlag } from './captions.ts';
import { frameOf, hexOutline, pointOf, shifted, translate } from './geometry.ts';
import { Park } from './park.tsx';
import { type ChildLook, type FlagLook, fortPole, type Picture } from './picture.ts';
import { Banner, Child, MissingBanner } from './sprites.tsx';
import { Leader, Tag } from './tags.tsx';
import { Flight, Snowball, Trace } from './traces.tsx';

function Figure({ piece, point, lean, opacity, pose }: ChildLook): VNode {
  return (
    <g data-piece={piece.id} data-at={piece.at && hexName(piece.at)} transform={translate(point)} opacity={opacity}>
      <title>{aboutPiece(piece)}</title>
      <ellipse class={piece.carrying === null ? 'shadow' : 'spotlight'} cy=".22" rx=".38" ry=".15" />
      <g transform={`rotate(${lean} 0 .25)`}>
        <Child seat={piece.seat} id={piece.id} pose={pose} />
      </g>
    </g>
  );
}

/** Hexes shrink with the window, and are largest on the oblong field. Callouts make up for it, to stay legible. */
function calloutScale({ teams }: View): number {
  if (matchMedia('(width < 32rem)').matches) return 1.7;
  const isSmall = matchMedia('(width < 80rem), (height < 45rem)').matches;
  return (teams.length === 2 ? 0.88 : 1) * (isSmall ? 1.25 : 1);
}

interface Props {
  view: View;
  events: readonly Event[];
  picture: Picture;
}

/** The park, and on it in layers: traces, flags at home, pieces, flags that are away, snowballs and callouts. */
export function Field({ view, events, picture: { position, children, flags, beats } }: Props): VNode {
  const { board } = view;
  const [park, frame] = useMemo(() => [<Park key="park" board={board} />, frameOf(board)] as const, [board]);
  const callouts = useMemo(() => calloutsOf(view, events, calloutScale(view)), [view, events]);
  const shown = callouts
    .map((callout) => ({ callout, ...(beats[callout.index] as Beat<Event>) }))
    .filter(({ part }) => part > 0);
  const banner = ({ flag, point, lean, opacity, glow }: FlagLook): VNode => (
    <g
      key={flag.seat}
      data-flag={flag.seat}
      data-status={flag.status}
      transform={`${translate(point)} rotate(${lean})`}
      opacity={opacity}
    >
      <title>{`${seatName(flag.seat)}'s flag, ${whereIsFlag(flag, position)}`}</title>
      <Banner seat={flag.seat} glow={glow} />
    </g>
  );
  const viewBox = `${frame.x} ${frame.y} ${frame.width} ${frame.height}`;
  return (
    <svg class="field" viewBox={viewBox} role="img" aria-label={aboutField(position)}>
      {park}
      <g class="inert">
        {position.flags.map(({ seat, status, at }) => (
          <g key={seat} style={{ color: seatColour(seat) }}>
            {status === 'dropped' && at && (
              <path class="lying" d={`M0 0${hexOutline}`} transform={translate(pointOf(at))} />
            )}
            {(status === 'dropped' || status === 'carried') && (
              <g transform={translate(shifted(pointOf(board.homes[seat] as Hex), fortPole.x, fortPole.y))}>
                <MissingBanner />
              </g>
            )}
          </g>
        ))}
      </g>
      <g>{beats.map((beat, index) => beat.part > 0 && <Trace key={index} {...beat} />)}</g>
      <g class="inert">
        {shown.map(({ callout, part }) => (
          <Leader key={callout.index} callout={callout} part={part} />
        ))}
        {beats.map(
          ({ event, part }, index) =>
            event.type === 'throw' && (
              <Flight key={`${index}:`} shot={event} arc={flightOf(events, index)} part={part} />
            ),
        )}
      </g>
      <g>{flags.filter(({ glow }) => glow === 0).map(banner)}</g>
      <g>
        {children.map((look) => (
          <Figure key={look.piece.id} {...look} />
        ))}
      </g>
      <g>{flags.filter(({ glow }) => glow > 0).map(banner)}</g>
      <g class="inert">
        {beats.map(
          ({ event, part }, index) =>
            event.type === 'throw' && <Snowball key={index} shot={event} arc={flightOf(events, index)} part={part} />,
        )}
      </g>
      <g>
        {shown.map((tag) => (
          <Tag key={tag.callout.index} {...tag} />
        ))}
      </g>
    </svg>
  );
}
