import { posix } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Manifest } from '../runner/manifest.ts';
import type { Archive, Entry } from './archive.ts';
import { belongsIn, hasLeftOutName, isInVirtualenv } from './belongings.ts';
import { checkManifestSize, isCompiled, isScript, manifestOf, usualScripts } from './bot-json.ts';
import type { BotFile } from './bundle.ts';
import { inTurns, type Job } from './jobs.ts';
import { checkPaths, folderOf, shown, tooLarge } from './paths.ts';
import { checkSizes, leaveOut, type UploadLimits } from './sizes.ts';

/** How much is read of package.json files, to tell which packages the bot needs. */
const packageJsonBytes = 4 * 2 ** 20;

function* keeping(entries: readonly Entry[], wanted: (path: string) => boolean): Job<Entry[]> {
  const kept: Entry[] = [];
  for (const entry of entries) {
    if (wanted(entry.path)) kept.push(entry);
    yield;
  }
  return kept;
}

function sharedFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** The highest folder with a bot.json, unless a bot's script is at the very top. Else the lowest that has all the code. */
function botFolder(all: readonly string[]): string {
  const paths = all.filter((path) => !/(^|\/)node_modules\//.test(path));
  const hasScript = (folder: string): boolean => usualScripts.some((name) => paths.includes(folder + name));
  const top = sharedFolder(paths);
  if (hasScript(top)) return top;
  const marked = paths.filter((path) => /(^|\/)bot\.json$/.test(path)).map(folderOf);
  const depths = marked.map((folder) => folder.split('/').length);
  const least = depths.reduce((a, b) => Math.min(a, b), Infinity);
  const [first, second] = new Set(marked.filter((_, at) => depths[at] === least));
  if (first !== undefined && second !== undefined) {
    throw new Refusal(`the archive has a bot in ${shown(first)} and another in ${shown(second)}; send one of them`);
  }
  const code = sharedFolder(paths.filter((path) => isScript(path) || isCompiled(path)));
  return first ?? (hasScript(code) ? code : top);
}

/** Reads the few files that say what else is part of the bot. */
async function survey(archive: Archive, entries: Entry[]): Promise<{ manifest?: Manifest; kept: Entry[] }> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const botJson = byPath.get('bot.json');
  if (botJson && botJson.kind !== 'file') throw new Refusal(`bot.json is a ${botJson.kind}; put a plain file there`);
  checkManifestSize(botJson?.size ?? 0);
  const packages = [
    ...new Set(entries.flatMap(({ path }) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [])),
  ];
  if (packages.length > limits.botFiles) throw tooLarge(`node_modules has ${packages.length} packages; ${leaveOut}`);
  let room = packages.length > 0 ? packageJsonBytes : 0;
  const descriptions = ['package.json', ...packages.map((name) => `node_modules/${name}/package.json`)]
    .flatMap((path) => byPath.get(path) ?? [])
    .filter(({ kind, size }) => {
      if (kind !== 'file' || size > Math.min(room, limits.manifestBytes)) return false;
      room -= size;
      return true;
    });
  const contents = await archive.read([...(botJson ? [botJson] : []), ...descriptions]);
  const read = (path: string): Buffer | undefined => contents.get(byPath.get(path)?.index ?? -1);
  const text = read('bot.json');
  const manifest = text && manifestOf(text);
  const belongs = belongsIn({ has: (path) => byPath.has(path), read, packages }, manifest);
  return { manifest, kept: await inTurns(keeping(entries, belongs)) };
}

/** Each path with the plain file whose contents it gets. No link is ever made: one to a file of the bot gives a copy. */
async function sourcesOf(archive: Archive, entries: Entry[], root: string): Promise<[string, Entry][]> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const targets = await archive.read(
    entries.filter(({ kind, size }) => kind.endsWith('link') && size <= limits.uploadPathLength),
  );
  function sourceOf(first: Entry): Entry {
    let entry: Entry | undefined = first;
    for (let hops = 0; entry?.kind.endsWith('link') && hops < 8; hops++) {
      const target: string = targets.get(entry.index)?.toString().normalize('NFC') ?? '/';
      const path: string = posix.join(entry.kind === 'hard link' ? '' : root + folderOf(entry.path), target);
      entry = !target.startsWith('/') && path.startsWith(root) ? byPath.get(path.slice(root.length)) : undefined;
    }
    if (entry?.kind === 'file') return entry;
    const what = first.kind.endsWith('link') ? `${first.kind} that leads to no file of the bot` : first.kind;
    throw new Refusal(`${shown(first.path)} is a ${what}; put plain files in its place, or leave it out`);
  }
  return entries.map((entry) => [entry.path, sourceOf(entry)]);
}

/** The files of the one bot in an archive, and its bot.json if it has one. What is left out is never unpacked. */
export async function botIn(archive: Archive, most: UploadLimits): Promise<{ files: BotFile[]; manifest?: Manifest }> {
  const virtualenvs = new Set(archive.entries.map(({ path }) => path).filter((path) => path.endsWith('pyvenv.cfg')));
  const isPlain = (path: string): boolean =>
    !hasLeftOutName(path) && !isInVirtualenv(path, (it) => virtualenvs.has(it));
  const plain = await inTurns(keeping(archive.entries, isPlain));
  const root = botFolder(plain.map(({ path }) => path));
  const inside = await inTurns(keeping(plain, (path) => path.startsWith(root)));
  const { manifest, kept } = await survey(
    archive,
    inside.map((entry) => ({ ...entry, path: entry.path.slice(root.length) })),
  );
  checkSizes(kept, most);
  checkPaths(kept.map(({ path }) => path));
  const sources = await sourcesOf(archive, kept, root);
  checkSizes(
    sources.map(([path, { size }]) => ({ path, size })),
    most,
  );
  const contents = await archive.read(kept.filter(({ kind }) => kind === 'file'));
  const files = sources.map(([path, { index, executable }]) => ({
    path,
    bytes: contents.get(index) as Buffer,
    executable,
  }));
  return { files, manifest };
}
