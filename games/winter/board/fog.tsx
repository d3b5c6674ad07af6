import type { VNode } from 'preact';
import { terrainAt } from '../contents.ts';
import { canSee } from '../fog.ts';
import type { View } from '../schema.ts';
import { areaOf, borderOf, everyTile } from './geometry.ts';

/** Whether this is the referee's view of a match in fog, which alone has both seats' scores. */
function seesThroughFog({ settings, food }: View): boolean {
  return settings.fogOfWar && !food.includes(null);
}

/** Why a spectator's map is empty. */
export function FogNote({ view }: { view: View }): VNode | null {
  if (view.food.some((food) => food !== null)) return null;
  return (
    <p class="note">Fog of war: spectators see nothing until the match is over. Then the replay shows everything.</p>
  );
}

/** For the referee, the edge of each seat's sight and a shade over what neither sees. For anyone else, thick fog. */
export function Fog({ view }: { view: View }): VNode {
  if (!seesThroughFog(view)) {
    return (
      <g>
        <pattern id="winter-fog" width="120" height="60" patternUnits="userSpaceOnUse">
          <rect class="fog" width="120" height="60" />
          <path class="wisps" d="M8 14h44M24 21h40M70 42h40M60 49h30" />
        </pattern>
        <path fill="url(#winter-fog)" d={areaOf(everyTile.filter((tile) => terrainAt(view, tile) === 'fog'))} />
      </g>
    );
  }
  return (
    <g>
      <path
        class="unwatched"
        d={areaOf(everyTile.filter((tile) => !canSee(view, 0, tile) && !canSee(view, 1, tile)))}
      />
      {[0, 1].map((seat) => (
        <path key={seat} class={`sight seat-${seat}`} d={borderOf((tile) => canSee(view, seat, tile))} />
      ))}
    </g>
  );
}
