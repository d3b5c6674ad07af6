import { dirname, resolve } from 'node:path';
import type { Game } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { defaultClock, parseClock } from '../../protocol/options.ts';
import { Refusal, refuseAll, rethrowAt, unknownName, within } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import { Id, type Settings } from '../../protocol/values.ts';
import { loadGame } from '../game-folders/load.ts';
import { newId, newSecret } from '../match/ids.ts';
import type { ReadTournamentFile } from '../records/tournament-file.ts';
import type { Path } from '../records/yaml-file.ts';
import { type Entrant, entrantAt, resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import type { TournamentPlan } from '../tournament/plan.ts';
import { type StructureOptions, structureOf } from '../tournament/structure.ts';
import { clockOf, type PlayFlags, startupOf } from './flags.ts';

/** Flags that settle what is played. A resume takes these from the database. */
export interface PlanFlags extends StructureOptions, Partial<Omit<PlayFlags, 'db' | 'json'>> {
  id?: string;
}

/** Gathers refusals, so that one run names every mistake. */
class Mistakes {
  readonly #messages: string[] = [];

  try<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#messages.push(error.message);
      return undefined;
    }
  }

  refuseAny(): void {
    refuseAll(this.#messages);
  }
}

export function checkedId(id: string = newId(), subject = '--id'): string {
  if (misfit(Id, id, 'id') === undefined) return id;
  throw new Refusal(
    `${subject} ${quote(id)} must be up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit`,
  );
}

export function termsOf(flags: PlanFlags): Pick<TournamentPlan, 'clock' | 'seed' | 'startupMs'> {
  const { clock = defaultClock, seed = newSecret() } = flags;
  return { clock: clockOf({ ...flags, clock }), seed, startupMs: startupOf({ ...flags, clock }) };
}

export async function planFromArguments(
  gameId: string,
  bots: readonly string[],
  flags: PlanFlags,
): Promise<TournamentPlan> {
  const [game, id, mistakes] = [await loadGame(gameId), checkedId(flags.id), new Mistakes()];
  const structure = structureOf(game, bots.length, flags);
  const settings = resolveSettings(game, flags.set ?? {}, structure.seats);
  const entrants = bots.flatMap((bot) => mistakes.try(() => resolveEntrant(bot, game.id)) ?? []);
  mistakes.refuseAny();
  return { id, game, entrants: withDistinctNames(entrants), structure, settings, ...termsOf(flags) };
}

type At = <T>(path: Path, work: () => T) => T | undefined;

function entrantsIn({ values }: ReadTournamentFile, game: Game, folder: string, at: At): Entrant[] {
  const named = new Set<string>();
  function entrantOf(entry: (typeof values.bots)[number]): Entrant {
    const entrant =
      typeof entry === 'string'
        ? resolveEntrant(entry, game.id, folder)
        : entrantAt(entry.bot, entry.name, game.id, folder);
    if (entrant.named && named.has(entrant.name)) throw new Refusal(`two bots are named ${quote(entrant.name)}`);
    if (entrant.named) named.add(entrant.name);
    return entrant;
  }
  return values.bots.flatMap((entry, index) => at(['bots', index], () => entrantOf(entry)) ?? []);
}

function checkSetting({ schemas }: Game, name: string, value: Settings[string]): void {
  const known = schemas.settings.properties;
  const schema = Object.hasOwn(known, name) ? known[name] : undefined;
  const problem = schema ? misfit(schema, value, name) : unknownName('setting', name, Object.keys(known));
  if (problem !== undefined) throw new Refusal(problem);
}

/** A flag overrides what the file says. Paths in the file start from its folder. */
export async function planFromFile(name: string, file: ReadTournamentFile, flags: PlanFlags): Promise<TournamentPlan> {
  const [{ values, placeOf }, mistakes] = [file, new Mistakes()];
  const at: At = (path, work) => mistakes.try(() => within(placeOf(path), work));
  const game = await loadGame(values.game, dirname(name)).catch(rethrowAt(placeOf(['game'])));
  const entrants = entrantsIn(file, game, resolve(dirname(name)), at);

  const nameOf = (option: keyof PlanFlags): string =>
    option in flags ? `--${option}` : `${placeOf([option])}: ${option}`;
  const id = mistakes.try(() => checkedId(flags.id ?? values.id, nameOf('id')));
  const options = { ...values, ...flags };
  const structure = mistakes.try(() => structureOf(game, values.bots.length, options, nameOf, placeOf(['bots'])));
  const clock = at(['clock'], () => (values.clock === undefined ? undefined : parseClock(values.clock)));
  for (const [key, value] of Object.entries(values.settings ?? {}))
    at(['settings', key], () => checkSetting(game, key, value));
  mistakes.refuseAny();
  if (!id || !structure) throw new Error('a mistake went unreported');

  const resolved = (): Settings => resolveSettings(game, { ...values.settings, ...flags.set }, structure.seats);
  const settings = flags.set ? resolved() : within(placeOf(['settings']), resolved);
  const [turnLimit, startup] = [values.turnLimit, values.startup].map(
    (seconds) => seconds && Math.round(seconds * 1000),
  );
  const terms = termsOf({ seed: values.seed, clock, turnLimit, startup, ...flags });
  return { id, game, entrants: withDistinctNames(entrants), structure, settings, ...terms };
}
