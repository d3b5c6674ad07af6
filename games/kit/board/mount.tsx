import { type FunctionComponent, render } from 'preact';
import type { Drawing, Scene } from '../board.ts';

/** A drawing from a Preact component, which is rendered anew for each frame of an animation. */
export function drawingOf<View, Event>(
  Picture: FunctionComponent<Scene<View, Event>>,
  durationMs: Drawing<View, Event>['durationMs'],
): Drawing<View, Event> {
  return {
    durationMs,
    mount(element) {
      let root: HTMLElement | undefined;
      function destroy(): void {
        if (root) render(null, root);
        root?.remove();
        root = undefined;
      }
      return {
        destroy,
        draw(scene) {
          root ??= element.appendChild(document.createElement('div'));
          root.style.display = 'contents';
          try {
            render(<Picture {...scene} />, root);
          } catch (error) {
            // A render that stopped half way cannot be built on, so the next scene starts afresh.
            destroy();
            throw error;
          }
        },
      };
    },
  };
}
