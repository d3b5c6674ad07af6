import type { Game } from '../../games/kit/game.ts';
import type { GameInfo } from '../../protocol/api.ts';
import { houseBotNames } from '../../sdk/bots/house.ts';

export function gameInfo({ id, title, version, seats, schemas, presets = {}, openings }: Game): GameInfo {
  return {
    id,
    title,
    version,
    seats,
    houseBots: houseBotNames(id),
    schemas,
    presets,
    hasOpenings: openings !== undefined,
  };
}
