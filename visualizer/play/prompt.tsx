import type { ComponentChildren, VNode } from 'preact';
import type { Gesture } from '../../games/kit/board.ts';
import { printableLine } from '../../protocol/text.ts';
import { sentence } from '../wording.ts';
import type { Input } from './input.ts';
import { useSinglePresses } from './single-presses.ts';

interface Props {
  text: string;
  problem: string | undefined;
  /** The id of the `turn` being answered, if there is one. */
  asked: number | undefined;
  gestures: readonly Gesture[];
  input: Input;
  children?: ComponentChildren;
}

/** Says what the person is to do, with a button for each thing that is not a click on the board. */
export function Prompt({ text, problem, asked, gestures, input, children }: Props): VNode {
  const singlePresses = useSinglePresses();
  // While places are still lit, a button is one choice among them.
  const isOnlyWay = input.ready.length === 1 && !input.cues.some(({ kind }) => kind === 'open');
  const offer = (gesture: Gesture, index: number): VNode => (
    <button
      key={`${gesture.clicks.length} ${index}`}
      type="button"
      class={gesture.clicks.length === 0 ? 'apart' : isOnlyWay ? 'primary' : undefined}
      onClick={() => input.play(gesture)}
    >
      {printableLine(gesture.label)}
    </button>
  );
  return (
    <section
      class={asked === undefined ? 'prompt card' : 'prompt card asked'}
      aria-label="Your move"
      data-asked={asked}
    >
      <p role="status">
        {problem !== undefined && <span class="rejected">{sentence(printableLine(problem))} </span>}
        {printableLine(text)}
      </p>
      <div class="offers" {...singlePresses}>
        {input.ready.map(offer)}
        {input.clicked.length > 0 && (
          <button type="button" onClick={input.cancel}>
            Cancel
          </button>
        )}
        {gestures.filter(({ clicks }) => clicks.length === 0).map(offer)}
        {children}
      </div>
    </section>
  );
}
