import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { presentationOf } from '../added-games.ts';
import { FinalError } from '../api.ts';
import { useMatch } from '../live/match.ts';
import { turnInBrief } from '../narration.ts';
import { usePlayback } from '../replay/playback.ts';
import { useTimeline } from '../replay/timeline.ts';
import { useKey } from '../shell/keys.ts';
import { Stale } from '../shell/notice.tsx';
import { durationOf, useDrawing } from '../stage/drawing.ts';
import { Stage } from '../stage/stage.tsx';
import { playerName, reasonOf, sentence, verdict, winners } from '../wording.ts';
import type { Show } from './show.ts';

/** How long the opening position, each later one and the result stand, at normal speed. */
const restsMs = { opening: 2500, turn: 500, result: 6000 };
/** However fast the turns go, the room has this long to read who won. */
const shortestResultMs = 2000;
/** A match in play that is further ahead than this is caught up with at `hurry` times the speed. */
const slackTurns = 5;
const hurry = 4;

interface Props {
  /** Such as `Match 7`. */
  title: string;
  /** Such as `Final, 1–0 so far`, or ''. */
  stakes: string;
  show: Show;
}

function Contenders({ log, isOver }: { log: Gamelog; isOver: boolean }): VNode {
  const won = isOver ? winners(log) : [];
  return (
    <ul class={log.players.length > 2 ? 'contenders many' : 'contenders'} aria-label="Players">
      {log.players.map((_, seat) => (
        <li key={seat} class={won.length > 0 && !won.includes(seat) ? 'muted' : undefined}>
          <SeatMark seat={seat} />
          <span class="clipped">{playerName(log, seat)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Plays a match from its start, and tells the show when its result has stood for long enough. */
function Playing({ log, title, stakes, show: { paused, speed, change } }: Props & { log: Gamelog }): VNode {
  const presentation = useMemo(() => presentationOf(log.game), [log.game]);
  const drawing = useDrawing(presentation);
  const timeline = useTimeline(log);
  const { last } = timeline;
  const growing = log.status === 'running';
  const paceAt = (turn: number): number => (growing && last - turn > slackTurns ? hurry * speed : speed);
  const durationMs = (turn: number): number => durationOf(drawing, timeline.eventsAt(turn)) / paceAt(turn);
  const [{ turn: reached, motion }, send] = usePlayback({ last, growing, durationMs }, 0);
  const turn = Math.min(reached, last);
  const frame = log.frames[turn - 1];
  const scene = useMemo(() => timeline.sceneAt(turn), [log.firstView, frame]);
  const isOver = turn === last && !growing;
  const waits = paused || drawing === undefined || (turn === last && growing);
  const pace = paceAt(turn);

  useEffect(() => {
    if (waits) return;
    const movingMs = motion ? Math.max(0, motion.startedAt + motion.ms - performance.now()) : 0;
    const timer = isOver
      ? setTimeout(() => change({ spent: true }), movingMs + Math.max(shortestResultMs, restsMs.result / pace))
      : setTimeout(() => send('forward'), movingMs + (turn === 0 ? restsMs.opening : restsMs.turn) / pace);
    return () => clearTimeout(timer);
  }, [turn, waits, isOver, pace]);
  useLayoutEffect(() => {
    if (isOver) change({ revealed: true });
  }, [isOver]);
  useKey(({ key }) => (key === 'End' ? () => send({ turn: last }) : undefined));

  const reason = reasonOf(log);
  const happening = turnInBrief(presentation.rules, frame);
  return (
    <>
      <div>
        <Contenders log={log} isOver={isOver} />
        {stakes && <p class="stakes clipped">{stakes}</p>}
      </div>
      <Stage scene={scene} drawing={drawing} motion={motion} />
      <div class={isOver ? 'ticker card over' : 'ticker card'}>
        <p class="words clipped">
          <b role="status">{isOver && `${verdict(log)}. `}</b>
          {isOver ? reason && sentence(reason) : happening}
        </p>
        <p class="whereabouts">
          {paused && <b>Paused</b>}
          {growing && <span class="on-air">Live</span>}
          <span>{title}</span>
          <span>Turn {turn}</span>
        </p>
      </div>
    </>
  );
}

/** One match on the big screen. One that cannot be shown says why, and is passed over. */
export function Screening({ id, title, stakes, show }: Props & { id: string }): VNode {
  const { log, error } = useMatch(id);
  const isLost = !log && error instanceof FinalError;
  useEffect(() => {
    if (!isLost || show.paused) return;
    const timer = setTimeout(() => show.change({ spent: true }), restsMs.result);
    return () => clearTimeout(timer);
  }, [isLost, show.paused]);

  if (!log) {
    return (
      <section class="interlude card">
        <h2>{title}</h2>
        <p role="status">{error ? sentence(error.message) : 'Loading…'}</p>
      </section>
    );
  }
  return (
    <div class="screening">
      <Playing log={log} title={title} stakes={stakes} show={show} />
      <Stale error={error} />
    </div>
  );
}
