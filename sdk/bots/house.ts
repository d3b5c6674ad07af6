import { type Hooks, hooksOf } from '../bot.ts';
import { starter as ascension, starterWith } from './ascension.ts';
import { starter as kingOfTheHill } from './king-of-the-hill.ts';
import { random } from './random.ts';
import { starter as snowFight } from './snow-fight.ts';
import { starter as volcanoes } from './volcanoes.ts';
import { starter as winter } from './winter.ts';

/** Ascension's starter, with a strong liking for one way of getting on. */
function leaning(way: 'land' | 'loyalty' | 'improvements'): Hooks {
  return hooksOf(starterWith({ land: 0.75, loyalty: 0.75, improvements: 0.75, [way]: 1.5 }));
}

const starters = new Map<string, Record<string, Hooks>>([
  ['volcanoes', { starter: hooksOf(volcanoes) }],
  ['king-of-the-hill', { starter: hooksOf(kingOfTheHill) }],
  ['snow-fight', { starter: hooksOf(snowFight) }],
  ['winter', { starter: hooksOf(winter) }],
  [
    'ascension',
    {
      starter: hooksOf(ascension),
      'starter:land': leaning('land'),
      'starter:loyalty': leaning('loyalty'),
      'starter:improvements': leaning('improvements'),
    },
  ],
]);

/** The house bots that can play a game, by name. */
export function houseBots(game: string): Map<string, Hooks> {
  return new Map(Object.entries({ random: hooksOf(random), ...starters.get(game) }));
}
