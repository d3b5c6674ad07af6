import { render } from 'preact';
import type { Board, Point } from '../../../games/kit/board.ts';
import type { Place } from '../../../protocol/notes.ts';
import { Cues } from './cues.tsx';
import { finderOf } from './finder.ts';
import { Labels } from './lettering.tsx';
import { type Cue, type Marking, placesOf } from './marking.ts';
import { type Hit, pick } from './picking.ts';
import { Arrows, Highlights } from './shapes.tsx';
import './marks.css';

/** Up to this many marks follow each frame of an animation. More are drawn at its start and its end. */
const fewMarks = 120;

/** All that lies over a board. */
export interface Overlaid {
  marking?: Marking | undefined;
  cues: readonly Cue[];
}

/** Draws bots' marks and the page's cues on a sheet that lies over a board, and keeps them on their places. */
export class Overlay {
  readonly #sheet: Element;
  readonly #root: Element;
  readonly #resizes = new ResizeObserver(() => this.repaint());
  readonly #listening = new AbortController();
  #board: Board | undefined;
  #atRest = true;
  #overlaid: Overlaid = { cues: [] };

  /** `root` is the element that the board is mounted in. */
  constructor(sheet: Element, root: Element) {
    this.#sheet = sheet;
    this.#root = root;
    const { signal } = this.#listening;
    this.#resizes.observe(root);
    root.addEventListener('scroll', () => this.repaint(), { capture: true, passive: true, signal });
    document.fonts.addEventListener('loadingdone', () => this.repaint(), { signal });
  }

  /** Call it after each frame that a board draws, and with undefined when it cannot draw. */
  follow(board: Board | undefined, progress: number, overlaid: Overlaid): void {
    const isNew = board !== this.#board || overlaid !== this.#overlaid;
    this.#board = board;
    this.#atRest = progress >= 1;
    this.#overlaid = overlaid;
    const count = (overlaid.marking?.shown.length ?? 0) + overlaid.cues.length;
    if (isNew || this.#atRest || count <= fewMarks) this.repaint();
  }

  /** Changes what is drawn, on a board that has not changed. */
  show(overlaid: Overlaid): void {
    if (overlaid === this.#overlaid) return;
    this.#overlaid = overlaid;
    this.repaint();
  }

  /** Which of these places is at a point of the window, or within `slack` pixels of it. */
  pick(places: readonly Place[], { x, y }: Point, slack = 0): Hit | undefined {
    if (!this.#board) return undefined;
    const corner = this.#sheet.getBoundingClientRect();
    return pick(places, finderOf(this.#board, this.#root, this.#sheet), { x: x - corner.x, y: y - corner.y }, slack);
  }

  repaint(): void {
    const { marking, cues } = this.#overlaid;
    const { all = [], shown = [], onMissing } = marking ?? {};
    if (!this.#board || all.length + cues.length === 0) {
      render(null, this.#sheet);
      return;
    }
    const find = finderOf(this.#board, this.#root, this.#sheet);
    render(
      <svg aria-hidden="true">
        <Highlights marks={shown} find={find} />
        <Cues cues={cues} find={find} />
        <Arrows marks={shown} find={find} />
        <Labels marks={shown} find={find} />
      </svg>,
      this.#sheet,
    );
    if (this.#atRest) onMissing?.(new Set(all.flatMap(placesOf).filter((place) => find(place).length === 0)));
  }

  destroy(): void {
    this.#resizes.disconnect();
    this.#listening.abort();
    this.#board = undefined;
    this.repaint();
  }
}
