import type { Chance } from '../../games/kit/chance.ts';
import type { Rules } from '../../games/kit/game.ts';
import type { Bot, Turn } from '../bot.ts';
import { type SearchOptions, termsOf } from './options.ts';
import { Pace } from './pace.ts';
import { notesOn } from './report.ts';
import { race, rootOf } from './search.ts';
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
  const options = termsOf(given);
  const { playouts, ms, now } = options;
  // Every seat of every match has a `random` of its own, so one bot can play any number of them at once.
  const memories = new WeakMap<Chance, Memory>();

  function decide(turn: Turn, memory: Memory, started: number): unknown {
    const { pace } = memory;
    if (turn.legal.length === 1) return turn.legal[0];
    const mustEnd = pace.leftMs === 0 || pace.decisions >= longestTurn;
    const known = mustEnd && memory.closer ? turn.legal.findLast((it) => keyOf(it) === memory.closer) : undefined;
    if (known !== undefined) return known;
    // Where a turn is one action, even a look for the way to end it would be time lost.
    if (mustEnd && pace.decisions === 0) return turn.random.pick(turn.legal);

    const root = rootOf(rules, turn, options, pace.leftMs, turn.legal);
    const { goesOn, closer } = root.shape;
    if (closer !== undefined) memory.closer = keyOf(closer);
    if (mustEnd || root.actions.length === 1) return closer ?? turn.random.pick(root.actions);
    const [shareMs, leftMs] = [pace.shareMs(goesOn && !playouts), pace.leftMs];
    const found = race(rules, root, options, started + searchShare * shareMs, started + searchShare * leftMs);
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
