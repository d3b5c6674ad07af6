import type { Rules } from '../../games/kit/game.ts';
import { type Hooks, hooksOf } from '../../sdk/bot.ts';
import { bundledRules, houseBots } from '../../sdk/bots/house.ts';
import { budgetOf } from '../../sdk/bots/mcts.ts';
import { mcts } from '../../sdk/search/mcts.ts';
import type { GameSource } from '../game-folders/source.ts';

export function houseBotOf(name: string, rules: Rules): Hooks {
  return houseBots(rules.id).get(name) ?? hooksOf(mcts(rules, budgetOf(name)));
}

/** A house bot, in a process or thread of its own. Only `mcts` needs the rules, so only it loads a game's folder. */
export async function loadHouseBot(name: string, { id, folder }: GameSource): Promise<Hooks> {
  const plain = houseBots(id).get(name);
  if (plain) return plain;
  const rules = folder ? await (await import('../game-folders/load.ts')).loadFolder(folder) : bundledRules(id);
  if (!rules) throw new Error(`there are no rules of ${id} to search`);
  return houseBotOf(name, rules);
}
