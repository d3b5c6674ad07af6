import { inspect } from 'node:util';

const sdkFolder = new URL('.', import.meta.url).pathname;

/** What a bot threw, without the calls inside the SDK and Node that led up to the bot's own. */
export function stackOf(error: unknown): string {
  if (!(error instanceof Error)) return `the bot threw ${inspect(error)}`;
  const lines = (error.stack ?? error.message).split('\n');
  const plumbing = (line: string): boolean =>
    /^\s+at /.test(line) && (line.includes(sdkFolder) || line.includes('node:'));
  return lines.slice(0, lines.findLastIndex((line) => !plumbing(line)) + 1).join('\n');
}
