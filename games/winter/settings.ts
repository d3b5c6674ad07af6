import { idleSetting } from '../kit/idle-settings.ts';
import type { Settings } from './settings-schema.ts';

/** The value of each setting that a match does not change. */
export const defaults: Readonly<Settings> = {
  foodToWin: 200,
  roundLimit: 200,
  survivorTiebreak: 'most',
  movesPerTurn: 4,
  actionsPerTurn: 3,
  transfersPerTurn: 10,
  earshot: 10,
  radioCooldown: 20,
  firstAidHealing: 5,
  fireTurns: 10,
  foodPerSide: 280,
  junkPerSide: 50,
  zombiesPerSide: 4,
  radiosPerSide: 2,
  foodPerExtraSurvivor: 0,
  zombiesChaseLeader: false,
  fogOfWar: false,
  sight: 6,
  extraGear: false,
  macheteWeight: 1,
  shotgunWeight: 2,
  pistolWeight: 1,
  huntingRifleWeight: 3,
  snowshoesWeight: 1,
  backpackWeight: 1,
  radiationSuitWeight: 1,
  firstAidKitWeight: 1,
  molotovWeight: 1,
  ninjaOutfitWeight: 1,
  energyDrinkWeight: 1,
  metalDetectorWeight: 1,
  megaphoneWeight: 1,
  grenadeWeight: 1,
  adrenalineWeight: 1,
};

export function checkSettings(settings: Settings): string | undefined {
  const { foodToWin, foodPerSide, fogOfWar, extraGear, radiosPerSide } = settings;
  if (foodToWin > 2 * foodPerSide) {
    return `foodToWin is ${foodToWin}, but with foodPerSide at ${foodPerSide} the map holds only ${2 * foodPerSide} food`;
  }
  return idleSetting(settings, defaults, [
    { settings: ['sight'], needs: fogOfWar, on: 'fogOfWar', remedy: 'fogOfWar=true' },
    { settings: ['grenadeWeight', 'adrenalineWeight'], needs: extraGear, on: 'extraGear', remedy: 'extraGear=true' },
    {
      settings: ['radioCooldown', 'foodPerExtraSurvivor'],
      needs: radiosPerSide > 0,
      on: 'radiosPerSide',
      remedy: 'radiosPerSide=1 or more',
    },
  ]);
}
