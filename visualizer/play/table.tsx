import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Gesture, Presentation } from '../../games/kit/board.ts';
import type { StartMessage } from '../../protocol/messages.ts';
import { actionInWords } from '../narration.ts';
import { useKey } from '../shell/keys.ts';
import { attempt, useDrawing } from '../stage/drawing.ts';
import { PlaceDetails } from '../stage/place-details.tsx';
import { Stage } from '../stage/stage.tsx';
import { ActionList } from './action-list.tsx';
import { useCatchingUp } from './catching-up.ts';
import { withLeftovers } from './choices.ts';
import { useCuesInView } from './in-view.ts';
import { useInput } from './input.ts';
import { Outcome } from './outcome.tsx';
import { Prompt } from './prompt.tsx';
import type { SeatLink } from './seat.ts';
import { Seats } from './seats.tsx';
import { Story } from './story.tsx';
import './table.css';

function Resign({ isCutOff, onResign }: { isCutOff: boolean; onResign(): void }): VNode {
  const [isSure, setSure] = useState(false);
  return (
    <div class="resign">
      {isSure && (
        <button type="button" class="sure" disabled={isCutOff} onClick={onResign}>
          Yes, resign
        </button>
      )}
      <button type="button" disabled={isCutOff} onClick={() => setSure(!isSure)}>
        {isSure ? 'Play on' : 'Resign'}
      </button>
    </div>
  );
}

const noActions: readonly unknown[] = [];

interface Props {
  link: SeatLink;
  start: StartMessage;
  presentation: Presentation;
}

/** A match, from a person's seat. */
export function Table({ link, start, presentation }: Props): VNode {
  const { rules } = presentation;
  const { moments, end, problem } = link.sitting;
  const drawing = useDrawing(presentation);
  const board = typeof drawing === 'object' ? drawing : undefined;
  const { scene, motion, shown, isBehind, skip } = useCatchingUp(moments, drawing);
  const ask = isBehind || drawing === undefined ? undefined : link.sitting.ask;
  const view = scene?.view;
  const inWords = (action: unknown): string => actionInWords(rules, action, start.seat);

  const gestures = useMemo((): Gesture[] => {
    const own = ask && attempt(() => board?.gestures?.(ask.legal, view, start.seat));
    return ask ? withLeftovers(own ?? [], ask.legal, inWords) : [];
  }, [ask, board, view]);
  const input = useInput(gestures, (actions) => link.act(actions));
  useCuesInView(input.cues);
  useKey(({ key }) => (key === 'Escape' && !isBehind ? input.cancel : key === ' ' && isBehind ? skip : undefined));

  function promptText(): string {
    if (link.state === 'lost') return 'The server is out of reach. Rejoining as soon as it is back…';
    if (!ask) return isBehind || drawing === undefined ? 'Playing out…' : 'Waiting for the others…';
    if (input.certain) return 'Press the button to play it, or choose another place.';
    const own = attempt(() => board?.prompt?.(view, start.seat, input.clicked));
    return own ?? (input.cues.some(({ kind }) => kind === 'open') ? 'Click a highlighted place.' : 'Choose an action.');
  }

  return (
    <main class="at-table">
      {scene ? (
        <Stage
          drawing={drawing}
          scene={scene}
          motion={motion}
          cues={input.cues}
          onClick={isBehind ? skip : input.click}
        />
      ) : (
        <p class="loading stage card">Dealing…</p>
      )}
      {end && !isBehind ? (
        <Outcome end={end} onAgain={() => link.leave()} />
      ) : (
        <Prompt text={promptText()} problem={problem} asked={ask?.id} gestures={gestures} input={input}>
          {isBehind && (
            <button type="button" onClick={skip}>
              Skip
            </button>
          )}
        </Prompt>
      )}
      <div class="side card">
        <Seats rules={rules} start={start} dueAt={link.sitting.ask?.dueAt} />
        {input.inspected !== undefined && <PlaceDetails drawing={drawing} place={input.inspected} view={view} />}
        <Story rules={rules} moments={moments} shown={shown} />
        {!end && (
          <>
            <ActionList
              legal={ask?.legal ?? noActions}
              inWords={inWords}
              open={drawing !== undefined && !board?.gestures}
              act={(actions) => input.play({ clicks: [], label: '', actions })}
            />
            <Resign isCutOff={link.state === 'lost'} onResign={() => link.resign()} />
          </>
        )}
      </div>
    </main>
  );
}
