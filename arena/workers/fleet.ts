import type { WorkerInfo } from '../../protocol/contest.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Fleet } from '../runner/match-runner.ts';
import { formatRefusal, refusalOf } from './abilities.ts';
import { jobFormat, Pulse, type Terms } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { type Heard, isLive } from './roster.ts';

/** Jobs that wait in Redis for each that is played, so that a worker finds its next one there. */
const slack = 0.25;

/** A coordinator's picture of the workers, from their heartbeats. It tells of each change. */
export class FleetWatch {
  readonly #coordinator: string;
  readonly #terms: Terms;
  readonly #tell: (line: string) => void;
  readonly #openedAt = performance.now();
  #workers = new Map<string, WorkerInfo>();
  #capacity = 0;
  #heardAt = 0;
  #toldOfWaiting = false;

  constructor(coordinator: string, terms: Terms, tell: (line: string) => void) {
    this.#coordinator = coordinator;
    this.#terms = terms;
    this.#tell = (line) => tell(printableLine(line));
  }

  fleet(connected: boolean): Fleet {
    if (!connected || performance.now() - this.#heardAt > workerLimits.silentMs)
      return { connected: false, workers: [], capacity: 0 };
    return { connected, workers: [...this.#workers.values()], capacity: this.#capacity };
  }

  hear(roster: readonly Heard[]): void {
    const before = this.#workers;
    const live = roster.filter(isLive).sort((a, b) => a.said.name.localeCompare(b.said.name));
    this.#workers = new Map(live.map((heard) => [heard.id, this.#infoOf(heard)]));
    this.#heardAt = performance.now();

    let jobs = 0;
    for (const [id, { name, refuses, jobs: own }] of this.#workers) {
      if (refuses === null) jobs += own;
      if (before.get(id)?.refuses === refuses) continue;
      if (refuses !== null) this.#tell(`Worker ${name} refuses this work: ${refuses}`);
      else this.#tell(`Worker ${name} plays ${plural(own, 'match', 'matches')} at once`);
    }
    for (const [id, { name }] of before) if (!this.#workers.has(id)) this.#tell(`Worker ${name} is gone`);
    this.#capacity = jobs + Math.ceil(jobs * slack);

    // The first look comes before its caller has said what it is about to play.
    if (jobs > 0 || this.#heardAt - this.#openedAt < workerLimits.beatMs / 2) this.#toldOfWaiting = false;
    else if (!this.#toldOfWaiting) {
      this.#tell('Waiting for a worker. Start one with: matchyard worker --redis URL');
      this.#toldOfWaiting = true;
    }
  }

  #infoOf({ said }: Heard): WorkerInfo {
    if (said.format !== jobFormat || misfit(Pulse, said, 'heartbeat')) {
      const refuses = formatRefusal({ worker: said.format });
      return { name: said.name, jobs: 0, busy: 0, played: 0, startedAt: new Date().toISOString(), refuses };
    }
    const { name, jobs, busy, played, startedAt, abilities, gaveUp } = said as Pulse;
    const refuses = refusalOf(abilities, this.#terms) ?? gaveUp[this.#coordinator] ?? null;
    return { name, jobs, busy, played, startedAt, refuses };
  }
}
