import type { Chance } from '../../games/kit/chance.ts';
import type { Rules } from '../../games/kit/game.ts';
import type { Bot, Turn } from '../bot.ts';
import { checkOptions, defaultMs, type SearchOptions } from './options.ts';
import { Pace } from './pace.ts';
import { notesOn } from './report.ts';
import { rootOf, searchFrom } from './search.ts';
import { keyOf } from './tree.ts';

/** What a seat remembers through a match. */
interface Memory {
  pace: Pace;
  /** The key of the action that last served to end a turn. */
  closer?: string;
}

/** A turn is ended after this many actions, whatever the search would like. */
const longestTurn = 200;
/** Stopping a search and reporting on it take a little time too. */
const searchShare = 0.97;

/**
 * A bot that plays any game by Monte Carlo tree search, and keeps within its clock. Here `ms` is the most for one
 * whole turn of the game, however many actions it takes, and `playouts` is for each action.
 */
export function mcts<G extends Rules>(rules: G, given: SearchOptions<G> = {}): Bot<G> {
  checkOptions(given);
  const options = given as SearchOptions;
  const { playouts, ms = playouts ? Number.POSITIVE_INFINITY : defaultMs, now = () => performance.now() } = options;
  if (!playouts && !Number.isFinite(ms)) throw new RangeError('mcts needs a finite ms, or playouts');
  // Every seat of every match has a `random` of its own, so one bot can play any number of them at once.
  const memories = new WeakMap<Chance, Memory>();

  function decide(turn: Turn, memory: Memory, started: number): unknown {
    const { pace } = memory;
    if (turn.legal.length === 1) return turn.legal[0];
    const mustEnd = pace.leftMs === 0 || pace.decisions >= longestTurn;
    const known = mustEnd && memory.closer ? turn.legal.findLast((it) => keyOf(it) === memory.closer) : undefined;
    if (known !== undefined) return known;

    const root = rootOf(rules, turn, options);
    const { goesOn, closer } = root.shape;
    if (closer !== undefined) memory.closer = keyOf(closer);
    if (mustEnd || root.actions.length === 1) return closer ?? turn.random.pick(root.actions);
    const found = searchFrom(rules, root, options, started + searchShare * pace.shareMs(goesOn && !playouts));
    // The marks of a turn add up, so runners-up would bury a turn of many actions.
    turn.note(notesOn(rules, root, found, goesOn ? 0 : 4));
    return found.action;
  }

  return (turn) => {
    const started = now();
    const memory = memories.get(turn.random) ?? { pace: new Pace(turn.clock, ms, !playouts) };
    memories.set(turn.random, memory);
    memory.pace.asked(turn.turn, turn.timeMs);
    const action = decide(turn, memory, started);
    memory.pace.answered(now() - started);
    return [action];
  };
}
