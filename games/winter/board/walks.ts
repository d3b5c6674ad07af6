import { fireAt, isFree, terrainAt } from '../contents.ts';
import { costFor } from '../costs.ts';
import type { Order, Survivor, View } from '../schema.ts';
import { neighbours } from '../tiles.ts';
import { tileKey } from './schedule.ts';

export interface Walk {
  steps: Order[];
  /** The survivor as it would arrive. */
  walker: Survivor;
}

function onward(view: View, { steps, walker }: Walk): Walk[] {
  return neighbours(walker).flatMap((to) => {
    if (!isFree(view, to) || fireAt(view, to) || terrainAt(view, to) === 'fog') return [];
    const step: Order = { type: 'move', unit: walker.id, to };
    const cost = costFor(view, walker, step);
    const [endurance, noise] = [walker.endurance - cost.endurance, walker.noise + cost.noise];
    return endurance < 0 ? [] : { steps: [...steps, step], walker: { ...walker, ...to, endurance, noise } };
  });
}

/** To each tile that a survivor can reach this turn without fire or fog: the least tiring of the shortest walks. */
export function walksOf(view: View, survivor: Survivor): Walk[] {
  let latest: Walk[] = [{ steps: [], walker: survivor }];
  const found = new Map(latest.map((walk) => [tileKey(survivor), walk]));
  for (let moves = 0; moves < survivor.movesLeft; moves++) {
    const longer = latest.flatMap((walk) => onward(view, walk));
    latest = [];
    for (const walk of longer.sort((a, b) => b.walker.endurance - a.walker.endurance)) {
      if (found.has(tileKey(walk.walker))) continue;
      found.set(tileKey(walk.walker), walk);
      latest.push(walk);
    }
  }
  return [...found.values()].slice(1);
}
