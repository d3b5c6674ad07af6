import { render } from 'preact';
import type { Board } from '../../../games/kit/board.ts';
import type { Place } from '../../../protocol/notes.ts';
import { placesOf, type SeatMarking } from '../notes/turn-notes.ts';
import { finderOf } from './finder.ts';
import { Labels } from './lettering.tsx';
import { Arrows, Highlights } from './shapes.tsx';
import './marks.css';

/** Up to this many marks follow each frame of an animation. More are drawn at its start and its end. */
const fewMarks = 120;

export interface Marking {
  /** Every mark of the turn. */
  all: readonly SeatMarking[];
  /** Those to draw. */
  shown: readonly SeatMarking[];
  /** Told, whenever the board is at rest, which places of `all` it does not have. */
  onMissing(places: ReadonlySet<Place>): void;
}

/** Draws bots' marks on a sheet that lies over a board, and keeps them on their places. */
export class Overlay {
  readonly #sheet: Element;
  readonly #root: Element;
  readonly #resizes = new ResizeObserver(() => this.repaint());
  readonly #listening = new AbortController();
  #board: Board | undefined;
  #atRest = true;
  #marking: Marking | undefined;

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
  follow(board: Board | undefined, progress: number, marking: Marking): void {
    const isNew = board !== this.#board || marking !== this.#marking;
    this.#board = board;
    this.#atRest = progress >= 1;
    this.#marking = marking;
    if (isNew || this.#atRest || marking.shown.length <= fewMarks) this.repaint();
  }

  /** Changes the marks, on a board that has not changed. */
  show(marking: Marking): void {
    if (marking === this.#marking) return;
    this.#marking = marking;
    this.repaint();
  }

  repaint(): void {
    if (!this.#board || !this.#marking?.all.length) {
      render(null, this.#sheet);
      return;
    }
    const { all, shown, onMissing } = this.#marking;
    const find = finderOf(this.#board, this.#root, this.#sheet);
    render(
      <svg aria-hidden="true">
        <Highlights marks={shown} find={find} />
        <Arrows marks={shown} find={find} />
        <Labels marks={shown} find={find} />
      </svg>,
      this.#sheet,
    );
    if (this.#atRest) onMissing(new Set(all.flatMap(placesOf).filter((place) => find(place).length === 0)));
  }

  destroy(): void {
    this.#resizes.disconnect();
    this.#listening.abort();
    this.#board = undefined;
    this.repaint();
  }
}
