/** The parts of JSON Schema that the reference reads. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  required?: string[];
  /** A list of them is a tuple. */
  items?: Schema | Schema[];
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  pattern?: string;
  $ref?: string;
  $defs?: Record<string, Schema>;
}

/** More choices than this are folded away. */
export const inlineChoices = 8;

function range(least: number | undefined, most: number | undefined): string {
  if (least === undefined) return most === undefined ? '' : `up to ${most}`;
  return most === undefined ? `${least} or more` : least === most ? `${least}` : `${least} to ${most}`;
}

export function refName({ $ref }: Schema): string | undefined {
  return $ref?.split('/').at(-1);
}

const valuesOf = ({ patternProperties = {} }: Schema): Schema | undefined => Object.values(patternProperties)[0];

/** Such as `list (80) of whole number, -4 to 4`. */
export function typeInWords(schema: Schema): string {
  const { type, items, anyOf, enum: choices } = schema;
  if ('const' in schema) return JSON.stringify(schema.const);
  if (choices && choices.length > inlineChoices) return `one of ${choices.length} values`;
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (anyOf) return [...new Set(anyOf.map(typeInWords))].join(' | ');
  if (Array.isArray(items)) return `[${items.map(typeInWords).join('; ')}]`;
  if (items) {
    const [size, each] = [range(schema.minItems, schema.maxItems), typeInWords(items)];
    return `list of ${size && `${size} × `}${/[ ,]/.test(each) ? `(${each})` : each}`;
  }
  if (type === 'integer' || type === 'number') {
    return [type, range(schema.minimum, schema.maximum)].filter(Boolean).join(', ');
  }
  const values = valuesOf(schema);
  if (values) return `object, with any keys, of (${typeInWords(values)})`;
  if (type === 'string' && schema.pattern) return `string, matching ${schema.pattern}`;
  return refName(schema) ?? type ?? 'any JSON';
}

/** The schema and those that it is a list or a choice of, but not its fields. */
export function layersOf(schema: Schema): Schema[] {
  const inner = [schema.anyOf ?? [], schema.items ?? [], valuesOf(schema) ?? []].flat();
  return [schema, ...inner.flatMap(layersOf)];
}

export interface Field {
  name: string;
  schema: Schema;
  isOptional: boolean;
}

export function fieldsOf({ properties = {}, required = [], allOf = [] }: Schema): Field[] {
  const own = Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    isOptional: !required.includes(name),
  }));
  return [...own, ...allOf.flatMap(fieldsOf)];
}

/** What tells one kind of action or event from the others. */
export function tagOf({ properties }: Schema): string | undefined {
  const tag = properties?.type?.const;
  return typeof tag === 'string' ? tag : undefined;
}

/** A value of the right shape, with only the fields that are required. */
export function exampleOf(schema: Schema): unknown {
  const { type, items, anyOf, minItems = 1 } = schema;
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (anyOf?.[0]) return exampleOf(anyOf[0]);
  if (Array.isArray(items)) return items.map(exampleOf);
  if (items) return Array.from({ length: Math.min(minItems, inlineChoices) }, () => exampleOf(items));
  if (type === 'integer' || type === 'number') return schema.minimum ?? Math.min(0, schema.maximum ?? 0);
  if (type !== 'object') return type === 'string' ? '…' : type === 'boolean' ? true : null;
  const needed = fieldsOf(schema).filter(({ isOptional }) => !isOptional);
  return Object.fromEntries(needed.map((field) => [field.name, exampleOf(field.schema)]));
}
