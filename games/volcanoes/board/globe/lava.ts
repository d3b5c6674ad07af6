import { Color, IcosahedronGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three';
import { dormant } from '../../levels.ts';
import { neighbours, tileCount } from '../../tiles.ts';
import { flight, type Picture } from '../picture.ts';
import type { Palette } from './palette.ts';
import { siteOf, summit } from './sites.ts';

const dropsPerStream = 9;

/** The streams of drops that an erupting volcano throws onto its three neighbours. */
export class Lava extends InstancedMesh {
  constructor() {
    super(new IcosahedronGeometry(1, 1), new MeshBasicMaterial(), tileCount * 3 * dropsPerStream);
    this.frustumCulled = false;
    // The shader is compiled at the first render, and must know by then that drops have colours.
    this.setColorAt(0, new Color());
  }

  show({ eruption }: Picture, palette: Palette): void {
    const [hot, cool] = [new Color(palette.glow), new Color(palette.lava)];
    const { tiles = [], progress = 0 } = eruption ?? {};
    this.count = 0;
    for (const tile of tiles) {
      for (const neighbour of neighbours(tile)) {
        for (let drop = 0; drop < dropsPerStream; drop++) {
          const flown = (progress - ((1 - flight) * drop) / dropsPerStream) / flight;
          if (flown <= 0 || flown >= 1) continue;
          const scatter = Math.sin(drop * 12.9 + neighbour);
          const place = summit(tile, dormant)
            .lerp(siteOf(neighbour).centre, flown)
            .addScaledVector(siteOf(tile).normal, (0.4 + 0.1 * scatter) * flown * (1 - flown));
          const size = 0.022 + 0.007 * scatter;
          this.setMatrixAt(this.count, new Matrix4().makeScale(size, size, size).setPosition(place));
          this.setColorAt(this.count++, hot.clone().lerp(cool, Math.min(1, 1.4 * flown)));
        }
      }
    }
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
