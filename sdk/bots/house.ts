import { type Hooks, hooksOf } from '../bot.ts';
import { starter as kingOfTheHill } from './king-of-the-hill.ts';
import { random } from './random.ts';
import { starter as snowFight } from './snow-fight.ts';
import { starter as volcanoes } from './volcanoes.ts';
import { starter as winter } from './winter.ts';

const starters = new Map<string, Hooks>([
  ['volcanoes', hooksOf(volcanoes)],
  ['king-of-the-hill', hooksOf(kingOfTheHill)],
  ['snow-fight', hooksOf(snowFight)],
  ['winter', hooksOf(winter)],
]);

/** The house bots that can play a game, by name. */
export function houseBots(game: string): Map<string, Hooks> {
  const bots = new Map([['random', hooksOf(random)]]);
  const starter = starters.get(game);
  return starter ? bots.set('starter', starter) : bots;
}
