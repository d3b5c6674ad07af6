export { attackHits, blastHits, coneTiles, type Hits, hasClearShot, lineOfFire } from './aim.ts';
export { baseTiles, foodInBase, inBase, mayPlant } from './bases.ts';
export {
  fireAt,
  flagOf,
  isBare,
  isFree,
  isSurvivor,
  pileAt,
  radioAt,
  seatOf,
  survivorById,
  survivorsOf,
  terrainAt,
  type Unit,
  unitAt,
  wallAt,
} from './contents.ts';
export { baseCosts, costOf, weaponFacts } from './costs.ts';
export type { Event } from './event-schema.ts';
export { canSee, remember } from './fog.ts';
export {
  bareHands,
  type Cost,
  type Gear,
  type GearFacts,
  gearNames,
  gearTable,
  type Usable,
  type Weapon,
} from './gear.ts';
export { ordersFor } from './legal.ts';
export { carryLimit, roomFor, weightCarried, weightOf } from './loads.ts';
export { type DistanceMap, distanceMap, shortestPath } from './paths.ts';
export { whyNot } from './refusals.ts';
export { type Winter, winter } from './rules.ts';
export type {
  Action,
  Ending,
  Fire,
  Flag,
  Item,
  Order,
  Pile,
  Radio,
  Survivor,
  Tile,
  View,
  Wall,
  Zombie,
} from './schema.ts';
export { defaults } from './settings.ts';
export type { Settings } from './settings-schema.ts';
export { fullEndurance, fullHealth, type State } from './state.ts';
export {
  distance,
  height,
  isOnMap,
  mirror,
  neighbours,
  readingOrder,
  sameTile,
  tileOf,
  tilesWithin,
  width,
} from './tiles.ts';
export { colours } from './words.ts';
export { loudNoise, predictZombies, type ZombieStep, zombieDamage } from './zombies.ts';
