import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { newId } from '../match/ids.ts';
import type { MatchLog } from '../match/log.ts';
import type { Ending } from '../match/referee.ts';
import type { Entrant } from '../runner/entrants.ts';
import { houseHash } from '../runner/house-hash.ts';
import type { BuildReport, Fleet, MatchRunner, MatchTerms, NonStarter } from '../runner/match-runner.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';
import { editionOf } from './abilities.ts';
import { Dispatch } from './dispatch.ts';
import { FleetWatch } from './fleet.ts';
import { storeOutcome } from './gamelogs.ts';
import { jobFormat, jobId, type MatchJob, type Notice, type Outcome, type Terms } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { Packer } from './packer.ts';
import { connect, keys, parting, troubleTeller } from './redis.ts';
import { everyBeat, readRoster, sign, sweepCoordinators, sweepWorkers } from './roster.ts';

export interface RemoteOptions {
  /** Its URL. */
  redis: string;
  game: LoadedGame;
  startupMs: number | null;
  sandbox?: SandboxLimits;
  /** Of a build. */
  limitMs?: number;
  /** Lets workers keep unsandboxed bots running from one match to the next, as a local tournament does. */
  warm?: boolean;
  /** Only workers with the very same house bots may play, since results are filed under their hash. */
  ratesHouseBots?: boolean;
  /** How long a job stays with a worker that has fallen silent. */
  lockMs?: number;
  signal?: AbortSignal;
  /** Told of workers that come, go or refuse, and of trouble with Redis. */
  tell?(line: string): void;
}

/** Hands builds and matches to workers. They wait while Redis is away or no worker can take them. */
export class RemoteRunner implements MatchRunner {
  readonly #id = newId();
  readonly #redis: Redis;
  readonly #options: RemoteOptions;
  readonly #terms: Terms;
  readonly #dispatch: Dispatch;
  readonly #watch: FleetWatch;
  readonly #packer: Packer;
  readonly #stopBeating: () => void;
  /** The bots of the latest matches, oldest first. */
  readonly #recent = new Set<Entrant>();
  #closed: Promise<void> | undefined;

