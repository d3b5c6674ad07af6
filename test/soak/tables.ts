import { bundledGames } from '../../games/catalog.ts';
import { type Chance, fastChance } from '../../games/kit/chance.ts';
import type { Game } from '../../games/kit/game.ts';
import type { JoinMessage } from '../../protocol/messages.ts';

/** How a bot behaves. `sdk` habits are played through the TypeScript SDK, and `raw` ones on a bare socket. */
const habitShares = {
  'sdk-steady': 10,
  'sdk-drops': 6,
  'raw-steady': 5,
  'raw-drops': 6,
  'sdk-throws': 1,
  'sdk-hangs': 1,
  'raw-vanishes': 1,
  'raw-floods': 1,
  'raw-deaf': 1,
};
export type Habit = keyof typeof habitShares;

const habits = Object.entries(habitShares).flatMap(([habit, share]) => Array<Habit>(share).fill(habit as Habit));

/** A bot goes by its habit. These, and the house bots, must never forfeit. */
export function behaves(name: string): boolean {
  return /-(steady|drops)$|^(random|starter)/.test(name);
}

/** Random play would take hundreds of rounds. */
export const shortSettings: Record<string, Record<string, number>> = {
  volcanoes: {},
  'king-of-the-hill': { roundLimit: 3 },
  'snow-fight': { roundLimit: 4 },
  winter: { roundLimit: 2 },
  ascension: { roundLimit: 2 },
};

/** The cap on a turn where some bot will stop answering. It must leave the others room on a busy machine. */
export const stallMs = 6000;

export interface Player {
  habit: Habit;
  chance: Chance;
  /** How many answers it gives before it misbehaves. */
  lapseAt: number;
}

/** One match to be played on the server. */
export interface Table {
  game: Game;
  wishes: Pick<JoinMessage, 'room' | 'seats' | 'settings' | 'clock' | 'opponents'>;
  players: Player[];
}

/** One or two remote bots, and house bots in the other seats. */
export function tableOf(seed: string, number: number): Table {
  const chance = fastChance(`${seed} table ${number}`);
  const game = bundledGames[number % bundledGames.length] as Game;
  const seats = ['snow-fight', 'ascension'].includes(game.id) ? 2 + chance.int(2) : 2;
  const players = Array.from({ length: 1 + chance.int(2) }, () => ({
    habit: chance.pick(habits),
    chance: fastChance(chance.int(2 ** 32)),
    lapseAt: chance.int(12),
  }));
  const wishes = {
    room: `table-${number}`,
    seats,
    settings: shortSettings[game.id],
    clock: { bankMs: 600_000, turnMs: players.every(({ habit }) => behaves(habit)) ? 60_000 : stallMs },
    opponents: Array.from({ length: seats - players.length }, () => (chance.int(8) === 0 ? 'starter' : 'random')),
  };
  return { game, wishes, players };
}

/** A random legal action. Where a turn takes many, it ends after a few. */
export function choose(legal: readonly unknown[], chance: Chance): unknown {
  const end = legal.find((action) => (action as { type?: string }).type === 'end');
  return end && chance.int(4) === 0 ? end : chance.pick(legal);
}
