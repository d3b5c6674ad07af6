import { idleSetting } from '../kit/idle-settings.ts';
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
  const { inventory, refill, range } = settings;
  return idleSetting(settings, defaults, [
    {
      settings: ['refill', 'maxSnowballs', 'snowballsMade'],
      needs: inventory !== 'unlimited',
      on: 'inventory',
      remedy: 'inventory=counted or inventory=cards',
    },
    { settings: ['snowballsMade'], needs: refill !== 'pile', on: 'refill', remedy: 'refill=make or refill=both' },
    { settings: ['rollAtRange2'], needs: range >= 2, on: 'range', remedy: 'range=2' },
    { settings: ['rollAtRange3'], needs: range >= 3, on: 'range', remedy: 'range=3' },
  ]);
}
