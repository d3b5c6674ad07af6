import type { Game } from '../../games/kit/game.ts';
import { changedSettings } from '../../games/kit/settings.ts';
import type { Settings } from '../../protocol/values.ts';

/** A value as `--set` takes it. */
export function settingText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The `key=value` pairs that `--set` needs to give these settings. */
export function settingPairs(game: Game, settings: Settings): string[] {
  return Object.entries(changedSettings(game, settings)).map(([key, value]) => `${key}=${settingText(value)}`);
}
