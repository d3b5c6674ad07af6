import { idleSetting } from '../kit/idle-settings.ts';
import type { Settings } from './settings-schema.ts';

/** The settings of a match that changes none. */
export const defaults: Readonly<Settings> = Object.freeze({
  powerToWin: 20,
  legitimacyToWin: 20,
  victory: 'both',
  collapse: 'power',
  roundLimit: 20,
  startingStability: 20,
  stabilityFall: 1,
  claimants: 'chosen',
  npcsFirst: false,
  secondSeatSolidi: 4,
  openingHand: 3,
  handLimit: 7,
  drafting: 'repeated',
  extraRowCards: 0,
  sectionCost1: 2,
  sectionCost2: 3,
  sectionCost3: 4,
  instalments: 'each-round',
  worksLimit: 3,
  castleUpkeep: 1,
  castlePercent: 25,
  barracksPercent: 10,
  diplomacy: false,
});

export function checkSettings(settings: Settings, seats: number): string | undefined {
  const { openingHand, handLimit, claimants } = settings;
  if (openingHand >= handLimit) {
    return `handLimit (${handLimit}) must be above openingHand (${openingHand}), to hold the claimant's improvement too`;
  }
  if (seats > 2 && settings.secondSeatSolidi !== defaults.secondSeatSolidi) {
    return `secondSeatSolidi does nothing with ${seats} seats; it is for matches of two`;
  }
  return idleSetting(settings, defaults, [
    { settings: ['npcsFirst'], needs: claimants === 'chosen', on: 'claimants', remedy: 'claimants=chosen' },
  ]);
}
