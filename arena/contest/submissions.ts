import type { Submission } from '../../protocol/contest.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { wellFormed } from '../../protocol/text.ts';
import { packBundleAsync } from '../bundles/bundle.ts';
import { readUpload } from '../bundles/upload.ts';
import type { StoredSubmission, SubmissionProgress } from '../store/contest/submissions.ts';
import type { StoredTeam } from '../store/contest/teams.ts';
import { formatInstant } from './deadline.ts';
import { checkHourly } from './hourly.ts';
import type { Ladder } from './ladder/ladder.ts';
import type { Parts } from './parts.ts';
import { trial } from './trial.ts';

export interface Upload {
  bytes: Buffer;
  name?: string;
  message?: string;
  /** The organiser may upload for a team at any time and rate. */
  byOrganiser: boolean;
}

/** Takes uploads, has each tried, and decides which version plays for a team. */
export class Submissions {
  readonly #parts: Parts;
  readonly #ladder: Ladder;
  /** Uploads are unpacked one at a time, which bounds the memory that a rush of them takes. */
  #unpacking: Promise<unknown> = Promise.resolve();
  #unstored = 0;

  constructor(parts: Parts, ladder: Ladder) {
    [this.#parts, this.#ladder] = [parts, ladder];
  }

  /** Why no upload is taken now. */
  closedBecause(forOrganiser = false): string | undefined {
    const { store, plan, grounds } = this.#parts;
    const { problem } = grounds.crew;
    if (problem !== undefined) {
      const remedy = 'The organiser can put that right, or start the server with --no-sandbox';
      return `This server takes no uploads, since it has no sandbox to run them in: ${problem}. ${remedy}.`;
    }
    if (forOrganiser) return undefined;
    if (plan.deadline !== null && Date.now() > plan.deadline)
      return `The deadline passed at ${formatInstant(plan.deadline)}.`;
    return store.contest.state.get()?.frozen ? 'The organiser has frozen submissions.' : undefined;
  }

  /** How many uploads have been taken, and have no verdict yet. */
  undecided(): number {
    return this.#unstored + this.#parts.store.contest.submissions.pending().length;
  }

  /** Refuses an upload that would not be taken, before it is sent. */
  checkUpload(team: StoredTeam, byOrganiser: boolean): void {
    this.#checkOpen(team, byOrganiser);
    if (!byOrganiser) this.#checkRate(team);
  }

  /** An upload is in time if its last byte was. Once this returns it is stored, and will be tried whatever happens. */
  async upload(team: StoredTeam, { bytes, name, message = '', byOrganiser }: Upload): Promise<Submission> {
    const { store, plan } = this.#parts;
    const { submissions } = store.contest;
    this.checkUpload(team, byOrganiser);
    const arrived = new Date();
    this.#unstored++;
    const stored = this.#unpacking.then(async () => {
      const files = await readUpload(bytes, name, {
        unpackedBytes: plan.limits.unpackedMiB * 2 ** 20,
        files: plan.limits.files,
      });
      const bundle = await packBundleAsync(files);
      const size = { files: files.length, bytes: files.reduce((sum, file) => sum + file.bytes.length, 0) };
      const facts = { status: 'queued' as const, hash: bundle.hash, ...size, message: wellFormed(message) };
      return store.transact(() => {
        if (!byOrganiser) this.#checkRate(team);
        submissions.keep(bundle);
        return submissions.add(team.seq, facts, arrived);
      });
    });
    this.#unpacking = stored.catch(() => {});
    const submission = await stored.finally(() => this.#unstored--);
    this.try(submission);
    return submissions.withLogs(submission.seq);
  }

  /** Queues a stored submission for its trial. */
  try(submission: StoredSubmission): void {
    const { queue, grounds } = this.#parts;
    const what = 'keeping the verdict on a submission';
    queue
      .run('trial', grounds.namesOf([submission.seq]), async () => {
        const verdict = await trial(this.#parts, submission);
        await grounds.persist(what, async () => this.#decide(submission, verdict));
      })
      .catch((error: unknown) => grounds.report(what, error));
  }

  /** Goes back, or forward, to a version that has passed. */
  activate(team: StoredTeam, { seq, version, status }: StoredSubmission, byOrganiser: boolean): void {
    const { teams } = this.#parts.store.contest;
    this.#checkOpen(team, byOrganiser);
    if (status !== 'passed')
      throw new Refusal(`version ${version} has not passed its trial, so it cannot play`, 'conflict');
    teams.setActive(team.seq, seq);
    this.#ladder.update(teams.at(team.seq));
  }

  #decide({ seq, team, version }: StoredSubmission, verdict: SubmissionProgress): void {
    const { store } = this.#parts;
    const { submissions, teams } = store.contest;
    store.transact(() => {
      submissions.update(seq, verdict);
      // Trials may end out of order.
      if (verdict.status === 'passed' && version === submissions.latestPassed(team)) teams.setActive(team, seq);
    });
    this.#ladder.update(teams.at(team));
  }

  #checkOpen({ disqualified }: StoredTeam, byOrganiser: boolean): void {
    if (disqualified !== null) throw new Refusal(`the team is disqualified: ${disqualified}`, 'conflict');
    const closed = this.closedBecause(byOrganiser);
    if (closed !== undefined) throw new Refusal(closed, 'conflict');
  }

  #checkRate({ seq }: StoredTeam): void {
    const most = this.#parts.plan.limits.uploadsPerHour;
    checkHourly('upload', most, this.#parts.store.contest.submissions.uploadedAt(seq, most));
  }
}
