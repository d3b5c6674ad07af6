import type { VNode } from 'preact';
import { ShareBar } from '../list/share-bar.tsx';

export type Counts = readonly [good: number, even: number, bad: number];
export type Words = readonly [good: string, even: string, bad: string];

export const wonDrawnLost: Words = ['Won', 'Drawn', 'Lost'];

const colours = ['var(--good)', 'var(--muted)', 'var(--bad)'];

export function ResultBar({ counts, words = wonDrawnLost }: { counts: Counts; words?: Words }): VNode {
  const shares = words.map((word, index) => {
    return { label: word.toLowerCase(), count: counts[index] ?? 0, colour: colours[index] ?? '' };
  });
  return <ShareBar shares={shares} />;
}

export function ResultHeads({ words = wonDrawnLost }: { words?: Words }): VNode {
  return (
    <>
      {words.map((word) => (
        <th key={word} class="count number">
          {word}
        </th>
      ))}
      <th class="share">Share</th>
    </>
  );
}

export function ResultCells({ counts, words }: { counts: Counts; words?: Words }): VNode {
  return (
    <>
      {counts.map((count, index) => (
        <td key={index} class={count > 0 ? 'count number' : 'count number muted'}>
          {count.toLocaleString('en')}
        </td>
      ))}
      <td class="share">
        <ResultBar counts={counts} words={words} />
      </td>
    </>
  );
}
