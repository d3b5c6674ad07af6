import { messageOf, Refusal } from '../../protocol/refusal.ts';
import type { StoredSubmission, SubmissionProgress } from '../store/contest/submissions.ts';
import type { Parts } from './parts.ts';

async function attemptTrial(
  { store, plan, grounds }: Parts,
  seq: number,
  attempt: number,
): Promise<SubmissionProgress> {
  const { submissions } = store.contest;
  submissions.update(seq, { status: 'building' });
  const entrant = await grounds.entrantOf(seq).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  if (entrant instanceof Refusal) return { status: 'failed', problem: entrant.message };
  const { failure, log: buildLog } = await grounds.crew.runner.build(entrant);
  grounds.signal.throwIfAborted();
  if (failure !== undefined) return { status: 'failed', problem: `${entrant.name} ${failure}`, buildLog };

  submissions.update(seq, { status: 'trying', buildLog });
  const key = `trial ${seq}, try ${attempt}`;
  const entries = Array.from({ length: plan.terms.seats }, (_, seat) => (seat === 0 ? seq : null));
  const { id, forfeits } = await grounds.result(entries, { key, seeds: grounds.seedsOf(key) }, store.writer.newLog());
  const forfeit = forfeits.find(({ seat, cause }) => seat === 0 && cause !== 'resign');
  if (!forfeit) return { status: 'passed', trial: id };
  const reports = store.matches.gamelog(id).frames.flatMap((frame) => frame.reports);
  const output = reports.findLast(({ seat, lastOutput }) => seat === 0 && lastOutput)?.lastOutput ?? '';
  return { status: 'failed', problem: forfeit.detail, trial: id, output };
}

/** Builds a submission and plays it once against `random`. It passes unless it fails to build, or forfeits. */
export async function trial(parts: Parts, { seq, version }: StoredSubmission): Promise<SubmissionProgress> {
  const { grounds } = parts;
  const what = `the trial of version ${version} of ${grounds.namesOf([seq])[0]}`;
  return grounds
    .persist(what, (attempt) => attemptTrial(parts, seq, attempt))
    .catch((error: unknown) => {
      grounds.signal.throwIfAborted();
      const advice = 'upload it again, or tell the organiser';
      return { status: 'failed', problem: `the arena could not try it (${messageOf(error)}); ${advice}` };
    });
}
