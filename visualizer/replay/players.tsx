import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Seat } from '../../protocol/values.ts';
import { type Subject, seatName } from '../narration.ts';
import { duration, playerName } from '../wording.ts';
import type { Timeline } from './timeline.ts';
import { TurnLink } from './turn-link.tsx';

interface Props {
  timeline: Timeline;
  rules: Subject['rules'];
  turn: number;
  seek(turn: number): void;
}

function Player({ timeline, rules, turn, seek, seat }: Props & { seat: Seat }): VNode {
  const { log } = timeline;
  const { leftMs, usedMs } = timeline.timeAt(turn, seat);
  const rejectedIn = useMemo(
    () =>
      log.frames.flatMap(({ reports }, index) =>
        reports.some((report) => report.seat === seat && report.rejected?.length) ? [index + 1] : [],
      ),
    [log, seat],
  );
  const nextRejection = rejectedIn.find((other) => other > turn) ?? rejectedIn[0];
  return (
    <li>
      <SeatMark seat={seat} />
      <b class="clipped" title={playerName(log, seat)}>
        {playerName(log, seat)}
      </b>
      <span class="clock">{leftMs !== null && `${duration(Math.max(0, leftMs))} left`}</span>
      <span class="seat muted clipped">
        {seatName(rules, seat)}
        {nextRejection !== undefined && (
          <>
            {' · '}
            <TurnLink turn={nextRejection} seek={seek}>
              find rejected action
            </TurnLink>
          </>
        )}
      </span>
      <span class="used muted">{usedMs !== null && `${duration(usedMs)} used`}</span>
    </li>
  );
}

export function Players(props: Props): VNode {
  return (
    <ul class="players" aria-label="Players">
      {props.timeline.log.players.map((_, seat) => (
        <Player key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}
