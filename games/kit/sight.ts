import type { Sighting } from '../../protocol/gamelog.ts';
import type { Viewer } from './game.ts';

export function maySee({ to }: Sighting, who: Viewer): boolean {
  return to === undefined || who === 'referee' || (who !== 'spectator' && to.includes(who));
}
