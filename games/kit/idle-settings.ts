/** Settings that have an effect only under some value of another. */
export interface Dependence<Settings> {
  settings: readonly (keyof Settings & string)[];
  /** Whether they have one in this match. */
  needs: boolean;
  /** The setting that keeps them from it. */
  on: keyof Settings & string;
  /** What to give `--set` so that they have one. */
  remedy: string;
}

/** For `checkSettings`: names a setting that was changed to no effect, since whoever changed it expected one. */
export function idleSetting<Settings>(
  settings: Settings,
  defaults: Settings,
  dependences: readonly Dependence<Settings>[],
): string | undefined {
  for (const { settings: names, needs, on, remedy } of dependences) {
    const idle = needs ? undefined : names.find((name) => settings[name] !== defaults[name]);
    if (idle) return `${idle} does nothing while ${on} is ${JSON.stringify(settings[on])}; set ${remedy}`;
  }
  return undefined;
}
