import type { Board, Drawing } from '../../kit/board.ts';
import type { Action, Event, View } from '../schema.ts';
import { input } from './input.ts';
import { mountMap } from './map/map.ts';
import { durationMs, type Picture, pictureOf } from './picture.ts';
import { tileAt } from './places.ts';
import type { Projection } from './projection.ts';
import './drawing.css';

function mount(element: HTMLElement, moved: () => void): Board<View, Event> {
  const root = element.appendChild(document.createElement('div'));
  root.className = 'volcanoes';
  const globePane = root.appendChild(document.createElement('div'));
  globePane.className = 'globe';

  let picture: Picture | undefined;
  let pointed: number | undefined;
  const projections: Projection[] = [mountMap(root, point)];

  function show(): void {
    if (picture) for (const projection of projections) projection.show(picture, pointed);
  }

  function point(tile: number | undefined): void {
    if (tile === pointed) return;
    pointed = tile;
    show();
  }

  async function addGlobe(): Promise<void> {
    // Asking first spares a browser without WebGL the download of three.
    const context = document.createElement('canvas').getContext('webgl2', { antialias: true });
    if (!context) throw new Error('this browser has no WebGL');
    const { mountGlobe } = await import('./globe/globe.ts');
    if (!root.isConnected) return;
    projections.push(mountGlobe(globePane, context, point, moved));
    show();
  }

  addGlobe().catch((error: Error) => {
    root.classList.add('map-only');
    globePane.className = 'no-globe';
    globePane.textContent = `No globe: ${error.message}. The map shows every tile.`;
    moved();
  });

  return {
    draw(scene) {
      picture = pictureOf(scene);
      show();
    },
    locate(place) {
      const tile = tileAt(place);
      return tile === undefined ? [] : projections.flatMap((projection) => projection.locate(tile));
    },
    destroy() {
      for (const projection of projections) projection.destroy();
      root.remove();
    },
  };
}

export const drawing: Drawing<View, Event, Action> = { mount, durationMs, ...input };
