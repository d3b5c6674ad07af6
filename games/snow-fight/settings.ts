import type { Settings } from './settings-schema.ts';

/** The settings of a match that changes none. */
export const defaults: Readonly<Settings> = Object.freeze({
  preset: 'playtest2',
  movement: 'each',
  throwing: 'each',
  range: 3,
  flagReach: 'adjacent',
  ownFlag: 'carry',
  stepsPerTurn: 3,
  throwsPerTurn: 1,
  rollAtRange1: 9,
  rollAtRange2: 12,
  rollAtRange3: 17,
  missedTurns: 1,
  piecesPerSeat: 2,
  capturesToWin: 2,
  roundLimit: 100,
  barrierPercent: 12,
  noMoveAfterThrow: false,
  inventory: 'unlimited',
  refill: 'both',
  maxSnowballs: 4,
  snowballsMade: 2,
  consequenceCards: false,
});

/** The whole settings that each value of `preset` stands for. */
export const presets: Readonly<Record<Settings['preset'], Readonly<Settings>>> = {
  playtest2: defaults,
  playtest1: { ...defaults, preset: 'playtest1', movement: 'shared', range: 2 },
  v01: {
    ...defaults,
    preset: 'v01',
    movement: 'shared',
    throwing: 'shared',
    range: 2,
    flagReach: 'enter',
    ownFlag: 'touch',
  },
};

export function checkSettings(settings: Settings): string | undefined {
  if (settings.inventory !== 'unlimited') return undefined;
  const idle = (['refill', 'maxSnowballs', 'snowballsMade'] as const).find((name) => settings[name] !== defaults[name]);
  return idle && `${idle} does nothing while inventory is "unlimited"; set inventory to "counted" or "cards"`;
}
