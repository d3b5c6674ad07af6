import type { Rules } from '../../games/kit/game.ts';
import { type Hooks, hooksOf } from '../../sdk/bot.ts';
import { bundledRules, houseBots } from '../../sdk/bots/house.ts';
import { budgetOf } from '../../sdk/bots/mcts.ts';
import { mcts } from '../../sdk/search/mcts.ts';
import { type GameSource, importGame } from '../game-folders/source.ts';

export function houseBotOf(name: string, rules: Rules): Hooks {
  return houseBots(rules.id).get(name) ?? hooksOf(mcts(rules, budgetOf(name)));
}

/** A house bot, in a process or thread of its own. Only `mcts` needs the rules, so only it loads an added game. */
export async function loadHouseBot(name: string, { id, module }: GameSource): Promise<Hooks> {
  const plain = houseBots(id).get(name);
  if (plain) return plain;
  const rules = module ? await importGame(module) : bundledRules(id);
  if (!rules) throw new Error(`there are no rules of ${id} to search`);
  return houseBotOf(name, rules);
}
