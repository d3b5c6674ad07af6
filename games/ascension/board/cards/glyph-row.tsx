import type { JSX } from 'preact';
import { type Glyph, phrasesOf } from './glyphs.ts';
import { Icon } from './icons.tsx';

function drawn({ tone, marks }: Glyph, place: number): JSX.Element {
  return (
    <span key={place} class={`glyph glyph-${tone}`}>
      {marks.map((mark, index) => (typeof mark === 'string' ? mark : <Icon key={index} of={mark.icon} />))}
    </span>
  );
}

/** Glyphs that wrap like words. They repeat what a face says in full, so a screen reader skips them. */
export function GlyphRow({ glyphs }: { glyphs: readonly Glyph[] }): JSX.Element {
  return (
    <span class="glyphs" aria-hidden="true">
      {phrasesOf(glyphs).map((phrase, place) => (
        <span key={place} class="glyph-phrase">
          {phrase.map(drawn)}
        </span>
      ))}
    </span>
  );
}
