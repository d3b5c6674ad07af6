import { MathUtils, type Object3D, Vector3 } from 'three';

const distance = 7;
const keyStep = Math.PI / 12;
const glideMs = 450;

/** How long after the user turns the globe it stays where it was put. */
const holdMs = 4000;

const keys: Record<string, [east: number, north: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Carries the camera round the globe with north kept up: by dragging, by arrow keys, or gliding to the action. */
export class Orbit {
  readonly #camera: Object3D;
  readonly #onMove: () => void;
  #longitude = 0;
  #latitude = 0;
  #heldUntil = 0;
  #glide = 0;

  constructor(camera: Object3D, handle: HTMLElement, onMove: () => void) {
    this.#camera = camera;
    this.#onMove = onMove;
    this.#place(0.6, 0.45);

    let grip: PointerEvent | undefined;
    handle.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      grip = event;
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener('pointermove', (event) => {
      if (grip?.pointerId !== event.pointerId) return;
      const perPixel = 2.6 / handle.clientWidth;
      this.#turn((grip.clientX - event.clientX) * perPixel, (event.clientY - grip.clientY) * perPixel);
      grip = event;
    });
    handle.addEventListener('lostpointercapture', () => {
      grip = undefined;
    });
    // A drag must not take the focus, or the arrow keys would stop stepping through the replay.
    handle.addEventListener('mousedown', (event) => event.preventDefault());
    handle.addEventListener('keydown', (event) => {
      const step = keys[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#turn(step[0] * keyStep, step[1] * keyStep);
    });
  }

  /** Glides to the nearest direction, unless that is within `slack` radians or the user has just had a say. */
  face(directions: readonly Vector3[], slack: number): void {
    if (performance.now() < this.#heldUntil) return;
    this.stop();
    const away = (target: Vector3): number => target.angleTo(this.#camera.position);
    const [direction] = directions.toSorted((a, b) => away(a) - away(b));
    if (!direction || away(direction) < slack) return;
    const [longitude, latitude, start] = [this.#longitude, this.#latitude, performance.now()];
    const east = MathUtils.euclideanModulo(Math.atan2(direction.y, direction.x) - longitude + Math.PI, 2 * Math.PI);
    const north = 0.85 * Math.asin(direction.clone().normalize().z) - latitude;
    const instant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const advance = (): void => {
      const part = instant ? 1 : Math.min(1, (performance.now() - start) / glideMs);
      const eased = 1 - (1 - part) ** 3;
      this.#place(longitude + (east - Math.PI) * eased, latitude + north * eased);
      if (part < 1) this.#glide = requestAnimationFrame(advance);
    };
    advance();
  }

  stop(): void {
    cancelAnimationFrame(this.#glide);
  }

  #turn(east: number, north: number): void {
    this.stop();
    this.#heldUntil = performance.now() + holdMs;
    this.#place(this.#longitude + east, this.#latitude + north);
  }

  #place(longitude: number, latitude: number): void {
    this.#longitude = longitude;
    this.#latitude = MathUtils.clamp(latitude, -Math.PI / 2, Math.PI / 2);
    const along = (angle: number): Vector3 =>
      new Vector3(Math.cos(angle) * Math.cos(longitude), Math.cos(angle) * Math.sin(longitude), Math.sin(angle));
    this.#camera.position.copy(along(this.#latitude)).multiplyScalar(distance);
    this.#camera.up.copy(along(this.#latitude + Math.PI / 2));
    this.#camera.lookAt(0, 0, 0);
    this.#camera.updateMatrixWorld();
    this.#onMove();
  }
}
