import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../games/kit/board.ts';
import type { Place } from '../../protocol/notes.ts';
import type { Subject } from '../narration.ts';
import { keepFocus } from '../shell/keys.ts';
import type { LoadedDrawing } from '../stage/drawing.ts';
import { StateInspector } from '../stage/state-inspector.tsx';
import { Inspection } from './inspection.tsx';
import type { Notebook } from './notes/notebook.ts';
import { Players } from './players.tsx';
import type { Timeline } from './timeline.ts';
import { TurnDetails } from './turn-details.tsx';
import { TurnList } from './turn-list.tsx';
import './panel.css';

const tabs = ['Events', 'Inspect', 'State'] as const;

/** What the panel is showing. The place stays chosen, and ringed, under any tab. */
export interface Focus {
  tab: (typeof tabs)[number];
  place?: Place | undefined;
}

interface Props {
  timeline: Timeline;
  rules: Subject['rules'];
  drawing: LoadedDrawing;
  turn: number;
  scene: Scene | Error;
  notebook: Notebook;
  focus: Focus;
  onFocus(focus: Focus): void;
  seek(turn: number): void;
}

/** All that is beside the board about the turn on it. */
export function Panel({ timeline, rules, drawing, turn, scene, notebook, focus, onFocus, seek }: Props): VNode {
  const { log } = timeline;
  const { view, previous } = scene instanceof Error ? { view: null, previous: null } : scene;
  const hasNotes = useMemo(() => log.frames.some(({ reports }) => reports.some(({ notes }) => notes?.length)), [log]);
  // Without a board, the stage is the state.
  const tab = typeof drawing === 'string' ? 'Events' : focus.tab;
  return (
    <div class={hasNotes ? 'panel card noted' : 'panel card'}>
      <Players timeline={timeline} rules={rules} turn={turn} seek={seek} />
      {typeof drawing !== 'string' && (
        <div class="tabs">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onMouseDown={keepFocus}
              onClick={() => onFocus({ ...focus, tab: name })}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {tab === 'Events' && (
        <>
          <TurnDetails log={log} rules={rules} turn={turn} notebook={notebook} />
          <TurnList log={log} rules={rules} turn={turn} seek={seek} />
        </>
      )}
      {tab === 'Inspect' && (
        <Inspection drawing={drawing} view={view} place={focus.place} onPick={(place) => onFocus({ tab, place })} />
      )}
      {tab === 'State' && <StateInspector label="Whole view" value={view} previous={previous} />}
    </div>
  );
}
