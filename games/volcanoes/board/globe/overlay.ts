import { type Camera, MathUtils, type Vector3 } from 'three';
import type { Point } from '../../../kit/board.ts';
import { neighbours, opposite, tileName } from '../../tiles.ts';
import type { Picture, TileLook } from '../picture.ts';
import { colourOf, type Palette } from './palette.ts';
import { siteOf, summit } from './sites.ts';

/** The lettering and lines over the globe. They are drawn flat, so that they stay upright and sharp. */
export class Overlay {
  readonly canvas = document.createElement('canvas');
  readonly #pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  readonly #camera: Camera;
  /** The width in drawing units. Lettering grows with the globe, but less than in proportion. */
  #span = 1;
  /** The width in CSS pixels. */
  #width = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  show(width: number, picture: Picture, pointed: number | undefined, palette: Palette): void {
    this.#width = width;
    this.#span = 200 + 0.6 * width;
    const [pen, scale] = [this.#pen, this.canvas.width / this.#span];
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, this.#span, this.#span);
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round' });

    if (picture.lastMove !== undefined) this.#outline(picture.lastMove, palette.ink, 3);
    if (pointed !== undefined) {
      for (const neighbour of neighbours(pointed)) this.#outline(neighbour, palette.pointer, 1.5);
      this.#outline(opposite(pointed), palette.pointer, 3.5, [4, 7]);
      this.#outline(pointed, palette.pointer, 3.5);
    }
    for (const path of picture.paths) this.#path(path, picture.tiles, palette);
    for (const [tile, look] of picture.tiles.entries()) this.#label(tile, look, palette);
    for (const { tiles, reached } of picture.paths) {
      const ends = tiles.filter((_, step) => step === 0 || (step === tiles.length - 1 && step < reached));
      for (const tile of ends) this.#flag(tile, picture.tiles[tile]?.size ?? 0, palette);
    }
  }

  /** In CSS pixels. A tile has none on the far side, or so near the rim that it is a sliver. */
  outlineOf(tile: number): Point[] | undefined {
    if (this.#width === 0 || this.#facing(tile) < 0.2) return undefined;
    const scale = this.#width / this.#span;
    const corners = siteOf(tile).corners.map((corner) => this.#project(corner));
    return corners.map(([x, y]) => ({ x: x * scale, y: y * scale }));
  }

  /** 1 for a tile that faces the camera, 0 for one seen edge on, and negative on the far side. */
  #facing(tile: number): number {
    const { centre, normal } = siteOf(tile);
    return this.#camera.position.clone().sub(centre).normalize().dot(normal);
  }

  #project(point: Vector3): [x: number, y: number] {
    const { x, y } = point.clone().project(this.#camera);
    return [((1 + x) * this.#span) / 2, ((1 - y) * this.#span) / 2];
  }

  /** Whether a name at one point would be clear of a digit at the other. */
  #areApart(one: Vector3, other: Vector3): boolean {
    const [[x, y], [otherX, otherY]] = [this.#project(one), this.#project(other)];
    return Math.abs(x - otherX) > 21 || Math.abs(y - otherY) > 13;
  }

  #stroke(lines: Vector3[][], colour: string, width: number, dashes: number[] = []): void {
    const pen = this.#pen;
    Object.assign(pen, { globalAlpha: 1, strokeStyle: colour, lineWidth: width });
    pen.setLineDash(dashes);
    pen.beginPath();
    for (const line of lines) {
      for (const [index, point] of line.entries()) pen[index === 0 ? 'moveTo' : 'lineTo'](...this.#project(point));
    }
    pen.stroke();
    pen.setLineDash([]);
  }

  #write(text: string, at: Vector3, font: string, colour: string, halo = 'transparent'): void {
    const pen = this.#pen;
    Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour, strokeStyle: halo, lineWidth: 3 });
    pen.strokeText(text, ...this.#project(at));
    pen.fillText(text, ...this.#project(at));
  }

  #outline(tile: number, colour: string, width: number, dashes?: number[]): void {
    const { corners } = siteOf(tile);
    if (this.#facing(tile) > 0.1) this.#stroke([[...corners, ...corners.slice(0, 1)]], colour, width, dashes);
  }

  #label(tile: number, look: TileLook, palette: Palette): void {
    const { centre, feet } = siteOf(tile);
    const top = summit(tile, look.size);
    const foot = feet.find((place) => this.#areApart(place, top)) ?? feet[0] ?? centre;
    const opacity = MathUtils.smoothstep(this.#facing(tile), 0.36, 0.44);
    if (opacity === 0) return;
    this.#pen.globalAlpha = opacity;
    if (look.owner === undefined) {
      const destroyed = look.fate === 'destroyed';
      if (destroyed) this.#write('×', centre, '700 30px', palette.lava);
      this.#write(tileName(tile), destroyed ? foot : centre, '13px', palette['ground-ink']);
      return;
    }
    const ink = look.owner === 1 && !look.dormant ? palette.casing : 'white';
    this.#write(tileName(tile), foot, '600 11.5px', ink, colourOf(look, palette));
    const crater = look.fate === 'erupted' ? palette.lava : palette.casing;
    const [digit, disc] = look.dormant ? ['white', crater] : [palette.casing, palette.glow];
    this.#pen.fillStyle = disc;
    this.#pen.beginPath();
    this.#pen.arc(...this.#project(top), 7, 0, 2 * Math.PI);
    this.#pen.fill();
    this.#write(String(look.level), top, '700 11.5px', digit);
  }

  /** From summit to summit. What is behind the globe shows through it, dotted. */
  #path({ tiles, reached }: Picture['paths'][number], looks: TileLook[], palette: Palette): void {
    const [near, far]: [Vector3[][], Vector3[][]] = [[], []];
    for (const [step, to] of tiles.slice(1, reached).entries()) {
      const from = tiles[step] ?? to;
      const side = this.#facing(from) + this.#facing(to) > -0.6 ? near : far;
      side.push([from, to].map((tile) => summit(tile, looks[tile]?.size ?? 0)));
    }
    this.#stroke(far, palette.casing, 5, [0, 9]);
    this.#stroke(far, palette.trail, 3, [0, 9]);
    this.#stroke(near, palette.casing, 9);
    this.#stroke(near, palette.trail, 5.5);
  }

  #flag(tile: number, size: number, palette: Palette): void {
    const [pen, top] = [this.#pen, summit(tile, size)];
    const [x, y] = this.#project(top);
    const globalAlpha = this.#facing(tile) > -0.45 ? 1 : 0.6;
    Object.assign(pen, { globalAlpha, fillStyle: palette.trail, strokeStyle: palette.casing, lineWidth: 2 });
    pen.beginPath();
    pen.roundRect(x - 20, y - 11, 40, 22, 11);
    pen.fill();
    pen.stroke();
    this.#write(tileName(tile), top, '700 13px', palette.casing);
  }
}
