export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** Where a face's top left corner goes, and how far it is shrunk about that corner. */
export interface Placement {
  left: number;
  top: number;
  scale: number;
}

const gap = 8;
const margin = 6;
/** A face shrinks this far to keep clear of its thing. Any smaller, its text would be lost, so it covers the thing. */
const leastScale = 0.8;

/** Puts a face to the right of a thing, or else left of it, above it or below it, and always wholly inside the window. */
export function placeBeside(thing: Box, face: Size, window: Size): Placement {
  const [across, down] = [window.width - 2 * margin, window.height - 2 * margin];
  const fit = (width: number, height: number): number => Math.min(1, width / face.width, height / face.height);
  const whole = fit(across, down);
  const [right, bottom] = [thing.left + thing.width + gap, thing.top + thing.height + gap];
  const scales = [
    fit(window.width - margin - right, down),
    fit(thing.left - gap - margin, down),
    fit(across, thing.top - gap - margin),
    fit(across, window.height - margin - bottom),
  ].map((scale) => Math.min(scale, whole));
  const best = Math.max(...scales);
  const scale = best >= leastScale ? best : whole;
  const [width, height] = [face.width * scale, face.height * scale];
  const side = scales.indexOf(best);
  const left = side === 0 ? right : side === 1 ? thing.left - gap - width : thing.left + (thing.width - width) / 2;
  const top = side === 3 ? bottom : side === 2 ? thing.top - gap - height : thing.top + (thing.height - height) / 2;
  return {
    left: Math.max(margin, Math.min(left, margin + across - width)),
    top: Math.max(margin, Math.min(top, margin + down - height)),
    scale,
  };
}

/** Whether any of a thing is inside the window. One that is not laid out has no size, and is not. */
export function isInSight({ left, top, width, height }: Box, window: Size): boolean {
  return left + width > 0 && top + height > 0 && left < window.width && top < window.height;
}
