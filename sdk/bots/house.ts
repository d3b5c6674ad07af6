import { ascension } from '../../games/ascension/index.ts';
import { kingOfTheHill } from '../../games/king-of-the-hill/index.ts';
import type { Rules } from '../../games/kit/game.ts';
import { snowFight } from '../../games/snow-fight/index.ts';
import { volcanoes } from '../../games/volcanoes/index.ts';
import { winter } from '../../games/winter/index.ts';
import { type Hooks, hooksOf } from '../bot.ts';
import { starter as ascensionStarter, starterWith } from './ascension.ts';
import { starter as kingOfTheHillStarter } from './king-of-the-hill.ts';
import { budgetOf, namesMcts } from './mcts.ts';
import { random } from './random.ts';
import { starter as snowFightStarter } from './snow-fight.ts';
import { starter as volcanoesStarter } from './volcanoes.ts';
import { starter as winterStarter } from './winter.ts';

/** Ascension's starter, with a strong liking for one way of getting on. */
function leaning(way: 'land' | 'loyalty' | 'improvements'): Hooks {
  return hooksOf(starterWith({ land: 0.75, loyalty: 0.75, improvements: 0.75, [way]: 1.5 }));
}

const starters: readonly { rules: Rules; bots: Record<string, Hooks> }[] = [
  { rules: volcanoes, bots: { starter: hooksOf(volcanoesStarter) } },
  { rules: kingOfTheHill, bots: { starter: hooksOf(kingOfTheHillStarter) } },
  { rules: snowFight, bots: { starter: hooksOf(snowFightStarter) } },
  { rules: winter, bots: { starter: hooksOf(winterStarter) } },
  {
    rules: ascension,
    bots: {
      starter: hooksOf(ascensionStarter),
      'starter:land': leaning('land'),
      'starter:loyalty': leaning('loyalty'),
      'starter:improvements': leaning('improvements'),
    },
  },
];

export function bundledRules(game: string): Rules | undefined {
  return starters.find(({ rules }) => rules.id === game)?.rules;
}

/** The house bots of a game that answer at once, by name. That is all of them but `mcts`. */
export function houseBots(game: string): Map<string, Hooks> {
  const own = starters.find(({ rules }) => rules.id === game)?.bots;
  return new Map(Object.entries({ random: hooksOf(random), ...own }));
}

export function houseBotNames(game: string): string[] {
  return [...houseBots(game).keys(), 'mcts'];
}

/** Refuses a name such as `mcts:ms=soon`. */
export function isHouseBot(game: string, name: string): boolean {
  return houseBots(game).has(name) || (namesMcts(name) && Boolean(budgetOf(name)));
}
