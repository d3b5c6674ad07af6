/** Every kind of gear. The last two are on the map only with the `extraGear` setting. */
export const gearNames = [
  'machete',
  'shotgun',
  'pistol',
  'huntingRifle',
  'snowshoes',
  'backpack',
  'radiationSuit',
  'firstAidKit',
  'molotov',
  'ninjaOutfit',
  'energyDrink',
  'metalDetector',
  'megaphone',
  'grenade',
  'adrenaline',
] as const;
export type Gear = (typeof gearNames)[number];

/** The gear that an `attack` may name. */
export const weaponNames = ['machete', 'shotgun', 'pistol', 'huntingRifle'] as const satisfies Gear[];
export type Weapon = (typeof weaponNames)[number];

/** The gear that a `use` may name. */
export const usableNames = [
  'firstAidKit',
  'molotov',
  'energyDrink',
  'megaphone',
  'grenade',
  'adrenaline',
] as const satisfies Gear[];
export type Usable = (typeof usableNames)[number];

/** What an action takes from a survivor, and the noise that it makes. */
export interface Cost {
  endurance: number;
  junk: number;
  noise: number;
}

/** The cost and effect of one attack with a piece of gear, or one use of it. Gear that is only worn has zeros. */
export interface GearFacts extends Cost {
  /** Its name in a sentence. */
  label: string;
  damage: number;
  /** The farthest tile that it reaches, or is thrown to. 0 if it takes no target. */
  range: number;
  usedUp: boolean;
}

const plain = { endurance: 0, junk: 0, noise: 0, damage: 0, range: 0, usedUp: false };

/** An attack that names no weapon. */
export const bareHands: Readonly<GearFacts> = {
  ...plain,
  label: 'bare hands',
  damage: 2,
  range: 1,
  endurance: 10,
  noise: 1,
};

/** The numbers of each kind of gear. Weights are settings: see `weightOf`. */
export const gearTable: Readonly<Record<Gear, Readonly<GearFacts>>> = {
  machete: { ...bareHands, label: 'machete', damage: 5, endurance: 15 },
  shotgun: { ...bareHands, label: 'shotgun', damage: 5, range: 2, junk: 3, noise: 10 },
  pistol: { ...bareHands, label: 'pistol', damage: 5, range: 4, junk: 2, noise: 5 },
  huntingRifle: { ...bareHands, label: 'hunting rifle', damage: 10, range: 10, junk: 5, noise: 20 },
  snowshoes: { ...plain, label: 'snowshoes' },
  backpack: { ...plain, label: 'backpack' },
  radiationSuit: { ...plain, label: 'radiation suit' },
  firstAidKit: { ...plain, label: 'first aid kit', range: 1, usedUp: true },
  molotov: { ...plain, label: 'molotov', damage: 4, range: 3, endurance: 10, noise: 2, usedUp: true },
  ninjaOutfit: { ...plain, label: 'ninja outfit' },
  energyDrink: { ...plain, label: 'energy drink', usedUp: true },
  metalDetector: { ...plain, label: 'metal detector' },
  megaphone: { ...plain, label: 'megaphone', noise: 100 },
  grenade: { ...plain, label: 'grenade', damage: 10, range: 3, endurance: 10, noise: 30, usedUp: true },
  adrenaline: { ...plain, label: 'adrenaline', usedUp: true },
};
