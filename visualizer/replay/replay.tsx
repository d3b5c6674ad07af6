import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { presentationOf } from '../added-games.ts';
import { durationOf, useDrawing } from '../stage/drawing.ts';
import { Stage } from '../stage/stage.tsx';
import { turnInAddress, useTurnInAddress } from './address.ts';
import { Controls } from './controls.tsx';
import { Ending } from './ending.tsx';
import { useKeys } from './keys.ts';
import { useNotebook } from './notes/notebook.ts';
import { usePlayback } from './playback.ts';
import { Players } from './players.tsx';
import { Timeline } from './timeline.ts';
import { TurnDetails } from './turn-details.tsx';
import { TurnList } from './turn-list.tsx';
import './replay.css';
import './panel.css';

/** A whole replay. It asks the arena for nothing, and `log` may be replaced by a longer one at any time. */
export function Replay({ log }: { log: Gamelog }): VNode {
  const timeline = useMemo(() => new Timeline(log), [log]);
  const presentation = useMemo(() => presentationOf(log.game), [log.game]);
  const { rules } = presentation;
  const drawing = useDrawing(presentation);

  const durationMs = (turn: number): number => durationOf(drawing, timeline.eventsAt(turn));
  const reel = { last: timeline.last, growing: log.status === 'running', durationMs };
  const [playback, send] = usePlayback(reel, turnInAddress());
  const { turn } = playback;
  const seek = (to: number): void => send({ turn: to });
  const scene = useMemo(() => timeline.sceneAt(turn), [timeline, turn]);
  const notebook = useNotebook(log, turn);
  const hasNotes = useMemo(() => log.frames.some(({ reports }) => reports.some(({ notes }) => notes?.length)), [log]);
  useKeys(send);
  useTurnInAddress(turn);

  return (
    <main class="replay">
      <Ending log={log} rules={rules} seek={seek} />
      <Stage scene={scene} drawing={drawing} motion={playback.motion} marking={notebook.marking} />
      <Controls playback={playback} last={timeline.last} send={send} />
      <div class={hasNotes ? 'panel card noted' : 'panel card'}>
        <Players timeline={timeline} rules={rules} turn={turn} seek={seek} />
        <TurnDetails log={log} rules={rules} turn={turn} notebook={notebook} />
        <TurnList log={log} rules={rules} turn={turn} seek={seek} />
      </div>
    </main>
  );
}
