import { volcanoes as game } from 'matchyard/games/volcanoes';
import { type ActionOf, isMain, play, type Turn } from 'matchyard/sdk';

type Game = typeof game;

/** How much you like an action, such as {"tile":"N07"}. Start here. */
function worth(action: ActionOf<Game>, turn: Turn<Game>): number {
  // `turn.view` is all that your seat sees, and `turn.seat` is which one you are. Your editor completes both.
  return turn.random.float();
}

/** Called whenever you are to act. Print what you like: it is stored with the turn. */
export function bot(turn: Turn<Game>): ActionOf<Game> {
  const scored = turn.legal.map((action) => ({ action, score: worth(action, turn) }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  turn.note({ text: `the best of ${scored.length}`, search: { evaluation: best.score } });
  return best.action;
}

if (isMain(import.meta)) play(game, bot);
