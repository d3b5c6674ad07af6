import type { Place } from '../../../protocol/notes.ts';
import { tileNames } from '../tiles.ts';

/** The index of the tile that a bot's mark means: by its name, or by that index. */
export function tileAt(place: Place): number | undefined {
  const tile = tileNames.findIndex((name, index) => place === name || place === index);
  return tile < 0 ? undefined : tile;
}
