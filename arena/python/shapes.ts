import { isRecord } from '../../protocol/patch.ts';

export type Scalar = string | number | boolean | null;

export interface Field {
  /** Its name in JSON. */
  key: string;
  shape: Shape;
  optional: boolean;
  /** What an optional field is when it is left out. */
  fallback: Scalar | Scalar[];
  description: string | undefined;
}

type Structure =
  | { kind: 'plain'; type: 'int' | 'float' | 'str' | 'bool' | 'object' | 'None' }
  | { kind: 'literal'; values: Scalar[] }
  | { kind: 'list' | 'map' | 'nullable' | 'tuple' | 'union'; parts: Shape[] }
  | { kind: 'class'; fields: Field[] };

/** A Python type. Schemas of one structure have the very same shape, and no shape contains itself. */
export type Shape = Structure & { id: number; title?: string; descriptions: Set<string | undefined> };

type Schema = Record<string, unknown>;

const plainTypes = new Map([
  ['integer', 'int'],
  ['number', 'float'],
  ['string', 'str'],
  ['boolean', 'bool'],
  ['null', 'None'],
] as const);

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const recordOf = (value: unknown): Schema => (isRecord(value) ? value : {});
const isScalar = (value: unknown): value is Scalar =>
  value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

export function partsOf(shape: Shape): Shape[] {
  return shape.kind === 'class' ? shape.fields.map((field) => field.shape) : 'parts' in shape ? shape.parts : [];
}

/** The one value that a field can have, such as a tag; undefined if it has a choice. */
export function constantOf({ shape, optional }: Field): Scalar | undefined {
  return !optional && shape.kind === 'literal' && shape.values.length === 1 ? shape.values[0] : undefined;
}

function admits(shape: Shape, value: unknown): value is Scalar | Scalar[] {
  if (shape.kind === 'literal') return shape.values.some((known) => known === value);
  if (shape.kind === 'nullable' || shape.kind === 'union') return shape.parts.some((part) => admits(part, value));
  if (shape.kind === 'list') {
    return Array.isArray(value) && value.every((item) => isScalar(item) && admits(shape.parts[0] as Shape, item));
  }
  if (shape.kind !== 'plain' || !isScalar(value)) return false;
  const types = { int: Number.isSafeInteger(value), float: typeof value === 'number', str: typeof value === 'string' };
  return { ...types, bool: typeof value === 'boolean', object: true, None: value === null }[shape.type];
}

function signatureOf(structure: Structure): string {
  if (structure.kind === 'class') {
    const fields = structure.fields.map(({ key, shape, optional, fallback }) => [key, shape.id, optional, fallback]);
    return `class ${fields.map((field) => JSON.stringify(field)).sort()}`;
  }
  if (structure.kind === 'literal') return `literal ${structure.values.map((value) => JSON.stringify(value)).sort()}`;
  return structure.kind === 'plain' ? structure.type : `${structure.kind} ${structure.parts.map(({ id }) => id)}`;
}

/** Reads JSON Schemas into shapes. Whatever Python's types cannot say, such as a schema inside itself, is `object`. */
export class Shapes {
  readonly #bySignature = new Map<string, Shape>();
  readonly #bySchema = new Map<Schema, Shape>();
  readonly #targets = new Map<string, Schema>();

  read(given: unknown): Shape {
    const schema = recordOf(given);
    const known = this.#bySchema.get(schema);
    if (known) return known;
    this.#bySchema.set(schema, this.#plain('object'));
    this.#noteTargets(schema);
    const shape = this.#build(schema);
    this.#bySchema.set(schema, shape);
    // TypeBox numbers the schemas that it names itself: T0, T1.
    const id = textOf(schema.$ref)?.split('/').at(-1) ?? textOf(schema.$id);
    shape.title ??= textOf(schema.title) ?? (/^T\d+$/.test(id ?? '') ? undefined : id);
    if (schema.$ref === undefined) shape.descriptions.add(textOf(schema.description));
    return shape;
  }

