import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Presentation } from '../../games/kit/board.ts';
import type { StartMessage } from '../../protocol/messages.ts';
import { seatName } from '../narration.ts';
import { playerName } from '../wording.ts';

const hurrySeconds = 20;

function Countdown({ dueAt }: { dueAt: number }): VNode {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    setNow(performance.now());
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, [dueAt]);
  const seconds = Math.max(0, Math.floor((dueAt - now) / 1000));
  return (
    <span class={seconds < hurrySeconds ? 'countdown hurry' : 'countdown'} role="timer" aria-label="Your time">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

interface Props {
  rules: Presentation['rules'];
  start: StartMessage;
  /** When the person's time runs out, while it is running. */
  dueAt: number | null | undefined;
}

export function Seats({ rules, start, dueAt }: Props): VNode {
  return (
    <ul class="seats" aria-label="Players">
      {start.players.map((_, seat) => (
        <li key={seat}>
          <SeatMark seat={seat} />
          <b class="clipped">{playerName(start, seat)}</b>
          <span class="muted">
            {seatName(rules, seat)}
            {seat === start.seat && ' · you'}
          </span>
          {seat === start.seat && typeof dueAt === 'number' && <Countdown dueAt={dueAt} />}
        </li>
      ))}
    </ul>
  );
}
