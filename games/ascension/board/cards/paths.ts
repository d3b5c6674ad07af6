/** A circle, drawn clockwise. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y}m${-radius} 0a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

/** A circle drawn the other way round, so that it cuts through a clockwise shape of the same path. */
export function hole(x: number, y: number, radius: number): string {
  return disc(x, y, radius).replaceAll(' 0 1 1 ', ' 0 1 0 ');
}

/** A path and its reflection in x = 0. It may use only M, L, Q, C and Z, in capitals. */
export function mirrored(half: string): string {
  let index = 0;
  return half + half.replace(/-?\d*\.?\d+/g, (number) => ` ${index++ % 2 === 0 ? -Number(number) : number}`);
}

/** Evenly spaced points of a circle about the origin, clockwise from the top. */
export function around(count: number, radius: number, turn = 0): [x: number, y: number][] {
  return Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * (step + turn)) / count;
    return [Number((radius * Math.sin(angle)).toFixed(2)), Number((-radius * Math.cos(angle)).toFixed(2))];
  });
}

/** A star about the origin, with a point at the top. */
export function star(points: number, outer: number, inner: number): string {
  const dips = around(points, inner, 0.5);
  return `M${around(points, outer)
    .map((tip, step) => `${tip} ${dips[step]}`)
    .join(' ')}z`;
}
