import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Presentation } from '../../games/kit/board.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { presentationOf } from '../added-games.ts';
import { useAddress } from '../query.ts';
import { hosted } from '../shell/hosted.ts';
import { keepFocus } from '../shell/keys.ts';
import { Pending } from '../shell/notice.tsx';
import { durationOf, useDrawing } from '../stage/drawing.ts';
import type { Cue } from '../stage/marks/marking.ts';
import { Stage } from '../stage/stage.tsx';
import { addressOf, turnInAddress } from './address.ts';
import { Chart } from './chart/chart.tsx';
import { Controls } from './controls.tsx';
import { CopyLink } from './copy-link.tsx';
import { Ending } from './ending.tsx';
import { Glimpse } from './glimpse.tsx';
import { useKeys } from './keys.ts';
import { landmarksOf } from './landmarks.ts';
import { useNotebook } from './notes/notebook.ts';
import { type Focus, Panel } from './panel.tsx';
import { usePlayback } from './playback.ts';
import { SeeAs, type Sight, useSight } from './see-as.tsx';
import { useTimeline } from './timeline.ts';
import './replay.css';

/** This near the latest turn of a match in play counts as live. */
const liveTurns = 5;

interface Props {
  log: Gamelog;
  /** Whether the page's address leads others to this match. That of a file does not. */
  linkable?: boolean;
}

interface SeenProps extends Props {
  presentation: Presentation;
  sight: Sight;
}

function SeenReplay({ log, linkable, presentation, sight }: SeenProps): VNode {
  const { rules } = presentation;
  const { viewers, viewer } = sight;
  const timeline = useTimeline(log);
  const drawing = useDrawing(presentation);

  const durationMs = (turn: number): number => durationOf(drawing, timeline.eventsAt(turn));
  const reel = { last: timeline.last, growing: log.status === 'running', durationMs };
  const [playback, send] = usePlayback(reel, turnInAddress());
  const turn = Math.min(playback.turn, timeline.last);
  const seek = (to: number): void => send({ turn: to });
  const scene = useMemo(() => timeline.sceneAt(turn), [log.firstView, log.frames[turn - 1]]);
  const landmarks = useMemo(() => landmarksOf({ log, rules }), [log, rules]);
  const notebook = useNotebook(log, turn);
  const [focus, setFocus] = useState<Focus>({ tab: 'Events' });
  const { place } = focus;
  const cues = useMemo((): Cue[] => (place === undefined ? [] : [{ place, kind: 'inspected' }]), [place]);

  useAddress(addressOf(turn, viewer));
  useKeys(send, {
    '[': () => seek(landmarks.findLast((mark) => mark.turn < turn)?.turn ?? 0),
    ']': () => seek(landmarks.find((mark) => mark.turn > turn)?.turn ?? timeline.last),
    v: () => sight.choose(viewers[viewers.indexOf(viewer) + 1] ?? 'referee'),
    Escape: () => setFocus({ tab: 'Events' }),
  });

  return (
    <main class="replay">
      <Ending log={log} rules={rules} shown={turn} seek={seek}>
        {linkable && hosted.contest && <hosted.contest.MatchOccasion match={log} />}
      </Ending>
      <Stage
        scene={scene}
        drawing={drawing}
        motion={playback.motion}
        marking={notebook.marking}
        cues={cues}
        onClick={(click) =>
          setFocus(click.place === undefined ? { tab: 'Events' } : { tab: 'Inspect', place: click.place })
        }
      />
      <Controls playback={playback} last={timeline.last} landmarks={landmarks} send={send}>
        <SeeAs log={log} rules={rules} sight={sight} />
        {linkable && <CopyLink address={() => addressOf(turn, viewer)} />}
        {log.status === 'running' && timeline.last - turn > liveTurns && (
          <button type="button" onMouseDown={keepFocus} onClick={() => send('last')}>
            Go live
          </button>
        )}
        <Glimpse {...{ rules, drawing, scene, focus }} frame={log.frames[turn - 1]} />
      </Controls>
      <Panel {...{ timeline, rules, drawing, turn, scene, notebook, focus, seek }} onFocus={setFocus} />
      <Chart timeline={timeline} rules={rules} turn={turn} seek={seek} />
      {sight.problem !== undefined && (
        <p class="stale" role="alert">
          {sight.problem}
        </p>
      )}
    </main>
  );
}

/** A whole replay. It asks the arena for nothing, and `log` may be replaced by a longer one at any time. */
export function Replay({ log, linkable }: Props): VNode {
  const presentation = useMemo(() => presentationOf(log.game), [log.game]);
  const sight = useSight(log, presentation);
  if (sight.seen) return <SeenReplay log={sight.seen} linkable={linkable} presentation={presentation} sight={sight} />;
  return (
    <main>
      <Pending what="this view" error={undefined} />
    </main>
  );
}
