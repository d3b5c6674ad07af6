import { useEffect } from 'preact/hooks';
import { prefersStillness } from '../stage/drawing.ts';
import type { Cue } from '../stage/marks/marking.ts';

/** A board may be taller than a phone. When none of the lit places is on the screen, this scrolls to one. */
export function useCuesInView(cues: readonly Cue[]): void {
  const lit = JSON.stringify(cues.flatMap(({ kind, place }) => (kind === 'open' ? [place] : [])));
  useEffect(() => {
    const middles = [...document.querySelectorAll('.cue.open circle')].map((dot) => dot.getBoundingClientRect().y);
    const floor = Math.min(innerHeight, document.querySelector('.prompt')?.getBoundingClientRect().top ?? Infinity);
    const [first] = middles;
    if (first === undefined || middles.some((y) => y > 0 && y < floor)) return;
    scrollBy({ top: first - floor / 2, behavior: prefersStillness() ? 'instant' : 'smooth' });
  }, [lit]);
}
