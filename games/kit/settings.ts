import { diff } from '../../protocol/patch.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Settings } from '../../protocol/values.ts';
import type { Game } from './game.ts';

export function describeSeats({ min, max }: Game['seats']): string {
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** The game's defaults, overridden by what was given. Refuses settings or a seat count that it cannot play with. */
export function resolveSettings(game: Game, given: Settings, seats: number): Settings {
  if (seats < game.seats.min || seats > game.seats.max) {
    throw new Refusal(`${game.title} has ${describeSeats(game.seats)} seats, not ${seats}`, 'bad-settings');
  }
  const known = game.schemas.settings.properties;
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(known, name));
  if (stranger !== undefined) throw new Refusal(unknownName('setting', stranger, Object.keys(known)), 'bad-settings');

  const defaults = Object.entries(known).map(([name, schema]) => [name, schema.default]);
  const settings: Settings = { ...Object.fromEntries(defaults), ...given };
  const problem = misfit(game.schemas.settings, settings, 'settings') ?? game.checkSettings?.(settings, seats);
  if (problem !== undefined) throw new Refusal(problem, 'bad-settings');
  return settings;
}

/** The settings that are not at their defaults. */
export function changedSettings(game: Game, settings: Settings): Settings {
  const known = game.schemas.settings.properties;
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => diff(known[name]?.default, value).length > 0),
  );
}
