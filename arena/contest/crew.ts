import { hostname } from 'node:os';
import { defaultJobs } from '../runner/jobs.ts';
import type { Fleet, MatchRunner } from '../runner/match-runner.ts';
import { Runner } from '../runner/runner.ts';
import { sandboxProblem } from '../sandbox/availability.ts';
import type { ContestPlan } from './plan.ts';

export interface CrewOptions {
  /** False where the organiser has opted out. */
  sandbox: boolean;
  redis?: string;
  /** Matches at once on this machine. */
  jobs?: number;
  /** Files that no bot may see, wherever they are. */
  hidden?: string[];
  tell?(line: string): void;
}

/** What builds and plays a contest's bots: this machine, or workers. */
export interface Crew {
  runner: MatchRunner;
  remote: boolean;
  sandboxed: boolean;
  /** Why uploaded code cannot be run at all. */
  problem?: string;
  /** `busy` and `played` are the contest's own counts, which describe this machine. */
  fleet(busy: number, played: number): Fleet;
}

export async function openCrew(plan: ContestPlan, options: CrewOptions, signal: AbortSignal): Promise<Crew> {
  const { game, startupMs, terms } = plan;
  const { memoryMiB, processes, scratchMiB, buildSeconds } = plan.limits;
  const { sandbox: sandboxed, redis, jobs = defaultJobs(terms.seats), tell } = options;
  const sandbox = sandboxed ? { memoryMiB, processes, scratchMiB } : undefined;
  const common = { game, startupMs, sandbox, limitMs: buildSeconds * 1000, signal };
  if (redis !== undefined) {
    const { openRemoteRunner } = await import('../workers/remote-runner.ts');
    const runner = await openRemoteRunner({ ...common, redis, tell });
    return { runner, remote: true, sandboxed, fleet: () => runner.fleet() };
  }

  const problem = sandboxed ? await sandboxProblem() : undefined;
  const own = { name: `${hostname()} ${process.pid}`, jobs, startedAt: new Date().toISOString() };
  return {
    runner: new Runner({ ...common, hidden: options.hidden, lasting: true, hostsHouseBots: true }),
    remote: false,
    sandboxed,
    problem,
    fleet: (busy, played) => ({
      connected: true,
      workers: [{ ...own, busy, played, refuses: problem ?? null }],
      capacity: problem === undefined ? jobs : 0,
    }),
  };
}
