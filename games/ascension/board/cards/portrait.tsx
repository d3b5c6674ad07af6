import type { JSX } from 'preact';
import type { Character } from '../../content-schema.ts';
import { paints } from './shield.tsx';

/** A square bust, whose size CSS sets. */
export function Portrait({ character }: { character: Character }): JSX.Element {
  return (
    <svg class="portrait" viewBox="-20 0 40 40" aria-hidden="true">
      <path d="M-20 0h40v40h-40z" fill="#d9ab45" />
      <path d="M-17 40q2-11 17-11t17 11z" fill={paints[character.arms.field]} />
      <ellipse cy="19" rx="8" ry="10" fill="#e8bd92" />
    </svg>
  );
}
