import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { plural } from '../../protocol/text.ts';
import { defaultJobs } from '../runner/jobs.ts';
import { sandboxProblem } from '../sandbox/availability.ts';
import { addressOf } from '../workers/address.ts';
import { connect } from '../workers/redis.ts';
import { Worker } from '../workers/worker.ts';
import { stopSignal, untilStopped } from './exit.ts';
import { type GameFlag, givenGames } from './known-games.ts';
import { tell } from './terminal.ts';

interface WorkerFlags extends GameFlag {
  redis?: string;
  jobs?: number;
  sandboxedOnly?: boolean;
}

export async function worker(flags: WorkerFlags): Promise<void> {
  const { redis: url = process.env.MATCHYARD_REDIS, jobs = defaultJobs(2), sandboxedOnly = false } = flags;
  // Bots and builds inherit the environment.
  delete process.env.MATCHYARD_REDIS;
  if (!url) throw new Refusal('give the URL of Redis, with --redis or as MATCHYARD_REDIS in the environment');
  const { shown } = addressOf(url);
  const [games, problem] = await Promise.all([givenGames(flags), sandboxProblem()]);
  if (problem && sandboxedOnly) throw new Refusal(`--sandboxed-only leaves this worker nothing to play: ${problem}`);

  const redis = await connect(url, tell);
  const running = new Worker(redis, { games, jobs, sandboxProblem: problem, sandboxedOnly, tell });
  stopSignal();
  try {
    await running.beat().catch((error: unknown) => {
      throw new Refusal(`cannot use Redis at ${shown}: ${messageOf(error)}`);
    });
    tell(`Worker ${running.name} is ready at ${shown}, for ${plural(jobs, 'match', 'matches')} at once`);
    if (problem) tell(`note: it will refuse sandboxed jobs: ${problem}`);
    await untilStopped();
  } finally {
    await running.stop();
  }
  tell(`Stopped, after ${plural(running.played, 'match', 'matches')}`);
}
