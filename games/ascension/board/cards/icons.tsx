import type { JSX } from 'preact';
import { type IconName, iconArt } from './icon-art.ts';
import './cards.css';

export type { IconName };

/** An icon for use inside an SVG, from -1 to 1. Those of kinds, roles and events take the colour of the text. */
export function IconShape({ of }: { of: IconName }): JSX.Element {
  const art = iconArt[of];
  if ('silhouette' in art) {
    return (
      <g transform={`scale(${(art.scale ?? 1) / 10})`}>
        <path d={art.silhouette} fill="currentColor" stroke="none" />
      </g>
    );
  }
  return (
    <g transform="scale(.1)" stroke="#2a1a1c" stroke-linejoin="round" stroke-linecap="round">
      {art.fills.map(([colour, path]) => (
        <path key={path} d={path} fill={colour} stroke-width="2.2" paint-order="stroke" />
      ))}
      {art.lines && <path d={art.lines} fill="none" stroke-width="1.4" stroke-opacity=".55" />}
    </g>
  );
}

/** An icon in a line of text, 1em high. It is decoration: say what it means in text or in a label. */
export function Icon({ of }: { of: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="-1 -1 2 2" aria-hidden="true">
      <IconShape of={of} />
    </svg>
  );
}
