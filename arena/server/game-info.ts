import type { Game } from '../../games/kit/game.ts';
import type { GameInfo } from '../../protocol/api.ts';
import { houseBots } from '../../sdk/bots/house.ts';

export function gameInfo({ id, title, version, seats, schemas, presets = {} }: Game): GameInfo {
  return { id, title, version, seats, houseBots: [...houseBots(id).keys()], schemas, presets };
}
