import { setTimeout as sleep } from 'node:timers/promises';
import { Submission } from '../../protocol/contest.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type ContestServer, Outage } from './submit-server.ts';
import { tell } from './terminal.ts';

/** How long a server may be away, as for a restart. */
export const patienceMs = 5 * 60_000;

const stages: Partial<Record<Submission['status'], string>> = {
  queued: 'Waiting in the queue',
  building: 'Building',
  trying: 'Playing its trial',
};

/** Often at first, and seldom in a long queue, where every team is asking. */
const pauseAfter = (waitedMs: number): number => Math.min(200 + waitedMs / 10, 3000);

/** Asks until the server answers, or has been away for too long. */
export async function patiently<T>(ask: () => Promise<T>, limitMs: number = patienceMs): Promise<T> {
  const since = performance.now();
  for (let told = false; ; await sleep(pauseAfter(performance.now() - since))) {
    try {
      return await ask();
    } catch (error) {
      const passing = error instanceof Outage || (error instanceof Refusal && error.code === 'rate-limited');
      if (!passing) throw error;
      if (performance.now() - since > limitMs) throw new Outage(error.message);
      if (!told && error instanceof Outage) tell(`warning: ${error.message}; trying again`);
      told ||= error instanceof Outage;
    }
  }
}

/** Tells of each stage that the submission at `path` is seen in, and gives it once it has passed or failed. */
export async function followSubmission(server: ContestServer, path: string, first: Submission): Promise<Submission> {
  const since = performance.now();
  for (let [submission, told] = [first, '']; ; ) {
    const stage = stages[submission.status];
    if (stage === undefined) return submission;
    if (stage !== told) tell(stage);
    told = stage;
    await sleep(pauseAfter(performance.now() - since));
    submission = await patiently(() => server.get(Submission, path));
  }
}
