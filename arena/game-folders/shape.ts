import { Kind, type TSchema, Type } from '@sinclair/typebox';
import { bundledGames } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { fitted, misfit } from '../../protocol/validator.ts';
import { Name } from '../../protocol/values.ts';

const Seats = Type.Integer({ minimum: 1, maximum: limits.seats });

const Facts = Type.Object({
  id: Name,
  title: Name,
  version: Type.Integer({ minimum: 1 }),
  seats: Type.Object({ min: Seats, max: Seats }),
  schemas: Type.Record(Type.String(), Type.Unknown()),
});

const methods = ['setup', 'status', 'legal', 'check', 'apply', 'forfeit', 'view', 'imagine'];

/** An id is also the name of a Python module, and a part of a URL. */
export function checkGameId(id: string): void {
  if (!/^[a-z][a-z0-9-]*$/.test(id) || id.length > limits.nameLength) {
    throw new Refusal(`a game's id is a letter, then letters, digits and dashes, in lower case; ${quote(id)} is not`);
  }
  if (bundledGames.some((game) => game.id === id)) throw new Refusal(`the id ${quote(id)} is a bundled game's`);
}

function checkSchema(name: string, schema: unknown): void {
  if (!isRecord(schema) || !(Kind in schema)) {
    throw new Refusal(`game.schemas.${name} must be a schema, made with the Type of matchyard/kit`);
  }
  try {
    misfit(schema as TSchema, null, name);
  } catch (error) {
    throw new Refusal(`game.schemas.${name} must describe plain JSON: ${messageOf(error)}`);
  }
}

/** Games are loaded without a type check, so this names what a match would otherwise trip over. */
export function checkedGame(value: unknown): Game {
  if (!isRecord(value)) throw new Refusal('game.ts must export an object named "game"');
  const { id, seats, schemas } = fitted(Facts, value, 'game');
  checkGameId(id);
  if (seats.min > seats.max) throw new Refusal('game.seats.min is more than game.seats.max');
  const missing = methods.filter((name) => typeof value[name] !== 'function');
  if (missing.length > 0) throw new Refusal(`the game lacks these functions: ${missing.join(', ')}`);
  for (const name of ['settings', 'view', 'action', 'event']) checkSchema(name, schemas[name]);

  const game = value as unknown as Game;
  if (game.schemas.settings.type !== 'object') throw new Refusal('game.schemas.settings must be a Type.Object');
  for (const [name, schema] of Object.entries(game.schemas.settings.properties ?? {})) {
    const problem = 'default' in schema ? misfit(schema, schema.default, 'its default') : 'it has no default';
    if (problem !== undefined) throw new Refusal(`setting ${quote(name)}: ${problem}`);
  }
  return game;
}
