import { diff } from '../../protocol/patch.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Settings } from '../../protocol/values.ts';
import type { Game } from './game.ts';

export function describeSeats({ min, max }: Game['seats']): string {
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** What each setting is unless it is given: the preset's value, or else the schema's default. */
export function defaultSettings(game: Game, preset?: unknown): Settings {
  const known = Object.entries(game.schemas.settings.properties);
  const defaults: Settings = Object.fromEntries(known.map(([name, schema]) => [name, schema.default]));
  const chosen = preset ?? defaults.preset;
  const [, bundle] = Object.entries(game.presets ?? {}).find(([name]) => name === chosen) ?? [];
  return bundle ? { ...defaults, ...bundle, preset: chosen } : defaults;
}

/** The defaults, overridden by what was given. Refuses settings or a seat count that it cannot play with. */
export function resolveSettings(game: Game, given: Settings, seats: number): Settings {
  if (seats < game.seats.min || seats > game.seats.max) {
    throw new Refusal(`${game.title} has ${describeSeats(game.seats)} seats, not ${seats}`, 'bad-settings');
  }
  const known = game.schemas.settings.properties;
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(known, name));
  if (stranger !== undefined) throw new Refusal(unknownName('setting', stranger, Object.keys(known)), 'bad-settings');

  const settings = { ...defaultSettings(game, given.preset), ...given };
  const problem = misfit(game.schemas.settings, settings, 'settings') ?? game.checkSettings?.(settings, seats);
  if (problem !== undefined) throw new Refusal(problem, 'bad-settings');
  return settings;
}

/** The least that must be given to get these settings. */
export function changedSettings(game: Game, settings: Settings): Settings {
  const implied: Settings = { ...defaultSettings(game, settings.preset), preset: defaultSettings(game).preset };
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => diff(implied[name], value).length > 0));
}
