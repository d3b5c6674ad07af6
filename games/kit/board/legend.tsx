import type { ComponentChildren, VNode } from 'preact';
import './legend.css';

export interface LegendEntry {
  label: string;
  /** SVG, from -1 to 1. */
  icon: ComponentChildren;
}

/** What a board's symbols mean. Entries wrap in rows; a board may set the list out otherwise. */
export function Legend({ entries }: { entries: readonly LegendEntry[] }): VNode {
  return (
    <ul class="board-legend" aria-label="Legend">
      {entries.map(({ label, icon }) => (
        <li key={label}>
          <svg viewBox="-1 -1 2 2" aria-hidden="true">
            {icon}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
