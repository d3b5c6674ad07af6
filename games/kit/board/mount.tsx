import { type FunctionComponent, render } from 'preact';
import type { Place } from '../../../protocol/notes.ts';
import type { Drawing, Scene, Spot } from '../board.ts';

/** A drawing from a Preact component, which is rendered anew for each frame of an animation. */
export function drawingOf<View, Event>(
  Picture: FunctionComponent<Scene<View, Event>>,
  durationMs: Drawing<View, Event>['durationMs'],
  locate?: (place: Place, scene: Scene<View, Event>, root: Element) => Spot[],
): Pick<Drawing<View, Event>, 'mount' | 'durationMs'> {
  return {
    durationMs,
    mount(element) {
      let root: HTMLElement | undefined;
      let shown: Scene<View, Event> | undefined;
      function destroy(): void {
        if (root) render(null, root);
        root?.remove();
        root = undefined;
      }
      return {
        destroy,
        locate: (place) => (root && shown && locate?.(place, shown, root)) ?? [],
        draw(scene) {
          shown = scene;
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
