import type { TSchema } from '@sinclair/typebox';
import { isRecord } from '../../protocol/patch.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Settings } from '../../protocol/values.ts';
import type { Chance } from './chance.ts';
import type { Game } from './game.ts';
import { changedSettings, resolveSettings } from './settings.ts';

/** A random value shaped like `schema`, with numbers kept small so that it is often nearly legal. It may not fit. */
export function sampleValue(schema: TSchema, chance: Chance): unknown {
  if ('const' in schema) return schema.const;
  if (schema.enum) return chance.pick(schema.enum);
  if (schema.anyOf) return sampleValue(chance.pick<TSchema>(schema.anyOf), chance);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries<TSchema>(schema.properties ?? {})
          .filter(([key]) => schema.required?.includes(key) || chance.int(2) === 0)
          .map(([key, field]) => [key, sampleValue(field, chance)]),
      );
    case 'array':
      return Array.isArray(schema.items)
        ? schema.items.map((item: TSchema) => sampleValue(item, chance))
        : Array.from({ length: (schema.minItems ?? 0) + chance.int(3) }, () => sampleValue(schema.items, chance));
    case 'integer':
    case 'number':
      return Math.min((schema.minimum ?? -2) + chance.int(chance.pick([4, 40])), schema.maximum ?? 40);
    case 'boolean':
      return chance.int(2) === 0;
    case 'string':
      return chance.pick(['', 'a', '__proto__', 'constructor']);
    default:
      return null;
  }
}

/** A copy of `value` with one field changed: a number by a little, and anything else to a random value. */
export function alter(schema: TSchema, value: unknown, chance: Chance): unknown {
  if (typeof value === 'number') return value + chance.pick([-2, -1, 1, 2]);
  if (!isRecord(value)) return sampleValue(schema, chance);
  const branch = schema.anyOf?.find((option: TSchema) => misfit(option, value, 'value') === undefined) ?? schema;
  const fields = Object.entries<TSchema>(branch.properties ?? {}).filter(([, field]) => !('const' in field));
  if (fields.length === 0) return value;
  const [key, field] = chance.pick(fields);
  return { ...value, [key]: alter(field, value[key], chance) };
}

/** A number is at one of its bounds, where mistakes gather, or somewhere up to twice its default. */
function sampleSetting(schema: TSchema, chance: Chance): unknown {
  if (schema.type !== 'integer') return sampleValue(schema, chance);
  const { default: usual, minimum = 0, maximum = 2 * usual } = schema;
  const near = minimum + chance.int(Math.max(0, Math.min(2 * usual + 1, maximum) - minimum) + 1);
  return chance.pick([minimum, maximum, near, near]);
}

const settingTries = 1000;

/** A random mix of settings that the game accepts, with `fixed` among them. Those at their defaults are left out. */
export function sampleSettings(game: Game, seats: number, chance: Chance, fixed: Settings = {}): Settings {
  for (let tries = 0; tries < settingTries; tries++) {
    const mix = Object.entries(game.schemas.settings.properties)
      .filter(([, schema]) => chance.int(schema.type === 'integer' ? 3 : 1) === 0)
      .map(([name, schema]) => [name, sampleSetting(schema, chance)]);
    try {
      return changedSettings(game, resolveSettings(game, { ...Object.fromEntries(mix), ...fixed }, seats));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  throw new Error(`${game.id} refused ${settingTries} random mixes of settings in a row`);
}
