import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { ContestLimits } from '../../protocol/contest.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal, rethrowAt } from '../../protocol/refusal.ts';
import { plural } from '../../protocol/text.ts';
import { isScript } from '../bundles/bot-json.ts';
import { type BotFile, packBundle } from '../bundles/bundle.ts';
import { collectBot } from '../bundles/collect.ts';
import { shown, sizeText, tooLarge } from '../bundles/paths.ts';
import { follow } from '../bundles/reach.ts';
import { checkSizes, largestPart, leaveOut } from '../bundles/sizes.ts';
import { readUpload } from '../bundles/upload.ts';
import { readUserFile } from '../records/user-file.ts';
import { tell } from './terminal.ts';

const MiB = 2 ** 20;

/** Shorter than any real token. A mistyped one of a few letters may be found anywhere. */
const tokenChars = 16;

/** The bot in a folder, a script or an archive, but for any file that has the token in it. */
export async function readBot(path: string, token: string): Promise<BotFile[]> {
  if (!follow(path)) throw new Refusal(`there is no bot at ${path}`);
  const withheld: string[] = [];
  const read = async (): Promise<BotFile[]> =>
    statSync(path).isDirectory() || isScript(path)
      ? collectBot(path, 'anywhere', (name) => withheld.push(name))
      : readUpload(readUserFile(path, limits.botBytes), basename(path), { unpackedBytes: Infinity, files: Infinity });
  const files = await read().catch(rethrowAt(path));
  if (withheld.length > 0) {
    const more = withheld.length > 5 ? ` and ${withheld.length - 5} more` : '';
    tell(`note: databases and secrets are left out: ${withheld.slice(0, 5).map(shown).join(', ')}${more}`);
  }
  return files.filter(({ path, bytes }) => {
    const tells =
      token.length >= tokenChars && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(token);
    if (tells) tell(`note: ${shown(path)} is left out, because your token is in it`);
    return !tells;
  });
}

/** The zip to send, if the server would take it. Finding that out here spends none of the team's uploads. */
export async function zipToSend(
  files: readonly BotFile[],
  most: ContestLimits,
): Promise<{ zip: Buffer; about: string }> {
  const sizes = files.map(({ path, bytes }) => ({ path, size: bytes.length }));
  const allowed = { unpackedBytes: most.unpackedMiB * MiB, files: most.files };
  checkSizes(sizes, allowed);
  const zip = packBundle(files).bytes;
  if (zip.length > most.uploadMiB * MiB) {
    const size = `the bot zips to ${sizeText(zip.length)}, where ${most.uploadMiB} MiB are allowed`;
    throw tooLarge(`${size}: ${largestPart(sizes)}; ${leaveOut}`);
  }
  await readUpload(zip, undefined, allowed);
  return { zip, about: `${plural(files.length, 'file')}, ${sizeText(zip.length)}` };
}
