import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Raycaster,
  Vector2,
  type Vector3,
} from 'three';
import type { Picture, TileLook } from '../picture.ts';
import { colourOf, type Palette } from './palette.ts';
import { heightOf, type Site, sites } from './sites.ts';

// Half a cross-section: from the foot up the slope, then over the rim and down into the crater.
const slope = [new Vector2(1, 0), new Vector2(0.72, 0.35), new Vector2(0.56, 0.74)];
const rim = [new Vector2(0.56, 0.74), new Vector2(0.48, 1), new Vector2(0.4, 1), new Vector2(0.36, 0.9)];

function spin(profile: Vector2[], sides: number, width: number): BufferGeometry {
  return new LatheGeometry(profile, sides).rotateX(Math.PI / 2).scale(width, width, 1);
}

/** By seat: Blue's volcanoes are round and Orange's have four sides, like their marks on the map. */
const shapes = [
  { sides: 24, width: 1 },
  { sides: 4, width: 1.25 },
].map(({ sides, width }) => ({
  cone: spin(slope, sides, width),
  cap: spin(rim, sides, width),
  crater: new CircleGeometry(0.39 * width, sides).translate(0, 0, 0.93),
}));

function surfaceOf(cornersOf: (site: Site) => Vector3[]): BufferGeometry {
  const geometry = new BufferGeometry().setFromPoints(sites.flatMap(cornersOf));
  geometry.computeVertexNormals();
  return geometry;
}

class Volcano extends Group {
  readonly #cone = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ flatShading: true }));
  readonly #cap = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ flatShading: true }));
  readonly #crater = new Mesh(new BufferGeometry(), new MeshBasicMaterial());

  constructor({ centre, normal }: Site) {
    super();
    this.add(this.#cone, this.#cap, this.#crater);
    this.up.set(0, 0, 1);
    this.lookAt(normal);
    this.position.copy(centre);
  }

  show({ owner, size, dormant, fate }: TileLook, colour: Color, palette: Palette): void {
    const shape = owner === undefined ? undefined : shapes[owner];
    this.visible = shape !== undefined && size > 0.01;
    if (!shape || !this.visible) return;
    const width = Math.min(1, size) * (0.08 + 0.012 * size);
    this.scale.set(width, width, heightOf(size));
    this.#cone.geometry = shape.cone;
    this.#crater.geometry = shape.crater;
    this.#cap.geometry = shape.cap;
    this.#cone.material.color.copy(colour).multiplyScalar(dormant ? 0.6 : 0.5);
    this.#cap.material.color.copy(dormant ? new Color(palette.ash) : colour);
    this.#crater.material.color.set(!dormant ? palette.glow : fate === 'erupted' ? palette.lava : palette.casing);
  }
}

/** The globe itself: its tiles, and the volcanoes on them. */
export class Terrain extends Group {
  readonly #grout = new Mesh(surfaceOf(({ corners }) => corners).scale(0.997, 0.997, 0.997), new MeshLambertMaterial());
  readonly #tiles = new Mesh(
    surfaceOf(({ corners, centre }) => corners.map((corner) => corner.clone().lerp(centre, 0.03))),
    new MeshLambertMaterial({ vertexColors: true }),
  );
  readonly #colours = new BufferAttribute(new Float32Array(sites.length * 9), 3);
  readonly #volcanoes = sites.map((site) => new Volcano(site));

  constructor() {
    super();
    this.#tiles.geometry.setAttribute('color', this.#colours);
    this.add(this.#grout, this.#tiles, ...this.#volcanoes);
  }

  show({ tiles, eruption }: Picture, palette: Palette): void {
    const [ground, lava] = [new Color(palette.ground), new Color(palette.lava)];
    this.#grout.material.color.set(palette.grout);
    for (const [tile, look] of tiles.entries()) {
      const colour = new Color(colourOf(look, palette));
      this.#volcanoes[tile]?.show(look, colour, palette);
      colour.lerp(ground, 1 - Math.min(1, look.size));
      if (eruption?.tiles.includes(tile)) colour.lerp(lava, Math.min(1, 3 * (1 - eruption.progress)));
      for (const corner of [0, 1, 2]) this.#colours.setXYZ(3 * tile + corner, colour.r, colour.g, colour.b);
    }
    this.#colours.needsUpdate = true;
  }

  tileUnder(ray: Raycaster): number | undefined {
    return ray.intersectObject(this.#grout)[0]?.faceIndex ?? undefined;
  }
}
