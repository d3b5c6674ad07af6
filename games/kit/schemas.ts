import {
  type Static,
  type TBoolean,
  type TInteger,
  type TLiteral,
  type TObject,
  type TProperties,
  Type,
} from '@sinclair/typebox';

/** One branch of a union of actions or events. */
export function Tagged<const Tag extends string, Fields extends TProperties>(
  type: Tag,
  description: string,
  fields: Fields,
): TObject<{ type: TLiteral<Tag> } & Fields> {
  return Type.Object({ type: Type.Literal(type), ...fields }, { description });
}

export function Count(description: string, minimum = 0): TInteger {
  return Type.Integer({ minimum, description });
}

export function Range(minimum: number, maximum: number, description: string): TInteger {
  return Type.Integer({ minimum, maximum, description });
}

export function Switch(description: string): TBoolean {
  return Type.Boolean({ description });
}

/** The schema of a game's settings, from their values as a view carries them and the default of each. */
export function withDefaults<Values extends TObject>(values: Values, defaults: Static<Values>): TObject {
  const fields = Object.entries(values.properties).map(([name, field]) => [
    name,
    { ...field, default: defaults[name] },
  ]);
  return Type.Object(Object.fromEntries(fields));
}
