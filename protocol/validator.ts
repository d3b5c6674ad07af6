import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { isRecord } from './patch.ts';
import { Refusal, unknownName } from './refusal.ts';
import { quote } from './text.ts';

// Our schemas come from TypeBox, so checking them against the meta-schema would only slow every start.
const ajv = new Ajv({ verbose: true, validateSchema: false, meta: false, strictTuples: false });

const compiled = new WeakMap<TSchema, ValidateFunction>();

function validatorOf(schema: TSchema): ValidateFunction {
  let validate = compiled.get(schema);
  if (!validate) {
    validate = ajv.compile(schema);
    compiled.set(schema, validate);
  }
  return validate;
}

function placeOf(subject: string, pointer: string): string {
  return subject + pointer.replace(/\/(\d+)(?=\/|$)/g, '[$1]').replaceAll('/', '.');
}

function explain(errors: ErrorObject[], subject: string): string {
  // Of a union's branches, the one that got deepest into the value is the one that was meant.
  const error = errors.reduce((best, next) => (next.instancePath.length > best.instancePath.length ? next : best));
  const place = placeOf(subject, error.instancePath);
  if (error.keyword === 'required') return `${place}.${error.params.missingProperty} is missing`;
  const got = typeof error.data === 'object' && error.data !== null ? '' : `, not ${quote(error.data)}`;
  if (error.keyword === 'const') return `${place} must be ${quote(error.params.allowedValue)}${got}`;
  if (error.keyword === 'enum') {
    const values: unknown[] = error.params.allowedValues;
    const listed = values.length > 8 ? [...values.slice(0, 4), `… (${values.length} in all)`] : values;
    return `${place} must be one of ${listed.join(', ')}${got}`;
  }
  return `${place} ${error.message?.replace('NOT', 'not')}${got}`;
}

/** The branches of a union of objects, by their `type`. Other schemas have none. */
export function branchesOf(schema: TSchema): Map<string, TSchema> | undefined {
  const branches: TSchema[] = schema.anyOf ?? [];
  const tagged = new Map(branches.map((branch) => [branch.properties?.type?.const, branch]));
  return tagged.size > 0 && tagged.size === branches.length && !tagged.has(undefined) ? tagged : undefined;
}

/** Why `value` does not fit `schema`, naming the field as a part of `subject`; undefined if it fits. */
export function misfit(schema: TSchema, value: unknown, subject: string): string | undefined {
  const validate = validatorOf(schema);
  const fits = Boolean(validate(value));
  if (fits) return undefined;
  const branches = branchesOf(schema);
  if (!branches || !isRecord(value) || typeof value.type !== 'string') return explain(validate.errors ?? [], subject);
  const branch = branches.get(value.type);
  return branch ? misfit(branch, value, subject) : unknownName(`${subject} type`, value.type, [...branches.keys()]);
}

export function fitted<T extends TSchema>(schema: T, value: unknown, subject: string): Static<T> {
  const problem = misfit(schema, value, subject);
  if (problem !== undefined) throw new Refusal(problem);
  return value;
}
