import { fastChance } from '../../games/kit/chance.ts';
import { cloneState, type Rules } from '../../games/kit/game.ts';
import type { ActionOf } from '../bot.ts';
import { Descent, type Sample } from './descent.ts';
import { considered, type SearchOptions, type Terms, termsOf } from './options.ts';
import { evenShares } from './playout.ts';
import { type Entrant, Standings } from './standings.ts';
import { lineFrom, newNode } from './tree.ts';
import { shapeOf, type TurnShape } from './turn-shape.ts';
import { commitRivals, imagineWorld, type Standpoint } from './worlds.ts';

export interface Choice<G extends Rules = Rules> {
  action: ActionOf<G>;
  /** The playouts that began with it. */
  visits: number;
  /** The seat's expected share of the win. For an action that was never tried, an even share. */
  value: number;
}

export interface SearchResult<G extends Rules = Rules> {
  /** The best action, and its value. */
  action: ActionOf<G>;
  value: number;
  /** Every action that was considered, best first. Those that dropped out sooner come later. */
  choices: Choice<G>[];
  /** The longest line in the tree, in actions. */
  depth: number;
  /** Playouts. */
  nodes: number;
  /** The actions that it expects, its own first. */
  line: ActionOf<G>[];
}

/** Where a search starts from. */
export interface Root {
  at: Standpoint;
  /** An imagined state, which is never played on. */
  world: unknown;
  actions: unknown[];
  shape: TurnShape;
}

/** Imagining can cost as much as many playouts, so one world serves whole rounds until it has had this many. */
const playoutsPerWorld = 16;

/** `ms` is the time for the whole decision, of which this takes a small part. */
export function rootOf(rules: Rules, at: Standpoint, options: Terms, ms: number, legal?: unknown[]): Root {
  const deadline = options.now() + ms / 4;
  const world = imagineWorld(rules, at);
  const actions = considered(legal ?? rules.legal(world, at.seat), world, at.seat, options);
  if (actions.length === 0) throw new Error(`seat ${at.seat} is not to act, so there is nothing to search`);
  return { at, world, actions, shape: shapeOf(rules, world, at, actions, () => options.now() >= deadline) };
}

/**
 * The root is a race, in rounds. In each, every action still in it gets one playout with the same hidden state, rival
 * orders and dice, so that luck cancels out. The field shrinks steadily, to two as the budget ends.
 *
 * To end the turn before the other actions have had a try would waste the rest of it. So while that is still the best
 * in the first round, the race may go on past `deadline`, up to `grace`.
 */
export function race(rules: Rules, root: Root, options: Terms, deadline: number, grace = deadline): SearchResult {
  const { at, actions, shape } = root;
  const { playouts, now } = options;
  const started = now();
  let inGrace = shape.closer !== undefined;
  const isLate = (): boolean => now() >= (inGrace ? grace : deadline);
  const descent = new Descent(rules, at, shape, options, isLate);
  const [even = 0] = evenShares(at.players.length);
  const firsts = at.random.shuffle(actions.map((action) => newNode(at.seat, action)));
  const standings = new Standings(firsts, even, shape.closer);
  let field = standings.ranked();
  let [world, imaginedAt, nodes] = [root.world, 0, 0];
  const isSpent = (): boolean => nodes === playouts || isLate();

  for (let round = 0; !isSpent(); round++) {
    if (nodes - imaginedAt >= playoutsPerWorld) [world, imaginedAt] = [imagineWorld(rules, at), nodes];
    const start = cloneState(rules, world);
    commitRivals(rules, start, at.seat, at.random, descent.policy);
    // Evaluations differ so little that one poor try below an action would sink it. So with them, a round either
    // explores or counts.
    const [explores, counts] = descent.evaluate ? [round % 2 === 1, round % 2 === 0] : [true, true];
    const seed = at.random.int(2 ** 30);
    const samples: Sample[] = [];
    for (const { node } of field) {
      const sample = isSpent() ? undefined : descent.run(cloneState(rules, start), node, fastChance(seed), explores);
      if (!sample) break;
      samples.push(sample);
      nodes++;
      inGrace &&= sample.worth <= (samples[0] as Sample).worth;
    }
    inGrace = false;
    if (!counts || (round > 0 && samples.length < field.length)) continue;
    for (const [place, sample] of samples.entries()) standings.add(field[place] as Entrant, sample);
    const progress = playouts ? nodes / playouts : (now() - started) / (deadline - started);
    field = standings.ranked(field).slice(0, Math.max(2, Math.ceil(2 * (actions.length / 2) ** (1 - progress))));
  }

  const ranked = standings.ranked();
  const best = ranked[0] as Entrant;
  return {
    action: best.node.action,
    value: standings.meanOf(best),
    choices: ranked.map((it) => ({ action: it.node.action, visits: it.node.visits, value: standings.meanOf(it) })),
    depth: descent.depth,
    nodes,
    line: lineFrom(best.node),
  };
}

/** Searches for the best action of a seat that is to act. It does not look at the clock: `ms` is for this one call. */
export function search<G extends Rules>(game: G, at: Standpoint<G>, options: SearchOptions<G> = {}): SearchResult<G> {
  const terms = termsOf(options);
  const deadline = terms.now() + terms.ms;
  return race(game, rootOf(game, at, terms, terms.ms), terms, deadline);
}
