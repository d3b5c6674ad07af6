import type { Pile, Survivor, Wall, Zombie } from './schema.ts';

// Written out, so that all things of a kind have one shape in memory. Lists of mixed shapes are slow to scan.

export const copyWall = ({ x, y, health }: Wall): Wall => ({ x, y, health });

export const copyPile = ({ x, y, food, junk, gear }: Pile): Pile => ({ x, y, food, junk, gear: gear.slice() });

export const copyZombie = ({ id, x, y, health, gear }: Zombie): Zombie => ({ id, x, y, health, gear: gear.slice() });

export const copySurvivor = (from: Survivor): Survivor => ({
  id: from.id,
  seat: from.seat,
  x: from.x,
  y: from.y,
  health: from.health,
  endurance: from.endurance,
  food: from.food,
  junk: from.junk,
  gear: from.gear.slice(),
  hasFlag: from.hasFlag,
  noise: from.noise,
  movesLeft: from.movesLeft,
  actionsLeft: from.actionsLeft,
  transfersLeft: from.transfersLeft,
  acted: from.acted,
});

/** For a thing that holds no object or list. */
export const copyFlat = <T extends object>(thing: T): T => ({ ...thing });