  #noteTargets(schema: Schema): void {
    if (typeof schema.$id === 'string') this.#targets.set(schema.$id, schema);
    for (const section of ['$defs', 'definitions']) {
      for (const [name, target] of Object.entries(recordOf(schema[section]))) {
        this.#targets.set(`#/${section}/${name}`, recordOf(target));
        this.#noteTargets(recordOf(target));
      }
    }
  }

  #shared(structure: Structure): Shape {
    const signature = signatureOf(structure);
    const shape = this.#bySignature.get(signature) ?? {
      ...structure,
      id: this.#bySignature.size,
      descriptions: new Set(),
    };
    this.#bySignature.set(signature, shape);
    return shape;
  }

  #plain(type: Extract<Structure, { kind: 'plain' }>['type']): Shape {
    return this.#shared({ kind: 'plain', type });
  }

  #build(schema: Schema): Shape {
    const { type, items, properties } = schema;
    const branches = schema.anyOf ?? schema.oneOf;
    if (typeof schema.$ref === 'string') return this.read(this.#targets.get(schema.$ref));
    if ('const' in schema) return this.#constant(schema.const);
    if (schema.enum) return this.#union(listOf(schema.enum).map((value) => this.#constant(value)));
    if (branches) return this.#union(listOf(branches).map((branch) => this.read(branch)));
    if (schema.allOf) return this.#intersection(listOf(schema.allOf).map((part) => this.read(part)));
    if (Array.isArray(type)) return this.#union(type.map((one) => this.#build({ ...schema, type: one })));
    if (type === 'array') {
      if (!Array.isArray(items)) return this.#shared({ kind: 'list', parts: [this.read(items)] });
      return this.#shared({ kind: 'tuple', parts: items.map((item) => this.read(item)) });
    }
    if (type !== 'object') return this.#plain([...plainTypes].find(([name]) => name === type)?.[1] ?? 'object');

    const others = [...Object.values(recordOf(schema.patternProperties)), schema.additionalProperties].filter(isRecord);
    const named = Object.entries(recordOf(properties));
    if (named.length === 0 && (!properties || others.length > 0)) {
      return this.#shared({ kind: 'map', parts: [this.#union(others.map((other) => this.read(other)))] });
    }
    const fields = named.map(([key, field]) => this.#field(key, field, !listOf(schema.required).includes(key)));
    return this.#shared({ kind: 'class', fields });
  }

  #field(key: string, schema: unknown, optional: boolean): Field {
    const { default: given, description } = recordOf(schema);
    const shape = this.read(schema);
    const fallback = optional && admits(shape, given) ? given : null;
    const orNone = optional && fallback === null ? this.#union([shape, this.#plain('None')]) : shape;
    return { key, shape: orNone, optional, fallback, description: textOf(description) };
  }

  #constant(value: unknown): Shape {
    if (!isScalar(value)) return this.#plain('object');
    if (value === null) return this.#plain('None');
    // mypy crashes on a `Literal` with half a surrogate pair.
    if (typeof value === 'string' && /\p{Cs}/u.test(value)) return this.#plain('str');
    const fraction = typeof value === 'number' && !Number.isSafeInteger(value);
    return fraction ? this.#plain('float') : this.#shared({ kind: 'literal', values: [value] });
  }

  #union(branches: Shape[]): Shape {
    const [none, anything] = [this.#plain('None'), this.#plain('object')];
    const flatten = (shape: Shape): Shape[] =>
      shape.kind === 'union'
        ? shape.parts
        : shape.kind === 'nullable'
          ? [...shape.parts.flatMap(flatten), none]
          : [shape];
    const all = [...new Set(branches.flatMap(flatten))];
    if (all.length === 0 || all.includes(anything)) return anything;

    const values = [...new Set(all.flatMap((shape) => (shape.kind === 'literal' ? shape.values : [])))];
    const parts = all.filter((shape) => shape !== none && shape.kind !== 'literal');
    if (values.length > 0) parts.push(this.#shared({ kind: 'literal', values }));
    const some = parts.length > 1 ? this.#shared({ kind: 'union', parts }) : parts[0];
    return some && all.includes(none) ? this.#shared({ kind: 'nullable', parts: [some] }) : (some ?? none);
  }

  #intersection([first, ...rest]: Shape[]): Shape {
    if (!first || rest.length === 0) return first ?? this.#plain('object');
    const second = this.#intersection(rest);
    if (first.kind === 'union') return this.#union(first.parts.map((part) => this.#intersection([part, second])));
    if (second.kind === 'union') return this.#union(second.parts.map((part) => this.#intersection([first, part])));
    if (first.kind !== 'class' || second.kind !== 'class') return this.#plain('object');
    const fields = new Map([...first.fields, ...second.fields].map((field) => [field.key, field]));
    return this.#shared({ kind: 'class', fields: [...fields.values()] });
  }
}
