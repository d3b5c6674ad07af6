const names = [
  'ground',
  'grout',
  'ground-ink',
  'blue',
  'orange',
  'blue-dormant',
  'orange-dormant',
  'ash',
  'lava',
  'glow',
  'trail',
  'casing',
  'pointer',
  'ink',
] as const;

export type Palette = Record<(typeof names)[number], string>;

/** The style sheet's colours, as they are in the present colour scheme. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])) as Palette;
}

export function colourOf(
  { owner, dormant }: { owner: number | undefined; dormant: boolean },
  palette: Palette,
): string {
  if (owner === undefined) return palette.ground;
  const colour = owner === 0 ? 'blue' : 'orange';
  return palette[dormant ? (`${colour}-dormant` as const) : colour];
}
