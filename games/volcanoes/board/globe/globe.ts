import {
  AmbientLight,
  DirectionalLight,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Picture } from '../picture.ts';
import type { OnPoint, Projection } from '../projection.ts';
import { Lava } from './lava.ts';
import { Orbit } from './orbit.ts';
import { Overlay } from './overlay.ts';
import { paletteOf } from './palette.ts';
import { siteOf } from './sites.ts';
import { Terrain } from './terrain.ts';

/** The directions in which there is something to see, and how many radians off centre the nearest may be. */
function actionIn({ tiles, paths, eruption, lastMove }: Picture): { directions: Vector3[]; slack: number } {
  const middles = paths.map((path) => path.tiles.reduce((sum, tile) => sum.add(siteOf(tile).normal), new Vector3()));
  if (middles.length > 0) return { directions: middles, slack: 0.1 };
  const changed = tiles.flatMap(({ fate }, tile) => (fate !== undefined || tile === lastMove ? [tile] : []));
  return { directions: (eruption?.tiles ?? changed).map((tile) => siteOf(tile).normal), slack: 0.7 };
}

/** A camera that carries its lights, so that the side in view is always lit from the upper left. */
function litCamera(): PerspectiveCamera {
  const camera = new PerspectiveCamera(19.2, 1, 4, 10);
  const sun = new DirectionalLight('white', 1.6);
  sun.position.set(-4.5, 5.5, 0);
  return camera.add(sun, new AmbientLight('white', 1.8));
}

export function mountGlobe(
  pane: HTMLElement,
  context: WebGL2RenderingContext,
  onPoint: OnPoint,
  onMove: () => void,
): Projection {
  const renderer = new WebGLRenderer({ canvas: context.canvas, context });
  renderer.setClearAlpha(0);
  const [camera, terrain, lava] = [litCamera(), new Terrain(), new Lava()];
  const scene = new Scene().add(camera, terrain, lava);
  const overlay = new Overlay(camera);
  pane.append(renderer.domElement, overlay.canvas);
  pane.tabIndex = 0;
  pane.role = 'application';
  pane.ariaLabel = 'Globe. Drag it, or use the arrow keys, to rotate it.';

  let shown: { picture: Picture; pointed: number | undefined } | undefined;
  let followed = '';
  let drawnFrom = '';
  let request: number | undefined;

  function render(): void {
    request = undefined;
    const pixels = Math.round(pane.clientWidth * Math.min(devicePixelRatio, 2));
    if (!shown || pixels === 0) return;
    if (pixels !== overlay.canvas.width || pixels !== overlay.canvas.height) {
      drawnFrom = '';
      renderer.setSize(pixels, pixels, false);
      overlay.canvas.width = overlay.canvas.height = pixels;
    }
    const palette = paletteOf(pane);
    terrain.show(shown.picture, palette);
    lava.show(shown.picture, palette);
    renderer.render(scene, camera);
    overlay.show(pane.clientWidth, shown.picture, shown.pointed, palette);
    const viewpoint = camera.position.toArray().join();
    if (viewpoint !== drawnFrom) onMove();
    drawnFrom = viewpoint;
  }

  function invalidate(): void {
    request ??= requestAnimationFrame(render);
  }

  const orbit = new Orbit(camera, pane, invalidate);
  const resizes = new ResizeObserver(invalidate);
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  resizes.observe(pane);
  scheme.addEventListener('change', invalidate);
  renderer.domElement.addEventListener('webglcontextrestored', invalidate);

  pane.addEventListener('pointerleave', () => onPoint(undefined));
  pane.addEventListener('pointermove', ({ offsetX, offsetY, buttons }) => {
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * offsetX) / pane.clientWidth - 1, 1 - (2 * offsetY) / pane.clientHeight), camera);
    onPoint(buttons === 0 ? terrain.tileUnder(ray) : undefined);
  });

  return {
    show(picture, pointed) {
      shown = { picture, pointed };
      const { directions, slack } = actionIn(picture);
      const action = JSON.stringify(directions);
      if (action !== followed) orbit.face(directions, slack);
      followed = action;
      invalidate();
    },
    locate(tile) {
      const outline = overlay.outlineOf(tile);
      return outline ? [{ element: pane, outline }] : [];
    },
    destroy() {
      orbit.stop();
      if (request !== undefined) cancelAnimationFrame(request);
      resizes.disconnect();
      scheme.removeEventListener('change', invalidate);
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
