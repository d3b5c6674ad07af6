import { idleSetting } from '../kit/idle-settings.ts';
import type { Settings } from './settings-schema.ts';

/** The settings of a match that names none: the `amended` preset. */
export const defaults: Readonly<Settings> = Object.freeze({
  preset: 'amended',
  turnStructure: 'simultaneous',
  rings: 5,
  roundLimit: 200,

  markerPoints: 3,
  adjacentPoints: 1,
  destroyPoints: 0,

  startingFuel: 100,
  driftFuel: 1,
  radialFuel: 1,
  azimuthalFuel: 10,
  azimuthalFuelPerRing: 0,

  shotFuel: 5,
  shotOdds: 70,
  adjacentShotOdds: 50,
  collisionFuel: 20,
  collisionOdds: 85,
  adjacentCollisions: true,
  adjacentCollisionFuel: 30,
  adjacentCollisionOdds: 75,
  boosts: false,
  boostFuel: 10,
  boostOdds: 10,

  defence: 'guard',
  guardFuel: 5,
  guardOdds: 80,
  adjacentGuards: true,
  adjacentGuardOdds: 40,
  interceptPenalty: 10,

  debrisFields: false,
  debrisOdds: 5,
  adjacentDebrisOdds: 1,
});

/** Every setting's value under each preset. */
export const presets: Readonly<Record<Settings['preset'], Readonly<Settings>>> = Object.freeze({
  amended: defaults,
  classic: Object.freeze({
    ...defaults,
    preset: 'classic',
    turnStructure: 'alternating',
    rings: 4,
    markerPoints: 1,
    adjacentPoints: 0,
    destroyPoints: 10,
    radialFuel: 10,
    azimuthalFuel: 1,
    shotFuel: 0,
    boosts: true,
    defence: 'intercept',
  }),
});

export function checkSettings(settings: Settings): string | undefined {
  const { turnStructure, defence, adjacentGuards, adjacentCollisions, boosts, debrisFields } = settings;
  if (defence === 'intercept' && turnStructure === 'simultaneous') {
    return (
      'defence "intercept" asks the defender at each attack, which turnStructure "simultaneous" leaves no moment for; ' +
      'set defence=guard or turnStructure=alternating'
    );
  }
  return idleSetting(settings, defaults, [
    {
      settings: ['guardFuel', 'guardOdds', 'adjacentGuards', 'adjacentGuardOdds'],
      needs: defence === 'guard',
      on: 'defence',
      remedy: 'defence=guard',
    },
    { settings: ['adjacentGuardOdds'], needs: adjacentGuards, on: 'adjacentGuards', remedy: 'adjacentGuards=true' },
    {
      settings: ['adjacentCollisionFuel', 'adjacentCollisionOdds'],
      needs: adjacentCollisions,
      on: 'adjacentCollisions',
      remedy: 'adjacentCollisions=true',
    },
    { settings: ['boostFuel', 'boostOdds'], needs: boosts, on: 'boosts', remedy: 'boosts=true' },
    {
      settings: ['debrisOdds', 'adjacentDebrisOdds'],
      needs: debrisFields,
      on: 'debrisFields',
      remedy: 'debrisFields=true',
    },
  ]);
}
