import { parseObject } from '../../protocol/json.ts';
import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { decodeText } from '../records/user-file.ts';

/** What `matchyard new bot` links in. Wherever a bot is run, that machine's Matchyard stands in for them. */
export const providedPackages = ['matchyard', 'tsx', '@types/node'];

const needs = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** The packages that a package.json names. One that cannot be read names none: that is for Node to complain of. */
export function dependenciesIn(json: Uint8Array | undefined, keys: readonly string[] = needs): string[] {
  try {
    const given = json ? parseObject(decodeText(json), 'package.json', limits.nesting) : {};
    return keys.flatMap((key) => (isRecord(given[key]) ? Object.keys(given[key]) : []));
  } catch {
    return [];
  }
}

/** The provided packages, and those that are in node_modules only because a provided one needs them. */
export function packagesNotNeeded(folder: {
  packages: readonly string[];
  read(file: string): Uint8Array | undefined;
}): string[] {
  const installed = new Set(folder.packages);
  function withTheirNeeds(names: readonly string[], barred: readonly string[]): Set<string> {
    const isOpen = (name: string): boolean => installed.has(name) && !barred.includes(name);
    const found = new Set(names.filter(isOpen));
    for (const name of found) {
      for (const need of dependenciesIn(folder.read(`node_modules/${name}/package.json`))) {
        if (isOpen(need)) found.add(need);
      }
    }
    return found;
  }
  const ours = withTheirNeeds(providedPackages, []);
  const declared = dependenciesIn(folder.read('package.json'), [...needs, 'devDependencies']);
  const wanted = withTheirNeeds([...declared, ...folder.packages.filter((name) => !ours.has(name))], providedPackages);
  return [...providedPackages, ...folder.packages.filter((name) => !wanted.has(name))];
}