  constructor(redis: Redis, options: RemoteOptions) {
    const { game, startupMs, sandbox, limitMs, lockMs = workerLimits.lockMs, tell = () => {} } = options;
    const [house, lasting] = [options.ratesHouseBots ? houseHash(true) : undefined, !options.warm || !!sandbox];
    const onError = troubleTeller(redis, tell);
    this.#redis = redis;
    this.#options = options;
    this.#terms = { game: editionOf(game), house, startupMs, limitMs, sandbox, lasting, lockMs };
    this.#dispatch = new Dispatch(redis, this.#id, onError);
    this.#watch = new FleetWatch(this.#id, this.#terms, tell);
    this.#packer = new Packer(sandbox ? (game.folder ? [game.folder] : []) : 'anywhere');
    this.#stopBeating = everyBeat(redis, () => this.beat(), onError);
    options.signal?.addEventListener('abort', this.#onAbort);
  }

  /** Says that this coordinator lives, hears of the workers, and mends what Redis has lost. */
  async beat(): Promise<void> {
    const redis = this.#redis;
    const [workers, coordinators] = await Promise.all([
      readRoster(redis, keys.workers),
      readRoster(redis, keys.coordinators),
    ]);
    if (this.#closed) return;
    this.#watch.hear(workers);
    await Promise.all([
      this.#sign(false),
      this.#dispatch.mend(),
      sweepWorkers(redis, workers),
      sweepCoordinators(
        redis,
        coordinators.filter(({ id }) => id !== this.#id),
      ),
    ]);
  }

  fleet(): Fleet {
    return this.#watch.fleet(this.#redis.status === 'ready' && !this.#closed);
  }

  /** A guess: what was played last is what workers are likeliest to have running. */
  isWarm(entrant: Entrant): boolean {
    return this.#terms.lasting || this.#recent.has(entrant);
  }

  async build(entrant: Entrant): Promise<BuildReport> {
    const outcome = await this.#askAbout('build', entrant);
    if (outcome.type === 'build') return { failure: outcome.failure, log: outcome.log };
    throw new Error(outcome.type === 'fault' ? outcome.fault : 'a worker sent no report of the build');
  }

  async tryOut(entrant: Entrant): Promise<NonStarter | undefined> {
    const outcome = await this.#askAbout('try-out', entrant).catch((error: unknown) => {
      if (!this.#options.signal?.aborted) throw error;
    });
    if (outcome?.type !== 'try-out') return undefined;
    if (!outcome.failure) this.#packer.prove(entrant);
    return outcome.failure && { ...outcome.failure, name: entrant.name };
  }

  async play(entrants: readonly Entrant[], { key, ...terms }: MatchTerms, log: MatchLog): Promise<Ending> {
    const [{ settings, clock, seeds, slot }, { bots, cargo }] = [terms, this.#packer.pack(entrants)];
    const content = { settings, clock, seeds, slot };
    const id = jobId(this.#terms, [bots.map((bot) => ({ ...bot, proven: undefined })), content, key]);
    const job: MatchJob = { type: 'match', id, match: newId(), bots, ...content };
    this.#remember(entrants);

    const outcome = await this.#dispatch.ask(job, cargo);
    const players = entrants.map(({ name, hash }) => ({ name, hash }));
    const ending = storeOutcome(outcome, { ...terms, game: this.#options.game, players }, job, log);
    const { status, forfeits } = ending.summary;
    if (status === 'finished' && !forfeits.some(({ unstarted }) => unstarted))
      for (const entrant of entrants) this.#packer.prove(entrant);
    return ending;
  }

  /** Withdraws the jobs that wait, and has workers give up those under way. */
  close(): Promise<void> {
    this.#closed ??= this.#leave();
    return this.#closed;
  }

  readonly #onAbort = (): void => void this.close();

  async #leave(): Promise<void> {
    const { signal } = this.#options;
    signal?.removeEventListener('abort', this.#onAbort);
    this.#stopBeating();
    this.#dispatch.stop(signal?.aborted ? signal.reason : new Error('the runner was closed'));
    await parting(this.#redis, () => this.#sign(true).then(() => this.#dispatch.withdraw()));
    this.#dispatch.close();
    this.#redis.disconnect();
  }

  #sign(closed: boolean): Promise<void> {
    const notice: Notice = { format: jobFormat, name: `${hostname()}:${process.pid}`, terms: this.#terms, closed };
    return sign(this.#redis, keys.coordinators, this.#id, notice);
  }

  /** Unlike a match's, these results are not for a later coordinator: the workers may have been mended by then. */
  async #askAbout(type: 'build' | 'try-out', entrant: Entrant): Promise<Outcome> {
    const { bots, cargo } = this.#packer.pack([entrant]);
    return this.#dispatch.ask({ type, id: jobId(this.#terms, [type, bots, this.#id]), bots }, cargo);
  }

  #remember(entrants: readonly Entrant[]): void {
    if (this.#terms.lasting) return;
    for (const entrant of entrants) {
      this.#recent.delete(entrant);
      this.#recent.add(entrant);
    }
    for (const oldest of this.#recent) if (this.#recent.size > limits.warmBots) this.#recent.delete(oldest);
  }
}

/** Refuses at once if Redis cannot be used. Close it when done. */
export async function openRemoteRunner(options: RemoteOptions): Promise<RemoteRunner> {
  const runner = new RemoteRunner(await connect(options.redis, options.tell ?? (() => {})), options);
  if (options.signal?.aborted) await runner.close();
  else {
    await runner.beat().catch(async (error: unknown) => {
      await runner.close();
      throw new Refusal(`cannot use Redis: ${messageOf(error)}`);
    });
  }
  return runner;
}
