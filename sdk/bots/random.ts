import type { TurnFunction } from '../bot.ts';

/** Plays any game, by picking among its legal actions. */
export const random: TurnFunction = ({ legal, random }) => random.pick(legal);
