import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** Browsers count the clicks of a mouse, but not always taps. */
const doubleTapMs = 450;

/**
 * Handlers for a row of buttons, which drop the second half of a double click or tap. By then another button, or the
 * next turn's, may be in the same spot.
 */
export function useSinglePresses(): JSX.IntrinsicElements['div'] {
  const press = useRef({ at: -Infinity, isRepeat: false });
  return {
    onPointerDownCapture({ pointerType, timeStamp }) {
      const isRepeat = pointerType === 'touch' && timeStamp - press.current.at < doubleTapMs;
      press.current = { at: timeStamp, isRepeat };
    },
    onClickCapture(event) {
      if (event.detail > 1 || (event.detail === 1 && press.current.isRepeat)) event.stopPropagation();
    },
  };
}
