import type { Game } from '../../games/kit/game.ts';
import { describeSeats } from '../../games/kit/settings.ts';
import type { Format } from '../../protocol/formats.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { gauntletPass } from './formats/gauntlet.ts';
import { roundRobinPass } from './formats/round-robin.ts';
import { usualRounds } from './formats/swiss.ts';
import type { Structure } from './meetings.ts';

export interface StructureOptions {
  format?: Format;
  seats?: number;
  games?: number;
  rounds?: number;
  lives?: number;
  tiebreaks?: number;
}

const usualTiebreaks = 2;

/** The most matches that it can come to, tie-breaks aside. */
function mostMatches(structure: Structure): number {
  const { format, count, seats, games, rounds, lives } = structure;
  if (format === 'elimination') return games * (count * (lives ?? 1) - 1);
  if (format === 'swiss') return games * (rounds ?? 1) * Math.floor(count / seats);
  const pass = format === 'gauntlet' ? gauntletPass(structure) : roundRobinPass(structure).flat();
  return games * (rounds ?? 1) * pass.length;
}

/** Fills in what is not given, and refuses what cannot be played. The last two say where the user gave each thing. */
export function structureOf(
  game: Pick<Game, 'title' | 'seats'>,
  count: number,
  options: StructureOptions,
  nameOf = (option: keyof StructureOptions): string => `--${option}`,
  fieldPlace?: string,
): Structure {
  const { format = 'round-robin', seats = Math.max(2, game.seats.min), games = seats } = options;
  if (seats < game.seats.min || seats > game.seats.max) {
    throw new Refusal(`${nameOf('seats')} is ${seats}, but ${game.title} has ${describeSeats(game.seats)} seats`);
  }
  if (count < seats || count > limits.tournamentBots) {
    const kind = seats === 2 ? 'a tournament' : `a tournament of ${seats} seats`;
    throw new Refusal(
      `${fieldPlace ? `${fieldPlace}: ` : ''}${kind} takes ${seats} to ${limits.tournamentBots} bots, not ${count}`,
    );
  }
  const knockout = format === 'elimination';
  for (const option of knockout ? (['rounds'] as const) : (['lives', 'tiebreaks'] as const)) {
    if (options[option] === undefined) continue;
    const why = knockout ? 'elimination goes on until one bot is left' : `the format is ${format}, not elimination`;
    throw new Refusal(`${nameOf(option)} does not apply: ${why}`);
  }
  const {
    rounds = format === 'swiss' ? usualRounds(count, seats) : 1,
    lives = 1,
    tiebreaks = usualTiebreaks,
  } = options;
  if (format === 'swiss' && rounds > limits.swissRounds) {
    throw new Refusal(`${nameOf('rounds')} is ${rounds}, and the limit for a Swiss is ${limits.swissRounds}`);
  }

  const own = knockout ? { rounds: null, lives, tiebreaks } : { rounds, lives: null, tiebreaks: null };
  const structure: Structure = { format, count, seats, games, ...own, sprt: null };
  const matches = mostMatches(structure);
  if (matches > limits.tournamentMatches) {
    throw new Refusal(
      `that would be ${matches} matches, and the limit is ${limits.tournamentMatches}; give fewer games or ${knockout ? 'lives' : 'rounds'}`,
    );
  }
  return structure;
}
