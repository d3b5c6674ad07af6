import type { JSX } from 'preact';
import type { Content } from '../../content-schema.ts';
import { Icon } from './icons.tsx';

export function Tile({ content, name }: { content: Content; name: string }): JSX.Element {
  return (
    <div class="tile" style="width:100%;height:100%;overflow:hidden;font-size:10px;background:#f6ecd2;color:#2a1a1c">
      <Icon of={content.cards[name]?.kind ?? 'event'} /> {name}
    </div>
  );
}
