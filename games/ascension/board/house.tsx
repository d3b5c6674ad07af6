import type { VNode } from 'preact';
import { placeKey } from '../../kit/board/places.ts';
import { SeatMark } from '../../kit/board/seat-mark.tsx';
import type { Seat } from '../../kit/game.ts';
import { ranksOf } from '../endings.ts';
import { incomeOf } from '../income.ts';
import { characterOf, houseOf, projectOf } from '../lookup.ts';
import type { View, Work } from '../schema.ts';
import { seatName } from '../words.ts';
import { Spent } from './capital.tsx';
import { Icon } from './cards/icons.tsx';
import { Portrait } from './cards/portrait.tsx';
import { readable } from './cards/reader.tsx';
import { Shield } from './cards/shield.tsx';
import { Chip } from './chip.tsx';
import { spotOf } from './flights.ts';
import { inColourOf, Livery } from './livery.tsx';
import type { Picture } from './picture.ts';
import { Stock, signed, Track } from './stocks.tsx';
import { allOf, assaultOn, handOf } from './traces.ts';
import './house.css';

interface Props {
  picture: Picture;
  seat: Seat;
}

/** By rank. A seat has rank 1 without winning only where nobody wins. */
const places: Record<number, string> = { 2: 'second', 3: 'third', 4: 'fourth', 5: 'fifth' };

function standingOf(view: View, seat: Seat): string | undefined {
  if (view.forfeited.includes(seat)) return 'forfeited';
  if (view.ending?.winners.includes(seat)) return 'winner';
  if (view.ending) return places[ranksOf(view, view.ending.by)[seat] ?? 0];
  if (view.toAct === seat) return 'to act';
  return view.passed.includes(seat) ? 'passed' : undefined;
}

function Banner({ picture: { shown }, seat }: Props): VNode {
  const { claimant } = houseOf(shown, seat);
  const character = claimant === null ? undefined : characterOf(shown, claimant);
  const standing = standingOf(shown, seat);
  return (
    <div class="banner" {...(character && readable(character.name))}>
      {character && <Portrait character={character} />}
      {character && shown.used.includes(character.name) && <Spent />}
      <span class="title">
        <span class="side">
          <SeatMark seat={seat} />
          <b>{seatName(seat)}</b>
          {shown.startingSeat === seat && !shown.ending && (
            <span class="first" title="This seat goes first in this round">
              starts
            </span>
          )}
          {standing && <span class="state">{standing}</span>}
        </span>
        <span class="claimant">{claimant ?? 'No claimant yet'}</span>
      </span>
      {character && <Shield arms={character.arms} />}
      <Livery view={shown} seat={seat} />
    </div>
  );
}

function Undertaking({ picture, seat, work: { card, paid } }: Props & { work: Work }): VNode {
  const { shown, past } = picture;
  const { rounds } = projectOf(shown, card);
  const last = past.findLast((event) => 'card' in event && event.card === card && event.seat === seat);
  const isHeldUp = last?.type === 'stall' || last?.type === 'setback';
  return (
    <li
      class={`work ${isHeldUp ? 'struck' : last ? 'fresh' : ''}`}
      style={{ '--part': paid / rounds }}
      {...readable(card)}
    >
      <span>{card}</span>
      <b>
        {paid}/{rounds}
      </b>
    </li>
  );
}

/** How many cards, in the hand and among the improvements together, a panel can name: by the number of seats. */
const roomFor: Record<number, number> = { 2: 18, 3: 14, 4: 11, 5: 11 };

/** Improvements under way, and then a seal for each completed one. In a full panel the seals go unnamed. */
function Works({ picture, seat }: Props): VNode {
  const { shown, past } = picture;
  const { works, improvements, handSize } = houseOf(shown, seat);
  const completed = allOf(past, 'complete').map(({ card }) => card);
  const isFull = works.length + improvements.length + handSize >= (roomFor[shown.houses.length] ?? 0);
  return (
    <ul class={`works ${isFull ? 'terse' : ''}`} aria-label="Improvements" data-spot={spotOf(seat, 'works')}>
      {works.map((work) => (
        <Undertaking key={work.card} picture={picture} seat={seat} work={work} />
      ))}
      {improvements.map((card) => (
        <li key={card} class={`seal ${completed.includes(card) ? 'fresh' : ''}`} aria-label={card} {...readable(card)}>
          <Icon of="improvement" />
          <span>{card}</span>
        </li>
      ))}
    </ul>
  );
}

function Truces({ picture: { shown }, seat }: Props): VNode {
  const truces = shown.truces.filter(({ seats }) => seats.includes(seat));
  return (
    <>
      {truces.map(({ seats, lastRound }, place) => {
        const rival = seats.find((other) => other !== seat) ?? seat;
        return (
          <span key={place} class="truce" title={`A truce with ${seatName(rival)}, to the end of round ${lastRound}`}>
            <Icon of="bargain" />
            <Livery view={shown} seat={rival} />
          </span>
        );
      })}
    </>
  );
}

export function HousePanel({ picture, seat }: Props): VNode {
  const { shown } = picture;
  const hand = handOf(picture, seat);
  const income = incomeOf(shown, seat).solidi;
  const looks = [standingOf(shown, seat)?.replace(' ', '-'), assaultOn(picture, null, seat)];
  return (
    <section
      class={`house ${looks.filter(Boolean).join(' ')}`}
      style={inColourOf(seat)}
      aria-label={seatName(seat)}
      data-spot={spotOf(seat, 'house')}
      data-place={placeKey(seat)}
    >
      <Banner picture={picture} seat={seat} />
      <div class="ledger">
        <Track picture={picture} seat={seat} of="power" />
        <Track picture={picture} seat={seat} of="legitimacy" />
        <div class="stocks">
          <Stock picture={picture} seat={seat} of="solidi">
            <small title="Income for each round">({signed(income)})</small>
          </Stock>
          <Stock picture={picture} seat={seat} of="manpower" />
          <Stock picture={picture} seat={seat} of="wards" />
          <Truces picture={picture} seat={seat} />
        </div>
      </div>
      <Works picture={picture} seat={seat} />
      <div class={`hand ${hand.length > 7 ? 'crowded' : ''}`} data-spot={spotOf(seat, 'hand')}>
        <span class="holding">
          Hand {hand.length}/{shown.settings.handLimit}
        </span>
        {hand.map(({ name, isBlind, isNew }, place) => (
          <Chip
            key={place}
            content={shown.content}
            name={name}
            look={`${isBlind ? 'blind' : ''} ${isNew ? 'fresh' : ''}`}
          />
        ))}
      </div>
    </section>
  );
}
