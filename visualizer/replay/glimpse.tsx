import type { VNode } from 'preact';
import type { Scene } from '../../games/kit/board.ts';
import type { Frame } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import { type Subject, turnInBrief } from '../narration.ts';
import type { LoadedDrawing } from '../stage/drawing.ts';
import { detailsOf } from '../stage/place-details.tsx';
import type { Focus } from './panel.tsx';

interface Props {
  rules: Subject['rules'];
  drawing: LoadedDrawing;
  scene: Scene | Error;
  frame: Frame | undefined;
  focus: Focus;
}

function gistOf({ rules, drawing, scene, frame, focus: { tab, place } }: Props): string {
  const isInspecting = tab === 'Inspect' && place !== undefined && !(scene instanceof Error);
  const details = isInspecting ? detailsOf(drawing, place, scene.view) : undefined;
  if (details) return [details.title, ...details.facts.map((fact) => fact.join(' '))].join(' · ');
  return turnInBrief(rules, frame);
}

/** On a phone the panel is far below the board. This line of it stays in view, and leads there. */
export function Glimpse(props: Props): VNode {
  // Drawn by CSS, so that the page's text has each event once.
  const gist = `↓ ${printableLine(gistOf(props))}`;
  return (
    <button
      type="button"
      class="glimpse clipped"
      title="Read on below the board"
      data-gist={gist}
      onClick={() => document.querySelector('.panel')?.scrollIntoView()}
    />
  );
}
