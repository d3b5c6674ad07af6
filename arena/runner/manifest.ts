import { type Static, Type } from '@sinclair/typebox';
import { distance } from 'fastest-levenshtein';
import { parseObject } from '../../protocol/json.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { fitted } from '../../protocol/validator.ts';
import { decodeText, readUserFile } from '../records/user-file.ts';

const Word = Type.String({ pattern: '^[^\\u0000]*$' });
const Command = Type.Array(Word, { minItems: 1 });

const Manifest = Type.Object({
  command: Command,
  build: Type.Array(Command, { maxItems: limits.buildSteps }),
  outputs: Type.Array(Word),
  debug: Type.Optional(Command),
});
/** A bot.json, with `build` as a list of commands however it was written. */
export type Manifest = Static<typeof Manifest>;

const keys = Object.keys(Manifest.properties);

function checkCommand(key: string, command: unknown): void {
  if (typeof command === 'string') {
    throw new Refusal(`the ${key} in bot.json must be a list, like ["python3", "bot.py"], because no shell runs it`);
  }
  if (Array.isArray(command) && command[0] === '') throw new Refusal(`the ${key} in bot.json names no program`);
}

const isNear = (key: string, ours: string): boolean => key[0] === ours[0] && distance(key, ours) <= 2;

/** Other keys are the author's own, unless they are all but one of ours. */
function checkSpelling(given: Record<string, unknown>): void {
  const missing = keys.filter((key) => !(key in given));
  const nearMiss = (key: string): boolean =>
    !keys.includes(key) && missing.some((ours) => isNear(key.slice(0, 100).toLowerCase(), ours));
  const misspelt = Object.keys(given).find(nearMiss);
  if (misspelt !== undefined) throw new Refusal(`bot.json has an ${unknownName('key', misspelt, missing)}`);
}

export function readManifest(file: string): Manifest {
  const given = parseObject(decodeText(readUserFile(file, limits.manifestBytes)), 'bot.json', limits.nesting);
  checkSpelling(given);
  for (const key of keys) if (given[key] === null) delete given[key];
  const { build = [], outputs = [] } = given;
  const steps: unknown[] = Array.isArray(build) && build.every(Array.isArray) ? build : [build];
  checkCommand('command', given.command);
  checkCommand('debug', given.debug);
  for (const step of steps) checkCommand('build', step);

  const manifest = fitted(Manifest, { ...given, build: steps, outputs: [outputs].flat() }, 'bot.json');
  const stray = manifest.outputs.find((path) => /^([/\\]|[./\\]*$)|(^|[/\\])\.\.([/\\]|$)|\*/.test(path));
  if (stray !== undefined) {
    throw new Refusal(`the outputs in bot.json are files or folders inside the bot's own, and ${quote(stray)} is not`);
  }
  return manifest;
}
