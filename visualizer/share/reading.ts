import { Errors } from '@sinclair/typebox/errors';
import { Gamelog } from '../../protocol/gamelog.ts';
import { looksLikeGamelog, readGamelog } from '../../protocol/gamelog-file.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** The arena's validator compiles code, which the page's policy forbids. */
function fit(value: unknown): Gamelog {
  const error = Errors(Gamelog, value).First();
  if (error) throw new Refusal(`gamelog${error.path.replaceAll('/', '.')}: ${error.message.replace('Exp', 'exp')}`);
  return value as Gamelog;
}

/** A byte-order mark decides, since PowerShell's `>` writes UTF-16. Without one, what is not UTF-8 is Windows' own. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The gamelog in a file that a person chose. It never leaves the browser. */
export async function gamelogIn(file: Blob): Promise<Gamelog> {
  if (file.size > limits.fileBytes) throw new Refusal(`it is larger than ${limits.fileBytes / 2 ** 20} MiB`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal('it cannot be read; if it is a folder, choose a file in it');
  });
  const bytes = new Uint8Array(buffer);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) throw new Refusal('it is compressed; unpack it first');
  const text = decode(bytes);
  if (text.trim() === '') throw new Refusal('it is empty');
  if (!looksLikeGamelog(text)) {
    throw new Refusal(
      'it is not a gamelog; if it is a transcript or a table of results, "matchyard replay FILE" shows it',
    );
  }
  return readGamelog(text, fit);
}
