// How the conformance suite notices a change. A game may carry a large, deeply frozen table in its state and views,
// such as its cards. That cannot change, so it is looked through only once.
import { isRecord } from '../../protocol/patch.ts';

const constants = new WeakSet<object>();

function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}

/** Freezing a Map or a typed array does not fix what it holds, so only plain objects and arrays count. */
export function isConstant(value: unknown): value is object {
  if (!isPlain(value) && !Array.isArray(value)) return false;
  if (constants.has(value)) return true;
  const fixed = (part: unknown): boolean => typeof part !== 'object' || part === null || isConstant(part);
  if (Object.isFrozen(value) && Object.values(value).every(fixed)) constants.add(value);
  return constants.has(value);
}

/** A record without the fields that `drops` picks. Anything else is left as it is. */
export function without(whole: unknown, drops: (field: unknown) => boolean): unknown {
  return isPlain(whole) ? Object.fromEntries(Object.entries(whole).filter(([, field]) => !drops(field))) : whole;
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function textOf(whole: unknown): string {
  return JSON.stringify(whole, (_, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    return isRecord(value) && !ArrayBuffer.isView(value) ? Object.entries(value).sort(byKey) : value;
  });
}

const texts = new WeakMap<object, string>();

function rememberedText(field: unknown): string {
  if (!isConstant(field)) return textOf(field);
  if (!texts.has(field)) texts.set(field, textOf(field));
  return texts.get(field) as string;
}

/** A value as text, whatever it is made of and whatever the order of its keys. */
export function fingerprint(whole: unknown): string {
  if (!isRecord(whole) || whole instanceof Map || whole instanceof Set || 'toJSON' in whole) return textOf(whole);
  const fields = Object.entries(whole).sort(byKey);
  return `{${fields.map(([key, field]) => `${key}:${rememberedText(field)}`).join()}}`;
}
