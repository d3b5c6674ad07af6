import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Content } from '../content-schema.ts';
import { readable } from './cards/reader.tsx';
import { Tile } from './cards/tile.tsx';

interface Props {
  content: Content;
  /** With null the card lies face down. */
  name: string | null;
  /** Classes, such as `fresh` for a card that came in this turn. */
  look?: string;
  spot?: string;
  children?: ComponentChildren;
}

/** An action card or an event on the table, at the size that its place gives it. */
export function Chip({ content, name, look = '', spot, children }: Props): VNode {
  const tile = useMemo(() => name !== null && <Tile content={content} name={name} />, [content, name]);
  const reading = name === null ? { role: 'img' as const, 'aria-label': 'A card, face down' } : readable(name);
  return (
    <div class={`chip ${name === null ? 'back' : ''} ${look}`} data-spot={spot} {...reading}>
      {tile || 'hidden'}
      {children}
    </div>
  );
}
