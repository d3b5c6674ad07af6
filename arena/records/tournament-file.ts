import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { Refusal, refuseAll } from '../../protocol/refusal.ts';
import { BotSource, NamedBot, TournamentFile } from '../../protocol/tournament-file.ts';
import { misfit } from '../../protocol/validator.ts';
import { filled, type Mistake, mistakesIn } from './file-keys.ts';
import { type Path, YamlFile } from './yaml-file.ts';

const textKeys = ['game', 'id', 'seed', 'clock', 'csv', 'standings'] as const;
type TextKey = (typeof textKeys)[number];

export interface ReadTournamentFile {
  values: Omit<TournamentFile, TextKey | 'bots'> &
    Partial<Record<TextKey, string>> & { game: string; bots: (string | { name?: string; bot: string })[] };
  placeOf(path: Path): string;
}

function mistakesAtTop(key: string, value: unknown): Mistake[] | undefined {
  if (key === 'bots' && Array.isArray(value)) return value.flatMap(mistakesInBot);
  if (key !== 'format' || typeof value !== 'string' || !/(double|triple).?elim/i.test(value)) return undefined;
  return [[[key], `${misfit(TournamentFile.properties.format, value, key)}; write elimination, and set lives`]];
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

  refuseAll(
    mistakesIn(values, TournamentFile, [], mistakesAtTop).map(([path, message]) => `${file.placeOf(path)}: ${message}`),
  );
  return { values: values as ReadTournamentFile['values'], placeOf: (path) => file.placeOf(path) };
}
