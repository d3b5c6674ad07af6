import { limits } from './limits.ts';
import { isRecord } from './patch.ts';
import { messageOf, Refusal } from './refusal.ts';

/** How often a character occurs, counting no further than one past `most`. */
function countOf(character: string, text: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** True of nearly every message, which then needs no scan. */
function isPlainlySmall(text: string, nesting: number): boolean {
  if (text.length <= 2 * nesting) return true;
  return text.length <= limits.messageBytes && countOf('{', text, nesting) + countOf('[', text, nesting) <= nesting;
}

/** The limit that this JSON passes, if any. Size alone bounds too little: `{},` takes twenty times its size in memory. */
function excessOf(text: string, nesting: number): string | undefined {
  const keysByDepth = new Uint32Array(nesting + 1);
  let [depth, values, collections] = [0, 1, 0];
  for (let at = 0; at < text.length; at++) {
    switch (text.charCodeAt(at)) {
      case 0x22: // "
        for (at++; at < text.length && text.charCodeAt(at) !== 0x22; at++) if (text.charCodeAt(at) === 0x5c) at++;
        break;
      case 0x5b: // [
      case 0x7b: // {
        if (++depth > nesting) return `is nested more than ${nesting} levels deep`;
        if (++collections > limits.fileCollections) return `has more than ${limits.fileCollections} objects and lists`;
        keysByDepth[depth] = 0;
        values++;
        break;
      case 0x5d: // ]
      case 0x7d: // }
        depth--;
        break;
      case 0x2c: // ,
        if (++values > limits.fileValues) return `has more than ${limits.fileValues} values`;
        break;
      case 0x3a: {
        // :
        const keys = (keysByDepth[depth] ?? 0) + 1;
        if (keys > limits.objectKeys) return `has an object with more than ${limits.objectKeys} keys`;
        keysByDepth[depth] = keys;
      }
    }
  }
  return undefined;
}

/** The engine quotes the text around a slip, line ends and all, and before Node 22 it does not say on which line. */
function slipIn(text: string, error: unknown): string {
  return messageOf(error)
    .replace(/\s+/g, ' ')
    .replace(/at position (\d+)$/, (words, offset: string) => {
      const line = 1 + countOf('\n', text.slice(0, Number(offset)), Infinity);
      return line > 1 ? `${words} (line ${line})` : words;
    });
}

/** Parses a JSON object, refusing before it builds anything that would overflow a recursive reader, or the heap. */
export function parseObject(text: string, subject: string, nesting: number): Record<string, unknown> {
  const excess = isPlainlySmall(text, nesting) ? undefined : excessOf(text, nesting);
  if (excess !== undefined) throw new Refusal(`${subject} ${excess}`, 'bad-message');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${subject} is not JSON: ${slipIn(text, error)}`, 'bad-message');
  }
  if (!isRecord(value)) throw new Refusal(`${subject} must be a JSON object`, 'bad-message');
  return value;
}
