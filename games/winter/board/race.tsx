import type { VNode } from 'preact';
import { SeatMark } from '../../kit/board/seat-mark.tsx';
import type { Seat } from '../../kit/game.ts';
import { flagOf, survivorsOf } from '../contents.ts';
import type { View } from '../schema.ts';
import { colours, reasonFor } from '../words.ts';
import type { Picture } from './picture.ts';
import { InlineIcon } from './sprites.tsx';

function Store({ picture: { view, food, beats }, seat }: { picture: Picture; seat: Seat }): VNode {
  const [stored = null, needed = null] = [food[seat], view.foodNeeded[seat]];
  const hidden = stored === null || needed === null;
  const carried = survivorsOf(view, seat).reduce((sum, survivor) => sum + survivor.food, 0);
  const change = beats.reduce(
    (sum, { event }) => sum + (event.type === 'score' && event.seat === seat ? event.change : 0),
    0,
  );
  const share = (amount: number): string => `${hidden ? 0 : (100 * amount) / needed}%`;
  const remarks = [flagOf(view, seat)?.planted ? '' : 'no base', carried > 0 ? `${carried} carried` : ''];
  return (
    <div class={`store seat-${seat}`}>
      <p>
        <SeatMark seat={seat} />
        <b>{colours[seat]}</b>
        <InlineIcon name="food" />
        <span class="amount">
          <strong>{hidden ? '?' : Math.round(stored)}</strong>
          {!hidden && ` / ${needed}`}
        </span>
        {change !== 0 && <b class={change > 0 ? 'up' : 'down'}>{change > 0 ? `+${change}` : `−${-change}`}</b>}
        <small>{hidden ? 'in fog' : remarks.filter(Boolean).join(', ')}</small>
      </p>
      <div class="track">
        <i class="stored" style={{ width: share(stored ?? 0) }} />
        <i class="carried" style={{ width: share(carried) }} />
      </div>
    </div>
  );
}

function Standing({ view, isMoving }: { view: View; isMoving: boolean }): VNode {
  const { ending, settings } = view;
  if (ending) {
    return (
      <div class={`standing won seat-${ending.winner}`}>
        <b>{colours[ending.winner]} wins</b>
        <span>{reasonFor(ending, view)}</span>
      </div>
    );
  }
  const seat = view.toAct ?? 0;
  const [played, limit] = [view.turn - 1, 2 * settings.roundLimit];
  return (
    <div class="standing">
      <b>
        <SeatMark seat={seat} /> {isMoving ? `${colours[seat]}'s turn` : `${colours[seat]} to play`}
      </b>
      <span>
        {played} of {limit} turns played
      </span>
      <div class="track">
        <i style={{ width: `${(100 * played) / limit}%` }} />
      </div>
    </div>
  );
}

/** Each base's food, racing from its own side towards the middle, where the turn or the result is told. */
export function Race({ picture, isMoving }: { picture: Picture; isMoving: boolean }): VNode {
  return (
    <div class="race">
      <Store picture={picture} seat={0} />
      <Standing view={picture.view} isMoving={isMoving} />
      <Store picture={picture} seat={1} />
    </div>
  );
}
