import type { TSchema } from '@sinclair/typebox';
import { Clean } from '@sinclair/typebox/value';
import { isRecord } from '../../protocol/patch.ts';

const unusual = Symbol('unusual');

/** A copy of a value that is plainly free of unknown fields, as nearly every action is. */
function copy(schema: TSchema | undefined, value: unknown): unknown {
  if (!schema) return unusual;
  if (typeof value !== 'object' || value === null) return value;
  if (!isRecord(value)) {
    const items = (value as unknown[]).map((item) => copy(schema.type === 'array' ? schema.items : undefined, item));
    return items.includes(unusual) ? unusual : items;
  }
  const branches: TSchema[] = schema.anyOf ?? [schema];
  const fitting = branches.filter(({ properties }) => (properties?.type?.const ?? value.type) === value.type);
  const known = fitting.length === 1 ? fitting[0]?.properties : undefined;
  if (!known) return unusual;
  const fields: Record<string, unknown> = {};
  for (const key in value) {
    const field = copy(Object.hasOwn(known, key) ? known[key] : undefined, value[key]);
    if (field === unusual) return unusual;
    fields[key] = field;
  }
  return fields;
}

/** A copy in which nothing is inherited. `Clean` would take a name that every object has for a declared one. */
function bare<T>(part: T): T {
  if (Array.isArray(part)) return part.map(bare) as T;
  if (!isRecord(part)) return part;
  const entries = Reflect.ownKeys(part).map((key) => [key, bare(Reflect.get(part, key))]);
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

const bareSchemas = new WeakMap<TSchema, TSchema>();

function cleaned(schema: TSchema, value: unknown): unknown {
  const known = bareSchemas.get(schema) ?? bare(schema);
  bareSchemas.set(schema, known);
  // TypeBox's own `Clone` would make a field named `__proto__` the copy's prototype.
  return Clean(known, structuredClone(value));
}

/** A copy of a value that fits the schema, without the fields that the schema lacks. */
export function trimmed(schema: TSchema, value: unknown): unknown {
  const quick = copy(schema, value);
  return quick === unusual ? cleaned(schema, value) : quick;
}
