import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Browsers count the clicks of a mouse, but not always taps. */
const doubleTapMs = 450;

/**
 * Handlers for the prompt's buttons, which drop the second half of a double click or tap. By then another button, or the
 * next turn's, may be in the same spot.
 */
export function useSinglePresses(): JSX.IntrinsicElements['div'] {
  const press = useRef({ at: -Infinity, isRepeat: false });
  useEffect(() => {
    // A press on the board in between makes the next one a new choice.
    function forget({ target }: Event): void {
      if (!(target as Element).closest('.prompt')) press.current.at = -Infinity;
    }
    addEventListener('pointerdown', forget);
    return () => removeEventListener('pointerdown', forget);
  }, []);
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
