import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Frame } from '../../protocol/gamelog.ts';
import { headline, narrate, type Subject } from '../narration.ts';
import { TurnLink } from './turn-link.tsx';

/** Three blocks of this many turns are listed around the current one, so a long match costs no more than a short. */
const block = 60;

function Row({ rules, frame }: Pick<Subject, 'rules'> & { frame: Frame }): VNode {
  const { text, importance } = headline(narrate(rules, frame));
  return (
    <>
      <span class="number muted">{frame.turn}</span>
      {[...new Set([...frame.steps, ...frame.reports].map(({ seat }) => seat))].map((seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
      <span class={importance > 0 ? 'clipped' : 'clipped muted'}>{text}</span>
      {frame.reports.some(({ rejected }) => rejected?.length) && <span class="rejected">rejected</span>}
    </>
  );
}

/** A line for each turn. Tab stops at just one, since the slider reaches them all. */
export function TurnList({ log, rules, turn, seek }: Subject & { turn: number; seek(turn: number): void }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const skipped = Math.max(0, Math.floor(turn / block) - 1) * block;
  const rows = useMemo(
    () =>
      log.frames
        .slice(skipped, skipped + 3 * block)
        .map((frame) => <Row key={frame.turn} rules={rules} frame={frame} />),
    [log, rules, skipped],
  );

  // Not scrollIntoView, which on a phone would scroll the board off the screen.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!box) return;
    const top = (row?.offsetTop ?? 0) - box.scrollTop;
    if (top < 0 || top + (row?.offsetHeight ?? 0) > box.clientHeight) box.scrollTop += top - box.clientHeight / 3;
  }, [turn]);

  return (
    <ol class="turn-list" aria-label="History" ref={list}>
      {rows.map((row, index) => (
        <li key={skipped + index} aria-current={skipped + index + 1 === turn}>
          <TurnLink
            turn={skipped + index + 1}
            seek={seek}
            tabIndex={skipped + index + 1 === Math.max(1, turn) ? 0 : -1}
          >
            {row}
          </TurnLink>
        </li>
      ))}
    </ol>
  );
}
