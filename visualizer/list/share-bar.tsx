import type { VNode } from 'preact';
import './share-bar.css';

export interface Share {
  /** Completes "3 …". */
  label: string;
  count: number;
  colour: string;
}

/** A part narrower than this has no room for its figure. */
const labelledShare = 0.14;

/** How some matches fell out, as parts of one bar. */
export function ShareBar({ shares }: { shares: readonly Share[] }): VNode | null {
  const total = shares.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return null;
  const percent = (count: number): string => `${Math.round((100 * count) / total)}%`;
  const words = shares.map(({ label, count }) => `${count} ${label} (${percent(count)})`).join(', ');
  return (
    <div class="share-bar" role="img" aria-label={words} title={words}>
      {shares
        .filter(({ count }) => count > 0)
        .map(({ label, count, colour }) => (
          <span key={label} style={{ flexGrow: count, '--share': colour }}>
            {count / total >= labelledShare && percent(count)}
          </span>
        ))}
    </div>
  );
}
