import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Content } from '../../content-schema.ts';
import { entryOf } from './entries.ts';
import { GlyphRow } from './glyph-row.tsx';
import { cardGlyphs, eventGlyphs, needGlyphs, priceGlyphs } from './glyphs.ts';
import { Icon } from './icons.tsx';
import './tile.css';

function tile(content: Content, name: string): JSX.Element {
  const { card, event } = entryOf(content, name);
  const kind = card?.kind ?? (event ? 'event' : 'card');
  const price = card ? priceGlyphs(card) : [];
  return (
    <div class={`tile kind-${kind}`}>
      <div class="tile-card">
        <div class="tile-head">
          <Icon of={kind} />
          <span class="tile-name" style={{ '--letters': name.length }}>
            {name}
          </span>
        </div>
        <div class="tile-body">
          <GlyphRow glyphs={card ? cardGlyphs(card) : event ? eventGlyphs(event) : []} />
        </div>
        {card && (
          <div class="tile-terms">
            {price.length > 0 ? <GlyphRow glyphs={price} /> : <span class="tile-free">free</span>}
            {card.requires.length > 0 && <GlyphRow glyphs={needGlyphs(card.requires)} />}
          </div>
        )}
      </div>
    </div>
  );
}

/** The small face of an action card or an event. It fills its box, which needs a definite size, and shows what fits. */
export function Tile({ content, name }: { content: Content; name: string }): JSX.Element {
  return useMemo(() => tile(content, name), [content, name]);
}
