import type { TObject } from '@sinclair/typebox';
import { unknownName } from '../../protocol/refusal.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Path } from './yaml-file.ts';

export type Mistake = [path: Path, message: string];

/** A key with nothing after it counts as left out. */
export function filled(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
}

/**
 * Every key is checked on its own, so that one run names every mistake. `special` may answer for a known key in the
 * schema's place.
 */
export function mistakesIn(
  record: Record<string, unknown>,
  { properties, required = [] }: TObject,
  path: Path,
  special?: (key: string, value: unknown) => Mistake[] | undefined,
): Mistake[] {
  const known = Object.keys(properties).filter((name) => name !== '$schema');
  const missing = required.filter((key) => !Object.hasOwn(record, key));
  return [
    ...Object.entries(record).flatMap(([key, value]): Mistake[] => {
      const schema = Object.hasOwn(properties, key) ? properties[key] : undefined;
      const own = schema && special?.(key, value);
      if (own) return own;
      const problem = schema ? misfit(schema, value, key) : unknownName('key', key, known);
      return problem === undefined ? [] : [[[...path, key], problem]];
    }),
    ...missing.map((key): Mistake => [path, `${key} is missing`]),
  ];
}
