import type { Chance } from '../../games/kit/chance.ts';
import type { Seat } from '../../games/kit/game.ts';

/**
 * An action, reached by a series of actions. It holds no state: dice and hidden cards differ from one playout to the
 * next, and so may the actions that are legal below it.
 */
export interface Node {
  seat: Seat;
  action: unknown;
  visits: number;
  /** Of what its playouts were worth to `seat`. */
  total: number;
  /** How often it could have been chosen. */
  offered: number;
  /** By seat, then by `keyOf` the action. */
  children: Map<string, Node>[];
}

export function newNode(seat: Seat, action: unknown): Node {
  return { seat, action, visits: 0, total: 0, offered: 0, children: [] };
}

const keys = new WeakMap<object, string>();

/** Equal actions have equal keys, whether the rules make them afresh or hand out the same frozen ones. */
export function keyOf(action: unknown): string {
  if (typeof action !== 'object' || action === null) return JSON.stringify(action);
  const known = keys.get(action);
  if (known !== undefined) return known;
  const key = JSON.stringify(action);
  if (Object.isFrozen(action)) keys.set(action, key);
  return key;
}

/** Gives a node its child for an action, unless it has it. */
export function childFor(parent: Node, seat: Seat, action: unknown): Node {
  parent.children[seat] ??= new Map();
  const child = parent.children[seat].get(keyOf(action)) ?? newNode(seat, action);
  parent.children[seat].set(keyOf(action), child);
  return child;
}

/** The child to try next: a new one while there are any, then that with the highest upper confidence bound. */
export function explore(parent: Node, seat: Seat, actions: unknown[], exploration: number, random: Chance): Node {
  const children = parent.children[seat];
  if (!children) return childFor(parent, seat, random.pick(actions));
  const untried: unknown[] = [];
  let best: Node | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const action of actions) {
    const child = children.get(keyOf(action));
    if (!child?.visits) untried.push(action);
    else {
      const bound = child.total / child.visits + exploration * Math.sqrt(Math.log(++child.offered) / child.visits);
      if (bound > highest) [best, highest] = [child, bound];
    }
  }
  return best && untried.length === 0 ? best : childFor(parent, seat, random.pick(untried.length ? untried : actions));
}

/** The child with the best record among these actions, if any has been tried. */
export function exploit(parent: Node, seat: Seat, actions: unknown[]): Node | undefined {
  let best: Node | undefined;
  for (const action of actions) {
    const child = parent.children[seat]?.get(keyOf(action));
    if (child?.visits && (!best || child.total / child.visits > best.total / best.visits)) best = child;
  }
  return best;
}

/** The node's action, and those most tried after it, for as long as one was tried more than once. */
export function lineFrom(node: Node): unknown[] {
  let next: Node | undefined;
  for (const children of node.children) {
    for (const child of children?.values() ?? []) if (child.visits > (next?.visits ?? 1)) next = child;
  }
  return [node.action, ...(next ? lineFrom(next) : [])];
}
