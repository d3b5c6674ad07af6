import type { ComponentChildren, VNode } from 'preact';
import type { Beat } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import { assetId, type PieceId } from '../pieces.ts';
import { directions } from '../sectors.ts';
import { describe } from '../words.ts';
import { deedOf } from './captions.ts';
import { type Attack, type EventOf, outcomeOf } from './engagements.ts';
import type { Picture } from './picture.ts';
import { Arrow, Badge, Chip, Name } from './symbols.tsx';
import { impact } from './timing.ts';

/** With more attacks than this, they are set in two columns. */
const mostRows = 8;
const sources = {
  marker: 'on its hill',
  adjacent: 'beside its hill',
  destruction: 'for the kill',
  fuel: 'for fuel left',
};

const intents = { shoot: 'will shoot at', collide: 'will collide with', guard: 'will guard' };

function attackCount(events: readonly Event[]): number {
  return events.filter(({ type }) => type === 'shot' || type === 'collision' || type === 'calledOff').length;
}

/** Whether this turn's attacks need all the room that the console has. */
export function isBusy(events: readonly Event[]): boolean {
  return attackCount(events) > 4;
}

interface AnswerProps {
  beat: Beat<EventOf<'intercept'>>;
  lost: boolean;
  /** Leaves the odds to the badge's title. */
  terse: boolean;
}

function Answer({ beat: { event, part }, lost, terse }: AnswerProps): VNode {
  const state = part >= impact || event.roll === null ? outcomeOf(event) : 'posted';
  return (
    <span class="answer">
      <Chip label={deedOf({ ...event, state })}>
        <g transform="scale(1.3)">
          <Badge state={state} />
        </g>
      </Chip>
      <Name id={event.piece} lost={lost} />
      {!terse && <span class="wide">{event.roll === null ? 'steps in' : `${event.odds}%`}</span>}
    </span>
  );
}

function AttackRow({ attack }: { attack: Attack }): VNode {
  const { piece, target, answers, strike, result } = attack;
  const event = strike?.event;
  const hit = result === 'hit';
  return (
    <li class={answers.length > 1 ? 'exchange long' : 'exchange'} title={event && describe(event)} data-about={piece}>
      <Name id={piece} lost={hit && event?.type === 'collision'} />
      <svg class="arrow" viewBox="-16 -11 32 22" role="img" aria-label={event?.type ?? 'aims at'}>
        {event ? <Arrow type={event.type} miss={result === 'miss'} /> : <path class="aim" d="M-14 0h28" />}
      </svg>
      <Name id={target} lost={hit && !event?.interceptor} />
      {answers.map((beat) => (
        <Answer key={beat.event.piece} beat={beat} lost={hit && beat.event.success} terse={answers.length > 2} />
      ))}
      <span class="odds">
        {event?.boost && <span class="wide">boosted </span>}
        {event && <b>{event.odds}%</b>}
        {event && <span class="wide roll">{result && `rolled ${event.roll}`}</span>}
      </span>
      <span class={hit ? 'result hit' : 'result'}>{result}</span>
    </li>
  );
}

function Group({ ids, children }: { ids: PieceId[]; children: ComponentChildren }): VNode | null {
  if (ids.length === 0) return null;
  return (
    <li class="group">
      {ids.map((id) => (
        <Name key={id} id={id} />
      ))}
      <span>{children}</span>
    </li>
  );
}

interface Props {
  picture: Picture;
  /** All of the turn's, so that the layout does not change while they are shown. */
  events: readonly Event[];
  /** What to say if nothing happened. */
  quiet: string | undefined;
}

/** The turn in symbols, with a line for each attack, since a crowded sector cannot show who did what. */
export function Ledger({ picture, events, quiet }: Props): VNode {
  const { attacks, defences, orders, beats } = picture;
  const shown = beats.map(({ event }) => event);
  const moves = [...shown, ...orders].filter((step) => step.type === 'move');
  const drift = shown.find(({ type }) => type === 'drift');
  const idle = defences.filter(({ state }) => state === 'posted');
  const busy = isBusy(events);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <ul class={attackCount(events) > mostRows ? 'ledger dense' : 'ledger'} aria-label="This turn" tabIndex={0}>
      <li class="heading" aria-hidden="true">
        This turn
      </li>
      {quiet && <li class="group quiet">{quiet}</li>}
      {directions.map((way) => (
        <Group key={way} ids={moves.filter(({ direction }) => direction === way).map(({ piece }) => piece)}>
          {way}
        </Group>
      ))}
      {orders.map(
        (order) =>
          order.type !== 'move' && (
            <Group key={order.piece} ids={[order.piece]}>
              {intents[order.type]} {order.target}
            </Group>
          ),
      )}
      {attacks.map((attack) => (
        <AttackRow key={attack.piece} attack={attack} />
      ))}
      <Group ids={idle.map(({ piece }) => piece)}>on guard</Group>
      {drift && !busy && <li class="group quiet">{describe(drift)}</li>}
      <Group ids={shown.flatMap((event) => (event.type === 'failure' ? event.piece : []))}>lost to debris</Group>
      {shown.map(
        (event) =>
          event.type === 'score' &&
          (!busy || event.source === 'fuel' || event.source === 'destruction') && (
            <Group key={event.seat + event.source} ids={[assetId(event.seat)]}>
              <b>+{event.points}</b> {sources[event.source]}
            </Group>
          ),
      )}
    </ul>
  );
}
