import type { Event } from '../event-schema.ts';
import { hexName, neighbours } from '../hexes.ts';
import { isFree, type StandingPiece } from '../pieces.ts';
import { snowFight } from '../rules.ts';
import type { Hex, View } from '../schema.ts';
import { move, settle } from '../turns.ts';

export interface Walk {
  /** The hexes stepped on. */
  steps: Hex[];
  /** What it does with flags on the way. */
  deeds: Event[];
  after: View;
}

function extended({ steps, deeds, after: before }: Walk, id: number, to: Hex): Walk {
  const walk = { steps: [...steps, to], deeds: [...deeds], after: snowFight.clone(before) };
  const piece = walk.after.pieces[id] as StandingPiece;
  move(walk.after, piece, to);
  settle(walk.after, piece.seat, (event) => walk.deeds.push(event));
  return walk;
}

/** A shortest walk to each hex that the piece can reach in this turn. Of several, the one that does most with flags. */
export function walksOf(view: View, { id, at }: StandingPiece): Walk[] {
  const start: Walk = { steps: [], deeds: [], after: view };
  const best = new Map([[hexName(at), start]]);
  // A map's iterator takes in what is added, so this goes breadth first.
  for (const walk of best.values()) {
    const piece = walk.after.pieces[id] as StandingPiece;
    for (const to of piece.stepsLeft > 0 ? neighbours(piece.at) : []) {
      const known = best.get(hexName(to));
      if (!isFree(view, to) || (known && known.steps.length <= walk.steps.length)) continue;
      const next = extended(walk, id, to);
      if (!known || next.deeds.length > known.deeds.length) best.set(hexName(to), next);
    }
  }
  return [...best.values()].slice(1);
}
