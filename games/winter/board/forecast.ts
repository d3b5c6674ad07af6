import type { Seat } from '../../kit/game.ts';
import { survivorById, survivorsOf } from '../contents.ts';
import type { Survivor, View } from '../schema.ts';
import { copyView } from '../state.ts';
import { distance } from '../tiles.ts';
import { moveZombies } from '../zombies.ts';

/** Two steps, and then a bite. */
const zombieReach = 3;

/** The view once zombies have acted twice: after this seat's turn, and after a silent one of the other's. */
function afterZombies(view: View, seat: Seat): View {
  const later = copyView(view);
  moveZombies(later, seat);
  for (const rival of survivorsOf(later, 1 - seat)) rival.noise = 0;
  moveZombies(later, 1 - seat);
  return later;
}

/**
 * The health that a survivor would lose before its next turn, if nobody but zombies did any more. It takes the place of
 * its namesake in the view, so it may be one that has walked. Zombies in the fog are not counted.
 */
export function harmTo(view: View, survivor: Survivor): number {
  if (view.zombies.every((zombie) => distance(zombie, survivor) > zombieReach)) return 0;
  const survivors = view.survivors.map((other) => (other.id === survivor.id ? survivor : other));
  const later = afterZombies({ ...view, survivors }, survivor.seat);
  return survivor.health - (survivorById(later, survivor.id)?.health ?? 0);
}
