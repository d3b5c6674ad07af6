import type { Rules } from '../../games/kit/game.ts';
import type { Mark, Notes } from '../../protocol/notes.ts';
import type { Root, SearchResult } from './search.ts';

const longestLine = 8;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** A search as notes: its figures, its choice in full strength, and up to `others` runners-up more faintly. */
export function notesOn(rules: Rules, { world, at }: Root, found: SearchResult, others: number): Notes {
  const { depth, nodes, value, line, choices } = found;
  const most = Math.max(1, ...choices.map(({ visits }) => visits));
  const marks = choices.slice(0, 1 + others).flatMap(({ action, visits }, place): Mark[] => {
    const weight = place === 0 ? 1 : rounded((0.5 * visits) / most);
    return weight > 0 ? (rules.marksOf?.(world, at.seat, action) ?? []).map((mark) => ({ ...mark, weight })) : [];
  });
  return { search: { depth, nodes, evaluation: rounded(value), line: line.slice(0, longestLine) }, marks };
}
