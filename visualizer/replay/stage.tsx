import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board, Drawing, Presentation } from '../../games/kit/board.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { shorten } from '../../protocol/text.ts';
import { type Marking, Overlay } from './marks/overlay.tsx';
import type { Playback } from './playback.ts';
import type { Timeline } from './timeline.ts';

/** A game's drawing, the reason that it has none, or undefined while it loads. */
export type LoadedDrawing = Drawing | string | undefined;

const longestJson = 100_000;

export function useDrawing({ rules, loadDrawing }: Presentation): LoadedDrawing {
  const [drawing, setDrawing] = useState<LoadedDrawing>(loadDrawing ? undefined : `${rules.title} has no board here`);
  useEffect(() => {
    loadDrawing?.().then(setDrawing, (error) => setDrawing(`The board did not load (${messageOf(error)})`));
  }, [loadDrawing]);
  return drawing;
}

function ViewAsJson({ timeline, turn, why }: { timeline: Timeline; turn: number; why: string }): VNode {
  try {
    const json = JSON.stringify(timeline.viewAt(turn), null, 2);
    return (
      <div class="as-json">
        <p class="muted">{why}, so this is the view as JSON.</p>
        <pre>{shorten(json, longestJson)}</pre>
      </div>
    );
  } catch (error) {
    return <p role="alert">The gamelog is damaged before this point: {messageOf(error)}.</p>;
  }
}

interface Props {
  timeline: Timeline;
  drawing: LoadedDrawing;
  turn: number;
  motion: Playback['motion'];
  marking: Marking;
}

/** Runs a game's board, and the marks over it. Animation goes straight to them, so the page renders once a turn. */
export function Stage({ timeline, drawing, turn, motion, marking }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Board | undefined>(undefined);
  const sheet = useRef<HTMLDivElement>(null);
  const overlay = useRef<Overlay | undefined>(undefined);
  const latestMarking = useRef(marking);
  latestMarking.current = marking;
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const why = typeof drawing === 'string' ? drawing : failure;

  useLayoutEffect(() => {
    if (sheet.current && element.current) overlay.current = new Overlay(sheet.current, element.current);
    return () => overlay.current?.destroy();
  }, []);

  useLayoutEffect(
    () => () => {
      board.current?.destroy();
      board.current = undefined;
    },
    [drawing],
  );

  useLayoutEffect(() => {
    const moving = motion && motion.ms > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    let scene: ReturnType<Timeline['sceneAt']> | undefined;
    let request = 0;

    function draw(): void {
      if (typeof drawing !== 'object' || !element.current) return;
      const progress = moving ? Math.min(1, (performance.now() - motion.startedAt) / motion.ms) : 1;
      try {
        scene ??= timeline.sceneAt(turn);
        board.current ??= drawing.mount(element.current, () => overlay.current?.repaint());
        board.current.draw({ ...scene, progress });
        overlay.current?.follow(board.current, progress, latestMarking.current);
        setFailure(undefined);
        if (progress < 1) request = requestAnimationFrame(draw);
      } catch (error) {
        overlay.current?.follow(undefined, 1, latestMarking.current);
        setFailure(`The board cannot draw this position (${messageOf(error)})`);
      }
    }

    draw();
    return () => cancelAnimationFrame(request);
  }, [timeline, drawing, turn, motion]);

  useLayoutEffect(() => overlay.current?.show(marking), [marking]);

  return (
    <section class="stage card" aria-label="Board">
      <div class="board" ref={element} hidden={why !== undefined} />
      <div class="bot-marks" ref={sheet} />
      {why !== undefined && <ViewAsJson timeline={timeline} turn={turn} why={why} />}
    </section>
  );
}
