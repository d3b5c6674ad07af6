import type { TSchema } from '@sinclair/typebox';
import { bundledGames } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { defaultSettings, describeSeats } from '../../games/kit/settings.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { loadGame } from '../game-folders/load.ts';
import { ruleBookOf } from '../game-folders/source.ts';
import { gameInfo } from '../server/game-info.ts';
import { columns } from './columns.ts';
import { settingPairs, settingText } from './setting-pairs.ts';
import { say, sayJson } from './terminal.ts';

function listing(shown: readonly Game[]): string {
  const rows = shown
    .map(gameInfo)
    .map(({ id, title, seats, version, houseBots }) => [
      id,
      title,
      describeSeats(seats),
      version,
      houseBots.join(', '),
    ]);
  return columns([['Game', 'Title', 'Seats', 'Version', 'House bots'], ...rows], [0, 1, 2, 3, 4]);
}

function valuesOf(schema: TSchema): string {
  if (schema.enum) return schema.enum.join('|');
  if (schema.type === 'boolean') return 'true|false';
  return schema.minimum !== undefined && schema.maximum !== undefined ? `${schema.minimum} to ${schema.maximum}` : '';
}

function settingsTable({ schemas }: Game): string {
  const rows = Object.entries(schemas.settings.properties).map(([name, schema]) => [
    name,
    settingText(schema.default),
    valuesOf(schema),
    schema.description ?? '',
  ]);
  return columns([['Setting', 'Default', 'Values', 'Meaning'], ...rows], [0, 1, 2, 3]);
}

/** What each preset changes. The default one changes nothing, and has no line. */
function presetLines(game: Game): string[] {
  return Object.keys(game.presets ?? {}).flatMap((preset) => {
    const changes = settingPairs(game, { ...defaultSettings(game, preset), preset: defaultSettings(game).preset });
    return changes.length > 0 ? `preset=${preset} sets ${changes.join(' ')}` : [];
  });
}

/** Each schema is whole by itself, for a code generator or a validator to take. */
function schemasOf({ title, schemas }: Game): Record<string, object> {
  const whole = ([part, schema]: [string, TSchema]): [string, object] => [
    part,
    { $schema: 'http://json-schema.org/draft-07/schema#', title: `${title} ${part}`, ...schema },
  ];
  return Object.fromEntries(Object.entries(schemas).map(whole));
}

export async function games(
  id: string | undefined,
  flags: Partial<Record<'json' | 'schema' | 'python', boolean>>,
): Promise<void> {
  if (id === undefined) {
    if (flags.schema || flags.python)
      throw new Refusal(`name a game: matchyard games <id> --${flags.schema ? 'schema' : 'python'}`);
    if (flags.json) sayJson(bundledGames.map(gameInfo));
    else say(`${listing(bundledGames)}\n\nName a game to see its settings and its rule book.`);
    return;
  }
  const game = await loadGame(id);
  if (flags.python) say((await import('../python/module.ts')).pythonModule(game).trimEnd());
  else if (flags.schema) sayJson(schemasOf(game));
  else if (flags.json) sayJson(gameInfo(game));
  else say([listing([game]), settingsTable(game), ...presetLines(game), `Rule book: ${ruleBookOf(game)}`].join('\n\n'));
}
