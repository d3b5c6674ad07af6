import type { Presentation } from './kit/board.ts';
import { volcanoes } from './volcanoes/index.ts';

const presentations: readonly Presentation[] = [
  { rules: volcanoes, loadDrawing: async () => (await import('./volcanoes/board/drawing.ts')).drawing },
];

/** A game that is not listed here goes by its id, and has no board. */
export function presentationOf(id: string): Presentation {
  return presentations.find(({ rules }) => rules.id === id) ?? { rules: { id, title: id } };
}
