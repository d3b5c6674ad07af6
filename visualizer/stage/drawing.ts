import type { TObject } from '@sinclair/typebox';
import { useEffect, useState } from 'preact/hooks';
import type { Board, Drawing, Presentation } from '../../games/kit/board.ts';
import { outOfRange } from '../../games/kit/setting-ranges.ts';
import { isRecord } from '../../protocol/patch.ts';
import { messageOf } from '../../protocol/refusal.ts';

/** A game's drawing, the reason that it has none, or undefined while it loads. */
export type LoadedDrawing = Drawing | string | undefined;

/** An animation, on the clock of `performance.now`. */
export interface Motion {
  startedAt: number;
  ms: number;
}

/** A drawing whose board throws at a view with absurd settings, where it would have drawn a billion rings. */
function guarded(drawing: Drawing, schema: TObject): Drawing {
  function mount(element: HTMLElement, moved: () => void): Board {
    const board = drawing.mount(element, moved);
    const draw = board.draw.bind(board);
    board.draw = (scene) => {
      for (const view of [scene.previous, scene.view]) {
        const problem = isRecord(view) ? outOfRange(schema, view.settings) : undefined;
        if (problem !== undefined) throw new Error(problem);
      }
      draw(scene);
    };
    return board;
  }
  return { ...drawing, mount };
}

export function useDrawing({ rules, loadDrawing, loadSettingsSchema }: Presentation): LoadedDrawing {
  const [drawing, setDrawing] = useState<LoadedDrawing>(loadDrawing ? undefined : `${rules.title} has no board here`);
  useEffect(() => {
    if (!loadDrawing) return;
    Promise.all([loadDrawing(), loadSettingsSchema?.()]).then(
      ([loaded, schema]) => setDrawing(schema ? guarded(loaded, schema) : loaded),
      (error) => setDrawing(`The board did not load (${messageOf(error)})`),
    );
  }, [loadDrawing]);
  return drawing;
}

/** A game's code may be from another version than the view that it is given, so a throw only costs that one answer. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function durationOf(drawing: LoadedDrawing, events: readonly unknown[]): number {
  return (typeof drawing === 'object' && attempt(() => drawing.durationMs(events))) || 0;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
