import type { ComponentChildren, JSX } from 'preact';
import type { Content } from '../../content-schema.ts';

/** The attributes that make an element, HTML or SVG, show the face of this name. */
export function readable(name: string): { 'data-read': string; tabindex: number } {
  return { 'data-read': name, tabindex: 0 };
}

export function Reader({ children }: { content: Content; children: ComponentChildren }): JSX.Element {
  return <>{children}</>;
}
