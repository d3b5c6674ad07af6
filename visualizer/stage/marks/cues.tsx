import type { VNode } from 'preact';
import { placeKey } from '../../../games/kit/board/places.ts';
import { listed } from './areas.ts';
import type { Cue } from './marking.ts';
import { ByPane, type Find, nested, type Paned } from './shapes.tsx';

/** With more open places than this, heavy rings would hide the board. */
const fewCues = 24;

export function Cues({ cues, find }: { cues: readonly Cue[]; find: Find }): VNode {
  const isCrowded = cues.length > fewCues;
  const shapes = cues.flatMap(({ place, kind, colour }) =>
    find(place).map((area): Paned => {
      const isLight = isCrowded && kind === 'open' && !colour;
      const points = kind === 'open' ? nested(area, 0.6) : listed(...area.outline);
      return [
        area.pane,
        <g
          class={`cue ${kind} ${isLight ? 'light' : ''}`}
          data-cue={placeKey(place)}
          style={colour && { color: `var(--mark-${colour})` }}
        >
          <polygon class="edge" points={points} />
          <polygon points={points} />
          <circle cx={area.middle.x} cy={area.middle.y} r={0.5} />
        </g>,
      ];
    }),
  );
  return <ByPane shapes={shapes} />;
}
