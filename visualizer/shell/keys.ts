import { useLayoutEffect, useRef } from 'preact/hooks';

/** Whether the focused element needs this key for itself. A slider does not: the page handles its keys, once. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return key !== '?';
  if (target.matches('textarea, input:not([type="range"])')) return true;
  if (key === ' ') return target.matches('button, summary, select');
  if (target.matches('select') && /^\w$/.test(key)) return true;
  const scrolls = getComputedStyle(target).overflowY === 'auto' && target.scrollHeight > target.clientHeight;
  return (key === 'ArrowUp' || key === 'ArrowDown') && (scrolls || target.matches('select'));
}

/** Listens on the whole page. `actionFor` gives what a key does, or undefined to leave it to the browser. */
export function useKey(actionFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  const latest = useRef(actionFor);
  latest.current = actionFor;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // AltGr, which some keyboards need for brackets, arrives as Ctrl and Alt.
      const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      const action = event.defaultPrevented || isChord || isTaken(event) ? undefined : latest.current(event);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** For `onMouseDown`. A click then leaves the focus where it was, so that Space goes on meaning play. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
