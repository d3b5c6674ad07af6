import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../../protocol/text.ts';
import { placeKey } from '../../kit/board/places.ts';
import { SeatMark } from '../../kit/board/seat-mark.tsx';
import { seatColour } from '../../kit/board/seats.ts';
import { snowballCards } from '../cards.ts';
import type { Flag, Piece, Team } from '../schema.ts';
import type { Settings } from '../settings-schema.ts';
import { seatName } from '../words.ts';
import { aboutPiece, consequenceGists, leftTo, whereIsFlag, whereIsPiece } from './captions.ts';
import { memberOf } from './details.ts';
import type { Position, ShownPiece } from './position.ts';
import { Banner, Card, Child } from './sprites.tsx';

function Icon({ box = '-1 -1 2 2', children }: { box?: string; children: ComponentChildren }): VNode {
  return (
    <svg class="icon" viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

function times(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function Member({ piece, ready }: { piece: ShownPiece; ready: Piece | undefined }): VNode {
  const { seat, id, at, carrying, returnRound, consequence } = piece;
  return (
    <li class={at || returnRound === 1 ? '' : 'away'} title={aboutPiece(piece)} data-place={placeKey(memberOf(id))}>
      <Icon box="-.36 -.92 .72 1.22">
        <Child seat={seat} />
      </Icon>
      <span>
        <b>{id}</b> {whereIsPiece(piece)}
      </span>
      {consequence && <span class="consequence">{`${consequence}: ${consequenceGists[consequence]}`}</span>}
      {!consequence && ready && <span class="allowance">{leftTo(ready)}</span>}
      {!consequence && !ready && carrying !== null && <span>has {seatName(carrying)}'s flag</span>}
    </li>
  );
}

/** A place for each snowball that the seat can hold. Cards that are secret show their backs. */
function Hand({ team: { snowballs, hand }, settings }: { team: Team; settings: Settings }): VNode | null {
  if (snowballs === null) return null;
  return (
    <p class="hand" title={`${plural(snowballs, 'snowball')} of ${settings.maxSnowballs}`}>
      {times(settings.maxSnowballs).map((index) => {
        const name = hand?.[index];
        const held =
          settings.inventory === 'cards' ? <Card name={name} /> : <use href="#snow-ball" transform="scale(5.5)" />;
        return (
          <Icon key={index}>
            {name && <title>{`${name}: ${snowballCards[name].text}`}</title>}
            {index < snowballs ? held : <circle class="spent" r=".15" />}
          </Icon>
        );
      })}
    </p>
  );
}

interface Props {
  team: Team;
  position: Position;
  settings: Settings;
  /** What marks the seat out just now, such as that it is to play. */
  standing: string | undefined;
  /** The pieces that are about to act. There are none while the board is in motion. */
  ready: readonly Piece[];
}

/** A seat's captures, flag, pieces and snowballs. Its height depends on the settings alone, so the field keeps still. */
export function TeamCard({ team, position, settings, standing, ready }: Props): VNode {
  const { seat, captures } = team;
  const [flag, { capturesToWin }] = [position.flags[seat] as Flag, settings];
  const hasLeft = position.forfeited.includes(seat);
  return (
    <section
      class={`team ${standing ? 'active' : ''} ${hasLeft ? 'left' : ''}`}
      style={{ '--seat': seatColour(seat) }}
      aria-label={seatName(seat)}
      data-place={placeKey({ team: seat })}
    >
      <header>
        <SeatMark seat={seat} />
        <strong>{seatName(seat)}</strong>
        {(hasLeft || standing) && <span class="role">{hasLeft ? 'forfeited' : standing}</span>}
        <span class="score" title={`${plural(captures, 'capture')}, of the ${capturesToWin} that win`}>
          {times(capturesToWin > 3 ? 1 : capturesToWin).map((index) => (
            <Icon key={index}>
              <use href="#snow-star" class={index < captures ? 'won' : 'spent'} />
            </Icon>
          ))}
          <b>{captures}</b>/{capturesToWin}
        </span>
      </header>
      <div class="belongings">
        <p class={`whereabouts ${flag.status}`}>
          <Icon box="-.05 -1.2 .8 .8">
            <Banner seat={seat} short />
          </Icon>
          Flag {whereIsFlag(flag, position)}
        </p>
        <Hand team={team} settings={settings} />
      </div>
      <ul>
        {position.pieces.map(
          (piece) =>
            piece.seat === seat && (
              <Member key={piece.id} piece={piece} ready={ready.find(({ id }) => id === piece.id)} />
            ),
        )}
      </ul>
    </section>
  );
}
