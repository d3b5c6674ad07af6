import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import { printableLine } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { newId } from '../match/ids.ts';
import { houseHash } from '../runner/house-hash.ts';
import { editionOf, formatRefusal, refusalOf } from './abilities.ts';
import { type Abilities, jobFormat, Notice, type Pulse } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { keys, parting, troubleTeller } from './redis.ts';
import { everyBeat, type Heard, isClosed, isLive, readRoster, sign, sweepCoordinators } from './roster.ts';
import { type Crew, Shift } from './shift.ts';
import { Vacancies } from './vacancies.ts';

export interface WorkerOptions {
  games: readonly LoadedGame[];
  /** Matches at once, for all coordinators together. */
  jobs: number;
  sandboxProblem: string | undefined;
  sandboxedOnly: boolean;
  tell(line: string): void;
}

/** Plays for every coordinator on a Redis whose terms it can meet. It never opens the queue of any other. */
export class Worker {
  readonly name: string = `${hostname()}:${process.pid}`;
  readonly #id = newId();
  readonly #startedAt = new Date().toISOString();
  readonly #options: WorkerOptions;
  readonly #abilities: Abilities;
  readonly #crew: Crew;
  readonly #shifts = new Map<string, Shift>();
  readonly #leaving = new Set<Promise<void>>();
  /** By coordinator, the last thing that was said of it. */
  readonly #told = new Map<string, string>();
  readonly #stopBeating: () => void;
  #stopped = false;

  constructor(redis: Redis, options: WorkerOptions) {
    const { games, jobs, sandboxProblem, sandboxedOnly } = options;
    const tell = (line: string): void => options.tell(printableLine(line));
    const onError = troubleTeller(redis, tell);
    this.#options = options;
    this.#abilities = { games: games.map(editionOf), house: houseHash(true), sandboxProblem, sandboxedOnly };
    this.#crew = { name: this.name, redis, vacancies: new Vacancies(jobs), busy: 0, played: 0, tell, onError };
    this.#stopBeating = everyBeat(redis, () => this.beat(), onError);
  }

  get played(): number {
    return this.#crew.played;
  }

  /** Says that this worker lives, and starts or ends a shift for each coordinator that has come or gone. */
  async beat(): Promise<void> {
    const { redis } = this.#crew;
    const coordinators = await readRoster(redis, keys.coordinators);
    if (this.#stopped) return;
    for (const heard of coordinators) {
      // A shift ends before its queue is swept, or its checks would write the queue's keys again.
      if (isClosed(heard) || heard.silentMs > workerLimits.abandonedMs - workerLimits.silentMs)
        this.#endShift(heard.id);
      else if (isLive(heard)) this.#attend(heard);
    }
    for (const [id, shift] of this.#shifts) if (shift.silentMs > workerLimits.abandonedMs) this.#endShift(id);
    for (const id of this.#told.keys()) if (!coordinators.some((heard) => heard.id === id)) this.#told.delete(id);
    await sign(redis, keys.workers, this.#id, this.#pulse());
    if (this.#leaving.size === 0) await sweepCoordinators(redis, coordinators);
  }

  /** Hands back the matches under way, for other workers to play from the start. */
  async stop(): Promise<void> {
    const { redis } = this.#crew;
    this.#stopped = true;
    this.#stopBeating();
    for (const id of this.#shifts.keys()) this.#endShift(id);
    await Promise.all(this.#leaving);
    await parting(redis, () => redis.hdel(keys.workers, this.#id));
    redis.disconnect();
  }

  #attend({ id, said }: Heard): void {
    const terms = said.format === jobFormat && !misfit(Notice, said, 'heartbeat') ? (said as Notice).terms : undefined;
    const refusal = terms ? refusalOf(this.#abilities, terms) : formatRefusal({ coordinator: said.format });
    const game = this.#options.games.find((own) => own.id === terms?.game.id);
    if (terms && game && !refusal && !this.#shifts.has(id))
      this.#shifts.set(id, new Shift(this.#crew, id, game, terms));
    const shift = this.#shifts.get(id);
    shift?.hear();

    const why = refusal ?? shift?.gaveUp;
    const work = `${game?.title}${terms?.sandbox ? ', in a sandbox,' : ''}`;
    const line = why ? `This worker refuses the jobs of ${said.name}: ${why}` : `Playing ${work} for ${said.name}`;
    if (this.#told.get(id) !== line) this.#crew.tell(line);
    this.#told.set(id, line);
  }

  #endShift(id: string): void {
    const shift = this.#shifts.get(id);
    if (!shift) return;
    this.#shifts.delete(id);
    const left: Promise<void> = shift
      .end()
      .catch(this.#crew.onError)
      .finally(() => this.#leaving.delete(left));
    this.#leaving.add(left);
  }

  #pulse(): Pulse {
    const [{ name, busy, played }, { jobs }] = [this.#crew, this.#options];
    const gaveUp = Object.fromEntries([...this.#shifts].flatMap(([id, { gaveUp }]) => (gaveUp ? [[id, gaveUp]] : [])));
    return {
      format: jobFormat,
      name,
      abilities: this.#abilities,
      jobs,
      busy,
      played,
      startedAt: this.#startedAt,
      gaveUp,
    };
  }
}
