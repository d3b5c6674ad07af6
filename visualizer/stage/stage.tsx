import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board, Scene } from '../../games/kit/board.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { type LoadedDrawing, type Motion, prefersStillness } from './drawing.ts';
import type { Cue, Marking } from './marks/marking.ts';
import { Overlay } from './marks/overlay.tsx';
import { type Click, placesIn, usePointer } from './pointer.ts';
import { StateInspector } from './state-inspector.tsx';
import './stage.css';

interface Props {
  drawing: LoadedDrawing;
  /** What to show, or why that cannot be worked out. The board is drawn again whenever this is another object. */
  scene: Scene | Error;
  motion?: Motion | undefined;
  marking?: Marking;
  cues?: readonly Cue[];
  onClick?(click: Click): void;
}

const noCues: readonly Cue[] = [];

/** Runs a game's board, and the marks over it. Animation goes straight to them, so the page renders once a turn. */
export function Stage({ drawing, scene, motion, marking, cues = noCues, onClick }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Board | undefined>(undefined);
  const sheet = useRef<HTMLDivElement>(null);
  const overlay = useRef<Overlay | undefined>(undefined);
  const overlaid = useMemo(() => ({ marking, cues }), [marking, cues]);
  const latest = useRef(overlaid);
  latest.current = overlaid;
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const why = typeof drawing === 'string' ? drawing : failure;
  const isDamaged = scene instanceof Error;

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
    const moving = motion && motion.ms > 0 && !prefersStillness();
    let request = 0;

    function draw(): void {
      if (typeof drawing !== 'object' || !element.current || scene instanceof Error) {
        overlay.current?.follow(undefined, 1, latest.current);
        return;
      }
      const progress = moving ? Math.min(1, (performance.now() - motion.startedAt) / motion.ms) : 1;
      try {
        board.current ??= drawing.mount(element.current, () => overlay.current?.repaint());
        // A board that was hidden has no size to measure.
        element.current.hidden = false;
        board.current.draw({ ...scene, progress });
        overlay.current?.follow(board.current, progress, latest.current);
        setFailure(undefined);
        if (progress < 1) request = requestAnimationFrame(draw);
      } catch (error) {
        element.current.hidden = true;
        overlay.current?.follow(undefined, 1, latest.current);
        setFailure(`The board cannot draw this position (${messageOf(error)})`);
      }
    }

    draw();
    return () => cancelAnimationFrame(request);
  }, [drawing, scene, motion]);

  useLayoutEffect(() => overlay.current?.show(overlaid), [overlaid]);

  const pointer = usePointer(
    overlay,
    cues,
    () => (isDamaged ? [] : placesIn(drawing, scene.view, element.current)),
    onClick,
  );

  return (
    <section class="stage card" aria-label="Board" aria-busy={drawing === undefined}>
      <div class="board" ref={element} hidden={why !== undefined || isDamaged} {...pointer} />
      <div class="bot-marks" ref={sheet} />
      {drawing === undefined && <p class="loading">Loading the board…</p>}
      {isDamaged && <p role="alert">The gamelog is damaged before this point: {scene.message}.</p>}
      {why !== undefined && !isDamaged && (
        <div class="boardless">
          <p class="muted">{why}, so this is its state.</p>
          <StateInspector label="State" value={scene.view} previous={scene.previous} />
        </div>
      )}
    </section>
  );
}
