import { Refusal } from './refusal.ts';
import { quote } from './text.ts';
import type { Patch } from './values.ts';

type Operation = Patch[number];
type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What an operation takes as JSON, besides its path and value. */
const operationBytes = 36;

/** Whether two JSON values are the same. An undefined field is no field. */
export function isSame(from: unknown, to: unknown): boolean {
  if (from === to) return true;
  if (typeof from !== 'object' || typeof to !== 'object' || from === null || to === null) return false;
  if (!Array.isArray(from)) return !Array.isArray(to) && isSameRecord(from as Fields, to as Fields);
  if (!Array.isArray(to) || from.length !== to.length) return false;
  for (let index = 0; index < from.length; index++) {
    if (from[index] !== to[index] && !isSame(from[index], to[index])) return false;
  }
  return true;
}

function isSameRecord(from: Fields, to: Fields): boolean {
  let fields = 0;
  for (const key in from) {
    const value = from[key];
    if (value === undefined) continue;
    fields++;
    if (value !== to[key] && !(Object.hasOwn(to, key) && isSame(value, to[key]))) return false;
  }
  for (const key in to) if (to[key] !== undefined) fields--;
  return fields === 0;
}

/** Whether the JSON of a value is shorter than this. It stops counting there, and ignores escapes. */
function isShorter(value: unknown, bytes: number): boolean {
  function left(part: unknown, room: number): number {
    if (typeof part === 'string') return room - part.length - 2;
    if (typeof part !== 'object' || part === null) return room - String(part).length;
    let rest = room - 1;
    if (Array.isArray(part))
      for (let index = 0; index < part.length && rest > 0; index++) rest = left(part[index], rest - 1);
    else {
      for (const key in part) {
        const field = (part as Fields)[key];
        if (field !== undefined && rest > 0) rest = left(field, rest - key.length - 4);
      }
    }
    return rest === room - 1 ? rest - 1 : rest;
  }
  return left(value, bytes) > 0;
}

function compareArrays(from: unknown[], to: unknown[], path: string, patch: Patch): void {
  // An entry that comes or goes moves those after it, which need no mention.
  let [fromEnd, toEnd] = [from.length, to.length];
  while (fromEnd !== toEnd && fromEnd > 0 && toEnd > 0 && isSame(from[fromEnd - 1], to[toEnd - 1])) {
    fromEnd--;
    toEnd--;
  }
  const shared = Math.min(fromEnd, toEnd);
  for (let index = 0; index < shared; index++) {
    if (from[index] !== to[index] && !isSame(from[index], to[index])) {
      compare(from[index], to[index], `${path}/${index}`, patch);
    }
  }
  for (let index = fromEnd - 1; index >= shared; index--) patch.push({ op: 'remove', path: `${path}/${index}` });
  for (let index = shared; index < toEnd; index++)
    patch.push({ op: 'add', path: `${path}/${index}`, value: to[index] });
}

const has = (record: Fields, key: string): boolean => record[key] !== undefined && Object.hasOwn(record, key);

function pathTo(path: string, key: string): string {
  return `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

function compareRecords(from: Fields, to: Fields, path: string, patch: Patch): void {
  for (const key in from) {
    if (from[key] !== to[key] && has(from, key) && !has(to, key)) patch.push({ op: 'remove', path: pathTo(path, key) });
  }
  for (const key in to) {
    const value = to[key];
    if (value === undefined || value === from[key]) continue;
    if (!has(from, key)) patch.push({ op: 'add', path: pathTo(path, key), value });
    else if (Array.isArray(value) || !isSame(from[key], value)) compare(from[key], value, pathTo(path, key), patch);
  }
}

function compare(from: unknown, to: unknown, path: string, patch: Patch): void {
  const start = patch.length;
  if (Array.isArray(from) && Array.isArray(to)) compareArrays(from, to, path, patch);
  else if (isRecord(from) && isRecord(to)) compareRecords(from, to, path, patch);
  else if (from !== to) patch.push({ op: 'replace', path, value: to });

  // The root is never replaced whole, because some JSON Patch libraries cannot do that in place.
  const count = patch.length - start;
  if (count > 2 && path !== '' && isShorter(to, count * (operationBytes + path.length))) {
    patch.splice(start, count, { op: 'replace', path, value: to });
  }
}

/** A JSON Patch from one JSON value to another. A part that changed a lot is sent whole, where that is shorter. */
export function diff(from: unknown, to: unknown): Patch {
  const patch: Patch = [];
  compare(from, to, '', patch);
  return patch;
}

function applyAt(node: unknown, keys: string[], depth: number, operation: Operation, copies: Set<unknown>): unknown {
  const key = keys[depth];
  if (key === undefined) return operation.value;
  const op = depth === keys.length - 1 ? operation.op : 'replace';

  if (Array.isArray(node)) {
    const index = key === '-' ? node.length : /^(0|[1-9]\d*)$/.test(key) ? Number(key) : Number.NaN;
    if (index < node.length + (op === 'add' ? 1 : 0)) {
      const copy = copies.has(node) ? node : [...node];
      copies.add(copy);
      if (op === 'add') copy.splice(index, 0, operation.value);
      else if (op === 'remove') copy.splice(index, 1);
      else copy[index] = applyAt(node[index], keys, depth + 1, operation, copies);
      return copy;
    }
  } else if (isRecord(node) && (op === 'add' || Object.hasOwn(node, key))) {
    const copy = copies.has(node) ? node : { ...node };
    copies.add(copy);
    if (op === 'remove') delete copy[key];
    else {
      // Plain assignment would let the key "__proto__" change the prototype.
      const value = applyAt(node[key], keys, depth + 1, operation, copies);
      Object.defineProperty(copy, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return copy;
  }
  throw new Refusal(`the patch cannot ${operation.op} ${quote(operation.path)}: the view has no such place`);
}

const deepestPath = 256;

/** Returns the patched value and leaves `value` as it was. The two share their unchanged parts. */
export function applyPatch(value: unknown, patch: Patch): unknown {
  const copies = new Set<unknown>();
  return patch.reduce((current, operation) => {
    const [head, ...keys] = operation.path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (head !== '' || keys.length > deepestPath) throw new Refusal(`${quote(operation.path)} is not a usable path`);
    return applyAt(current, keys, 0, operation, copies);
  }, value);
}
