import { limits as bounds } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Archive } from './archive.ts';
import { botIn } from './archived-bot.ts';
import { completed, isCompiled, isScript, scriptOf } from './bot-json.ts';
import type { BotFile } from './bundle.ts';
import { isJavaScript, textOf } from './imports.ts';
import { pathOfEntry, shown } from './paths.ts';
import { checkSizes, type UploadLimits } from './sizes.ts';
import { isGzip, isTar, openTar } from './tar-archive.ts';
import { openZip } from './zip-archive.ts';

const whatWeTake = "send a zip, tar or tar.gz of the bot's folder, or one .ts, .js or .py file";

/** By how they start. */
const otherArchives = {
  'Rar!\x1a\x07': 'RAR',
  "7z\xbc\xaf'\x1c": '7z',
  '\xfd7zXZ\0': 'xz',
  '(\xb5/\xfd': 'Zstandard',
  BZh91AY: 'bzip2',
};

function archiveIn(bytes: Buffer): Promise<Archive> | undefined {
  const start = bytes.toString('latin1', 0, 8);
  if (['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].some((mark) => start.startsWith(mark))) return openZip(bytes);
  const [, other] = Object.entries(otherArchives).find(([mark]) => start.startsWith(mark)) ?? [];
  if (other !== undefined) throw new Refusal(`${other} archives cannot be read here; ${whatWeTake}`);
  return isGzip(bytes) || isTar(bytes) ? openTar(bytes) : undefined;
}

function scriptIn(bytes: Buffer, fileName: string | undefined): BotFile {
  // Some browsers give the whole path.
  const name = fileName?.split(/[/\\]/).at(-1);
  if (!name) throw new Refusal(`the upload is no archive, and has no file name to tell its language by; ${whatWeTake}`);
  if (!isScript(name)) {
    const advice = isCompiled(name) ? 'send its folder, with a bot.json that says how to build it' : whatWeTake;
    throw new Refusal(`${shown(name)} is neither an archive nor a script; ${advice}`);
  }
  if (bytes.includes(0)) throw new Refusal(`${shown(name)} is not text that can be run; save it as UTF-8`);
  return { path: pathOfEntry(name), bytes, executable: false };
}

/** A bot of an added game imports that game's folder, which a zip of the bot leaves behind. */
function checkImports(script: BotFile | undefined): void {
  if (!script || !isJavaScript(script.path)) return;
  const head = textOf({ bytes: script.bytes.subarray(0, 16 * 1024) }).replace(/\/\*[\s\S]*?(\*\/|$)/g, '');
  const [, , outside] = /^import (?!type )[\w\s{},*$]{0,1000}(['"])(\.\.\/.*?)\1/m.exec(head) ?? [];
  if (outside === undefined) return;
  const advice = 'copy that into the folder, or give the folder to "matchyard submit", which brings it along';
  throw new Refusal(`${shown(script.path)} imports ${shown(outside)}, from outside the bot's folder; ${advice}`);
}

/**
 * The bot in a zip, tar or tar.gz, or in one script, which alone needs its `fileName`. Its files have a valid bot.json at
 * their top. Nothing is written to disk under a name that the upload chose.
 */
export async function readUpload(
  bytes: Buffer,
  fileName: string | undefined,
  limits: UploadLimits,
): Promise<BotFile[]> {
  if (bytes.length === 0) throw new Refusal(`the upload is empty; ${whatWeTake}`);
  const most = {
    unpackedBytes: Math.min(limits.unpackedBytes, bounds.botBytes),
    files: Math.min(limits.files, bounds.botFiles),
  };
  const archive = await archiveIn(bytes);
  const found = archive ? await botIn(archive, most) : { files: [scriptIn(bytes, fileName)], manifest: undefined };
  const { files, manifest } = completed(found.files, found.manifest);
  checkImports(files.find(({ path }) => path === scriptOf(manifest)));
  checkSizes(
    files.map(({ path, bytes }) => ({ path, size: bytes.length })),
    most,
  );
  return files;
}
