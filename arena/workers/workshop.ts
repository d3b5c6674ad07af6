import { basename } from 'node:path';
import { quote } from '../../protocol/text.ts';
import { isHouseBot } from '../../sdk/bots/house.ts';
import { Shelf } from '../bundles/shelf.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { packagePath } from '../installation.ts';
import { type Entrant, entrantAt } from '../runner/entrants.ts';
import { Runner } from '../runner/runner.ts';
import { findProgram } from '../sandbox/paths.ts';
import { HeldLog } from './gamelogs.ts';
import type { Job, JobBot, Outcome, Terms } from './jobs.ts';

/** This machine cannot do a job that others can. Its message says why, as a refusal does. */
export class Unequipped extends Error {}

export interface WorkshopOptions {
  game: LoadedGame;
  terms: Terms;
  signal: AbortSignal;
  fetchBundle(hash: string): Promise<Buffer>;
  tell(line: string): void;
}

/** Throws if a bot that did not start here lacks a program on this machine, and has started on another. */
function checkEquipment(bot: JobBot, { command, manifest }: Entrant): void {
  if (!('bundle' in bot) || !bot.proven) return;
  const programs = [...(manifest?.build ?? []), command].map(([program = '']) => program);
  const missing = programs.find((name) => name === basename(name) && !findProgram(name) && !findProgram(`${name}.exe`));
  if (missing) throw new Unequipped(`it has no program ${quote(missing)}, which the bot ${quote(bot.name)} needs`);
}

/** Does one coordinator's jobs, with bots and builds that no other coordinator shares. It knows nothing of Redis. */
export class Workshop {
  readonly #options: WorkshopOptions;
  readonly #runner: Runner;
  readonly #shelf = new Shelf();
  /** The runner knows a warm bot by its entrant. */
  readonly #entrants = new Map<string, Entrant>();

  constructor(options: WorkshopOptions) {
    const { game, signal, tell, terms } = options;
    const { startupMs, limitMs, sandbox, lasting } = terms;
    this.#options = options;
    this.#runner = new Runner({ game, startupMs, limitMs, sandbox, lasting, signal, tell });
  }

  async do(job: Job): Promise<Outcome> {
    const entrants = await Promise.all(job.bots.map((bot) => this.#entrantOf(bot)));
    const first = entrants[0] as Entrant;
    if (job.type === 'build') return { type: 'build', ...(await this.#runner.build(first)) };
    if (job.type === 'try-out') return { type: 'try-out', failure: await this.#runner.tryOut(first) };
    const [{ settings, clock, seeds, slot }, log] = [job, new HeldLog(job.match)];
    const ending = await this.#runner.play(entrants, { settings, clock, seeds, slot }, log);
    for (const { seat, unstarted } of ending.summary.forfeits)
      if (unstarted) checkEquipment(job.bots[seat] as JobBot, entrants[seat] as Entrant);
    return log.outcome(ending);
  }

  async close(): Promise<void> {
    await this.#runner.close();
    this.#shelf.close();
  }

  async #entrantOf(bot: JobBot): Promise<Entrant> {
    const key = JSON.stringify({ ...bot, proven: undefined });
    const made = await this.#make(bot);
    const known = this.#entrants.get(key);
    const entrant = known && known.cwd === made.cwd ? known : made;
    if (!this.#options.terms.lasting) this.#entrants.set(key, entrant);
    return entrant;
  }

  async #make(bot: JobBot): Promise<Entrant> {
    const { game, fetchBundle } = this.#options;
    if ('bundle' in bot) return this.#shelf.entrant(bot.name, game.id, bot.bundle, () => fetchBundle(bot.bundle));
    if ('barred' in bot) return { ...entrantAt('random', bot.name, game.id, packagePath()), barred: bot.barred };
    // Any other name would be taken for a path on this machine.
    if (!isHouseBot(game.id, bot.house)) throw new Error(`there is no house bot ${quote(bot.house)}`);
    return entrantAt(bot.house, bot.name, game.id, packagePath());
  }
}
