import type { Chance } from '../kit/chance.ts';
import { setTerrain, terrains } from './contents.ts';
import type { Gear } from './gear.ts';
import type { Tile } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { addById, fullHealth, newId, newSurvivor, type State } from './state.ts';
import { distance, height, mirror, neighbours, readingOrder, width } from './tiles.ts';
import { between, half, planTown, type Town, tilesOf } from './town.ts';
import { addToPile, type Goods } from './transfers.ts';

/** Five of these go to each seat's survivors, one each. */
const startingGear: Gear[] = ['machete', 'machete', 'pistol', 'snowshoes', 'firstAidKit', 'molotov', 'energyDrink'];
/** Two shots, for a survivor that starts with a pistol. */
const startingJunk = 4;
/** Each half has all of these in its buildings. */
const looseGear: Gear[] = ['pistol', 'snowshoes', 'firstAidKit', 'firstAidKit', 'molotov', 'energyDrink', 'megaphone'];
/** Each half has all of these on its zombies. */
const prizeGear: Gear[] = [
  'machete',
  'shotgun',
  'huntingRifle',
  'backpack',
  'backpack',
  'radiationSuit',
  'ninjaOutfit',
  'metalDetector',
];
/** The share of the food that lies in the shops, where both seats can reach it as soon. */
const shopPercent = 40;
/** No zombie starts nearer than this to the middle of a camp. */
const safeDistance = 8;

const bothHalves = (tile: Tile): Tile[] => [tile, mirror(tile)];

export function emptyMatch(settings: Settings): State {
  return {
    turn: 1,
    toAct: 0,
    terrain: Array.from({ length: height }, () => terrains.snow.repeat(width)),
    walls: [],
    piles: [],
    radios: [],
    fires: [],
    flags: [],
    survivors: [],
    zombies: [],
    food: [0, 0],
    foodNeeded: [settings.foodToWin, settings.foodToWin],
    founded: [false, false],
    nextId: settings.fogOfWar ? null : 1,
    ending: null,
    settings,
    usedIds: [],
  };
}

function raiseBuildings(state: State, town: Town, layout: Chance): void {
  for (const tile of town.floor.flatMap(bothHalves)) setTerrain(state, tile, terrains.floor);
  state.walls = town.walls
    .flatMap((wall) => bothHalves(wall).map(({ x, y }) => ({ x, y, health: wall.health })))
    .sort((a, b) => readingOrder(a, b));
  const sites = layout.shuffle([...town.homes]).slice(0, state.settings.radiosPerSide);
  state.radios = sites.flatMap(bothHalves).map(({ x, y }) => ({ x, y, readyOn: 1 }));
  state.radios.sort((a, b) => readingOrder(a, b));
}

function stock(state: State, town: Town, loose: Gear[], layout: Chance): void {
  function put(tiles: Tile[], goods: Goods): void {
    for (const tile of bothHalves(layout.pick(tiles))) addToPile(state, tile, goods);
  }
  function scatter(tiles: Tile[], item: 'food' | 'junk', total: number, most: number): void {
    for (let left = total; left > 0; ) {
      const count = Math.min(left, between(most / 2, most, layout));
      put(tiles, { [item]: count });
      left -= count;
    }
  }
  const { foodPerSide, junkPerSide } = state.settings;
  const shopFood = Math.floor((foodPerSide * shopPercent) / 100);
  scatter(town.shops, 'food', shopFood, 12);
  scatter(town.homes, 'food', foodPerSide - shopFood, 12);
  scatter([...town.homes, ...town.shops], 'junk', junkPerSide, 8);
  for (const piece of loose) put(town.homes, { gear: [piece] });
}

function placeSurvivors(state: State, camp: Tile, layout: Chance, chance: Chance): void {
  const kits = layout.shuffle([...startingGear]);
  for (const seat of [0, 1]) {
    for (const [index, tile] of [camp, ...neighbours(camp)].entries()) {
      const survivor = newSurvivor(newId(state, chance), seat, seat === 0 ? tile : mirror(tile), state.settings);
      survivor.gear = kits.slice(index, index + 1);
      survivor.junk = survivor.gear.includes('pistol') ? startingJunk : 0;
      survivor.hasFlag = index === 0;
      addById(state.survivors, survivor);
    }
  }
}

function placeZombies(state: State, town: Town, prizes: Gear[], layout: Chance, chance: Chance): void {
  const count = state.settings.zombiesPerSide;
  const walled = new Set(town.walls.map(({ x, y }) => y * width + x));
  const haunts = tilesOf({ left: 0, right: half - 1, top: 0, bottom: height - 1 }).filter(
    (tile) => distance(tile, town.camp) >= safeDistance && !walled.has(tile.y * width + tile.x),
  );
  for (const [index, haunt] of layout.shuffle(haunts).slice(0, count).entries()) {
    for (const tile of bothHalves(haunt)) {
      const gear = prizes.filter((_, prize) => prize % count === index).sort();
      addById(state.zombies, { id: newId(state, chance), x: tile.x, y: tile.y, health: fullHealth, gear });
    }
  }
}

/** The opening position. `layout` decides all of it but the ids that fog makes random. */
export function newMatch(settings: Settings, layout: Chance, chance: Chance): State {
  const state = emptyMatch(settings);
  const town = planTown(layout);
  const extra: Gear[] = settings.extraGear ? ['grenade', 'adrenaline'] : [];
  const prizes = layout.shuffle([...prizeGear, ...extra]);
  raiseBuildings(state, town, layout);
  stock(state, town, [...looseGear, ...extra, ...(settings.zombiesPerSide === 0 ? prizes : [])], layout);
  placeSurvivors(state, town.camp, layout, chance);
  placeZombies(state, town, prizes, layout, chance);
  return state;
}
