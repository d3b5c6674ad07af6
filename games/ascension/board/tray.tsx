import type { VNode } from 'preact';
import type { View } from '../schema.ts';
import { Chip } from './chip.tsx';
import './tray.css';

/** One of each discarded card. It takes the map's place while a seat chooses among them. */
export function Tray({ view: { content, discards } }: { view: View }): VNode {
  const names = [...new Set(discards)].sort();
  return (
    <section class="tray" aria-label="The discards" data-spot="tray">
      <h2 class="caption">The discards</h2>
      <div class="spread" style={{ '--across': Math.max(5, Math.ceil(Math.sqrt(names.length))) }}>
        {names.map((name) => (
          <Chip key={name} content={content} name={name} />
        ))}
      </div>
    </section>
  );
}
