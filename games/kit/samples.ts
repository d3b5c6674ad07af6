import type { TSchema } from '@sinclair/typebox';
import type { Chance } from './chance.ts';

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
