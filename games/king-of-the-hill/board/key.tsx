import type { ComponentChildren, VNode } from 'preact';
import { Legend, type LegendEntry } from '../../kit/board/legend.tsx';
import type { Settings } from '../schema.ts';
import { Arrow, Asset, Badge, Token } from './symbols.tsx';

/** `size` is how many of the plot's units the icon spans. */
function entry(label: string, size: number, art: ComponentChildren): LegendEntry {
  return { label, icon: <g transform={`scale(${2 / size})`}>{art}</g> };
}

function swatch(label: string, kind: string): LegendEntry {
  return entry(label, 22, <rect class={kind} x="-10" y="-9" width="20" height="18" />);
}

function entriesFor(settings: Settings): (LegendEntry | false)[] {
  const guards = settings.defence === 'guard';
  const trail = (
    <g class="trail move seat-0">
      <path d="M-8 5Q0-5 10-3" />
      <circle cx="-8" cy="5" r="2.5" />
    </g>
  );
  return [
    entry('Asset', 33, <Asset id="BX" />),
    entry('Has its shot', 21, <Token id="B1" />),
    entry('Shot spent', 21, <Token id="B1" state="spent" />),
    entry('Fuel left', 24, <Token id="B1" tank={0.65} />),
    entry('Destroyed', 26, <Token id="B1" state="lost" />),
    entry('Move', 22, trail),
    entry('Shot', 28, <Arrow type="shot" />),
    entry('Collision', 28, <Arrow type="collision" />),
    entry('Miss', 28, <Arrow type="shot" miss />),
    entry('Aimed at', 22, <path class="aim" d="M-10 0h20" />),
    guards && entry('Guard', 17, <Badge state="posted" />),
    guards && entry('Guard took it', 17, <Badge state="turned" />),
    guards && entry('Guard failed', 17, <Badge state="failed" />),
    !guards && entry('Intercept', 17, <Badge state="intercepted" />),
    swatch(`Marker +${settings.markerPoints}`, 'top seat-0'),
    settings.adjacentPoints > 0 && swatch(`Beside +${settings.adjacentPoints}`, 'slope seat-0'),
    entry(
      'Same sector',
      22,
      <>
        <path class="tie edge" d="M-3 0h6" stroke-width="16" />
        <path class="tie" d="M-3 0h6" stroke-width="13" />
      </>,
    ),
    settings.debrisFields && swatch(`Debris ${settings.debrisOdds}%`, 'field'),
    settings.debrisFields &&
      settings.adjacentDebrisOdds > 0 &&
      swatch(`Fringe ${settings.adjacentDebrisOdds}%`, 'fringe'),
  ];
}

/** The symbols that can appear under these settings. */
export function Key({ settings }: { settings: Settings }): VNode {
  return <Legend entries={entriesFor(settings).filter((one) => one !== false)} />;
}
