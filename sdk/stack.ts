import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';

const sdkFolder = fileURLToPath(new URL('.', import.meta.url));
const libraries = ['../games/', '../protocol/', '../arena/'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

/** So many frames get their source line. With more, the error itself would scroll out of a forfeit's last lines. */
const quotedFrames = 4;
const lineWidth = 100;
const largestSource = 8 * 2 ** 20;

interface Spot {
  path: string;
  line: number;
  column: number;
}

/** The place that a line of a stack names, and what stands before and after it. */
function frameOf(text: string): { before: string; spot: Spot; after: string } | undefined {
  const [, before = '', file, line, column, after = ''] =
    /^(\s+at (?:async )?(?:[^/]*? \()?)((?:file:\/\/)?(?:\/|[A-Za-z]:\\).*):(\d+):(\d+)(\)?)$/.exec(text) ?? [];
  if (file === undefined) return undefined;
  const path = file.startsWith('file:') && URL.canParse(file) ? fileURLToPath(file) : file;
  return { before, spot: { path, line: Number(line), column: Number(column) }, after };
}

function shownPlace({ path, line, column }: Spot): string {
  const near = relative(process.cwd(), path);
  return `${near.length < path.length && !isAbsolute(near) ? near : path}:${line}:${column}`;
}

function sourceLine({ path, line }: Spot): string | undefined {
  try {
    return statSync(path).size > largestSource ? undefined : readFileSync(path, 'utf8').split(/\r?\n/)[line - 1];
  } catch {
    return undefined;
  }
}

/** The line of source at a spot, and a caret under its column. */
function excerpt(spot: Spot): string[] {
  const whole = sourceLine(spot)?.replaceAll('\t', ' ');
  if (!whole?.trim()) return [];
  const start = Math.max(whole.search(/\S/), Math.min(spot.column - 1 - lineWidth / 2, whole.length - lineWidth));
  const [code, number] = [whole.slice(start, start + lineWidth).trimEnd(), String(spot.line)];
  const caret = `${' '.repeat(Math.max(0, spot.column - 1 - start))}^`;
  return [`      > ${number} | ${code}`, `        ${' '.repeat(number.length)} | ${caret}`];
}

/** A mistake that a compiler found, worded like an error that was thrown there. */
export function mistakeAt(message: string, spot: Spot): string {
  return [message, `    at ${shownPlace(spot)}`, ...excerpt(spot)].join('\n');
}

function isOwn(path: string): boolean {
  return !/[/\\]node_modules[/\\]/.test(path) && ![sdkFolder, ...libraries].some((folder) => path.startsWith(folder));
}

function isPlumbing(line: string): boolean {
  return /^\s+at /.test(line) && (line.includes('node:') || Boolean(frameOf(line)?.spot.path.startsWith(sdkFolder)));
}

/** The lines of a stack down to the outermost call of the user's own, if it has one. */
function ownPart(error: Error): string[] {
  const lines = (error.stack ?? error.message).split('\n');
  const outermost = lines.findLastIndex((line) => isOwn(frameOf(line)?.spot.path ?? sdkFolder));
  if (outermost >= 0) return lines.slice(0, outermost + 1);
  if ('code' in error && error.code === 'ERR_MODULE_NOT_FOUND') return lines.slice(0, 1);
  return lines.slice(0, lines.findLastIndex((line) => !isPlumbing(line)) + 1);
}

function withSource(error: Error): string {
  const quoted = new Set<string>();
  const shown = ownPart(error).flatMap((line) => {
    const frame = frameOf(line);
    if (!frame) return line;
    const place = shownPlace(frame.spot);
    const wanted = isOwn(frame.spot.path) && !quoted.has(place) && quoted.size < quotedFrames;
    if (wanted) quoted.add(place);
    return [frame.before + place + frame.after, ...(wanted ? excerpt(frame.spot) : [])];
  });
  return shown.join('\n');
}

/** What a bot threw, with its own lines of source, and without the calls inside the SDK and Node that led to them. */
export function stackOf(error: unknown): string {
  if (!(error instanceof Error)) return `the bot threw ${inspect(error)}`;
  const [, path, line, column, what] = /^Transform failed.*\n(.+):(\d+):(\d+): ERROR: (.*)/.exec(error.message) ?? [];
  if (path) return mistakeAt(`SyntaxError: ${what}`, { path, line: Number(line), column: Number(column) + 1 });
  return [error, error.cause].flatMap((link) => (link instanceof Error ? withSource(link) : [])).join('\ncaused by ');
}
