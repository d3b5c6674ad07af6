import type { TObject } from '@sinclair/typebox';
import { ContestFile, LadderSection, LimitsSection } from '../../protocol/contest-file.ts';
import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { Refusal, refuseAll } from '../../protocol/refusal.ts';
import { filled, type Mistake, mistakesIn } from './file-keys.ts';
import { type Path, YamlFile } from './yaml-file.ts';

const sections = new Map<string, TObject>([
  ['ladder', LadderSection],
  ['limits', LimitsSection],
]);

function mistakesInSection(key: string, value: unknown): Mistake[] | undefined {
  const schema = sections.get(key);
  return schema && isRecord(value) ? mistakesIn(value, schema, [key]) : undefined;
}

/** Reads a contest's options from JSON or YAML, and refuses all that does not fit their schema, each with its place. */
export function readContestFile(name: string): { values: ContestFile; placeOf(path: Path): string } {
  const file = new YamlFile(name, limits.tournamentFileBytes);
  if (!isRecord(file.value()))
    throw new Refusal(`${name}: it must hold keys and values, such as "game" and "deadline"`);
  for (const key of ['title', 'game', 'clock', 'deadline', 'invite']) file.keepAsText([key]);
  const values = filled(file.value() as Record<string, unknown>);
  for (const key of sections.keys()) if (isRecord(values[key])) values[key] = filled(values[key]);
  const mistakes = mistakesIn(values, ContestFile, [], mistakesInSection);
  refuseAll(mistakes.map(([path, message]) => `${file.placeOf(path)}: ${message}`));
  return { values: values as ContestFile, placeOf: (path) => file.placeOf(path) };
}
