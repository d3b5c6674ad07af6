import { shown, sizeText, tooLarge } from './paths.ts';

export interface UploadLimits {
  unpackedBytes: number;
  files: number;
}

interface Sized {
  path: string;
  size: number;
}

/** The file or folder at the top of the bot that has most of something, and how much. A package counts as one. */
function heaviest(files: readonly Sized[], weigh: (file: Sized) => number): [name: string, weight: number] {
  const weights = new Map<string, number>();
  for (const file of files) {
    const name = /^(node_modules\/)?[^/]*/.exec(file.path)?.[0] ?? '';
    weights.set(name, (weights.get(name) ?? 0) + weigh(file));
  }
  return [...weights].reduce((a, b) => (b[1] > a[1] ? b : a));
}

export function largestPart(files: readonly Sized[]): string {
  const [name, bytes] = heaviest(files, ({ size }) => size);
  return `${shown(name)} takes ${sizeText(bytes)}`;
}

export const leaveOut = 'leave out what it does not need';

export function checkSizes(files: readonly Sized[], limits: UploadLimits): void {
  if (files.length > limits.files) {
    const [name, count] = heaviest(files, () => 1);
    const most = count > 1 ? `, and ${count} of them are in ${shown(name)}` : '';
    throw tooLarge(`the bot has ${files.length} files, where ${limits.files} are allowed${most}; ${leaveOut}`);
  }
  if (files.reduce((total, { size }) => total + size, 0) > limits.unpackedBytes) {
    const allowed = sizeText(limits.unpackedBytes);
    throw tooLarge(`the bot unpacks to more than the ${allowed} that are allowed: ${largestPart(files)}; ${leaveOut}`);
  }
}
