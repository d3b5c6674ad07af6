import type { JSX } from 'preact';
import type { Glyph } from './glyphs.ts';
import { Icon } from './icons.tsx';

/** Glyphs that wrap like words. They repeat what a face says in full, so a screen reader skips them. */
export function GlyphRow({ glyphs }: { glyphs: readonly Glyph[] }): JSX.Element {
  return (
    <span class="glyphs" aria-hidden="true">
      {glyphs.map(({ tone, marks }, place) => (
        <span key={place} class={`glyph glyph-${tone}`}>
          {marks.map((mark, index) => (typeof mark === 'string' ? mark : <Icon key={index} of={mark.icon} />))}
        </span>
      ))}
    </span>
  );
}
