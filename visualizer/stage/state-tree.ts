import { diff } from '../../protocol/patch.ts';
import { printableLine, shorten } from '../../protocol/text.ts';

/** A field of a view, at any depth. */
export interface Part {
  name: string;
  /** As a bot would write it: `houses[2].hand`. */
  path: string;
  value: unknown;
  /** Its value a turn ago; undefined if it is new. */
  before: unknown;
}

export function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || diff(one, other).length === 0;
}

export function briefly(value: unknown, length: number): string {
  return printableLine(
    shorten(JSON.stringify(value) ?? '', length)
      .replace(/"(\w+)":/g, '$1: ')
      .replace(/,(?=\S)/g, ', '),
  );
}

export function partsOf({ path, value, before }: Part): Part[] {
  if (!isBranch(value)) return [];
  return Object.entries(value).map(([name, part]) => ({
    name,
    path: Array.isArray(value) ? `${path}[${name}]` : `${path}${path && '.'}${name}`,
    value: part,
    before: isBranch(before) && Object.hasOwn(before, name) ? before[name] : undefined,
  }));
}

/** The outermost parts whose path or value holds `query`, each named by its whole path. */
export function matchesIn(root: Part, query: string, changedOnly: boolean): Part[] {
  const wanted = query.toLowerCase();
  const holds = (text: string): boolean => text.toLowerCase().includes(wanted);
  function search(part: Part): Part[] {
    const { path, value, before } = part;
    if (changedOnly && isSame(value, before)) return [];
    const found = [{ ...part, name: path || part.name }];
    if (!isBranch(value)) return holds(path) || holds(String(value)) ? found : [];
    const inner = (): Part[] => partsOf(part).flatMap(search);
    if (path === '' || !holds(path)) return inner();
    if (!changedOnly || before === undefined) return found;
    // A list that only lost its end has no changed part to show.
    const changes = inner();
    return changes.length > 0 ? changes : found;
  }
  return search(root);
}
