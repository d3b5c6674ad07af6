import type { TObject } from '@sinclair/typebox';
import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { Refusal, refuseAll, unknownName } from '../../protocol/refusal.ts';
import { BotSource, NamedBot, TournamentFile } from '../../protocol/tournament-file.ts';
import { misfit } from '../../protocol/validator.ts';
import { type Path, YamlFile } from './yaml-file.ts';

const textKeys = ['game', 'id', 'seed', 'clock', 'csv', 'standings'] as const;
type TextKey = (typeof textKeys)[number];

export interface ReadTournamentFile {
  values: Omit<TournamentFile, TextKey | 'bots'> &
    Partial<Record<TextKey, string>> & { game: string; bots: (string | { name?: string; bot: string })[] };
  placeOf(path: Path): string;
}

type Mistake = [path: Path, message: string];

/** A key with nothing after it counts as left out. */
function filled(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
}

/** Every key is checked on its own, so that one run names every mistake. */
function mistakesIn(record: Record<string, unknown>, { properties, required = [] }: TObject, path: Path): Mistake[] {
  const missing = required.filter((key) => !Object.hasOwn(record, key));
  return [
    ...Object.entries(record).flatMap(([key, value]): Mistake[] => {
      const schema = Object.hasOwn(properties, key) ? properties[key] : undefined;
      if (key === 'bots' && schema && Array.isArray(value)) return value.flatMap(mistakesInBot);
      const known = Object.keys(properties).filter((name) => name !== '$schema');
      const problem = schema ? misfit(schema, value, key) : unknownName('key', key, known);
      const meansLives = key === 'format' && typeof value === 'string' && /(double|triple).?elim/i.test(value);
      const hint = meansLives ? '; write elimination, and set lives' : '';
      return problem === undefined ? [] : [[[...path, key], problem + hint]];
    }),
    ...missing.map((key): Mistake => [path, `${key} is missing`]),
  ];
}

function mistakesInBot(entry: unknown, index: number): Mistake[] {
  const path = ['bots', index];
  if (isRecord(entry) && ('bot' in entry || 'name' in entry)) return mistakesIn(entry, NamedBot, path);
  const problem = misfit(BotSource, entry, 'a bot');
  return problem === undefined ? [] : [[path, 'a bot is a path, a house bot, or {name: …, bot: …}']];
}

/** Reads a tournament's options from JSON or YAML, and refuses all that does not fit their schema, each with its place. */
export function readTournamentFile(name: string): ReadTournamentFile {
  const file = new YamlFile(name, limits.tournamentFileBytes);
  const written = file.value();
  if (!isRecord(written)) throw new Refusal(`${name}: it must hold keys and values, such as "game" and "bots"`);
  const count = Array.isArray(written.bots) ? written.bots.length : 0;
  if (count > limits.tournamentBots) {
    throw new Refusal(
      `${file.placeOf(['bots'])}: a tournament takes up to ${limits.tournamentBots} bots, not ${count}`,
    );
  }
  for (const key of textKeys) file.keepAsText([key]);
  for (let index = 0; index < count; index++) {
    for (const inside of [[], ['name'], ['bot']]) file.keepAsText(['bots', index, ...inside]);
  }

  // A value that came by an alias was not seen above, and may still be a number.
  const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
  const asBot = (entry: unknown): unknown =>
    isRecord(entry)
      ? Object.fromEntries(Object.entries(filled(entry)).map(([key, own]) => [key, asText(own)]))
      : asText(entry);
  const values = filled(file.value() as Record<string, unknown>);
  for (const key of textKeys) if (key in values) values[key] = asText(values[key]);
  if (Array.isArray(values.bots)) values.bots = values.bots.map(asBot);

  refuseAll(mistakesIn(values, TournamentFile, []).map(([path, message]) => `${file.placeOf(path)}: ${message}`));
  return { values: values as ReadTournamentFile['values'], placeOf: (path) => file.placeOf(path) };
}
