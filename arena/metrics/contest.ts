import type { SubmissionSummary, Work } from '../../protocol/contest.ts';
import type { Fleet } from '../runner/match-runner.ts';
import { by, type Figure, single } from './figure.ts';

export interface ContestFigures {
  teams: number;
  submissions: Record<SubmissionSummary['status'], number>;
  /** `done` counts from the server's start, as `faults` does. */
  work: { kind: Work['kind']; waiting: number; playing: number; done: number }[];
  oldestWaitSeconds: number;
  faults: number;
  fleet: Fleet;
  /** Whether matches go to workers through Redis. */
  redis: boolean;
}

export function contestFigures(contest: ContestFigures): Figure[] {
  const { teams, submissions, work, oldestWaitSeconds, faults, fleet, redis } = contest;
  const ofWork = (name: string, help: string, field: 'waiting' | 'playing' | 'done'): Figure =>
    by(
      'kind',
      name,
      help,
      work.map((row) => [row.kind, row[field]]),
    );
  const willing = fleet.workers.filter(({ refuses }) => refuses === null);
  const sum = (field: 'jobs' | 'busy'): number => willing.reduce((total, worker) => total + worker[field], 0);
  const states = { ready: willing.length, refusing: fleet.workers.length - willing.length };
  return [
    single('matchyard_teams', 'Teams in the contest.', teams),
    by('status', 'matchyard_submissions', 'Submissions, by how far they have come.', Object.entries(submissions)),
    ofWork('matchyard_work_waiting', 'Trials and matches that wait for a worker.', 'waiting'),
    ofWork('matchyard_work_playing', 'Trials and matches under way.', 'playing'),
    ofWork('matchyard_work_done_total', 'Trials and matches that have ended.', 'done'),
    single('matchyard_work_oldest_wait_seconds', 'How long the oldest has waited.', oldestWaitSeconds),
    single('matchyard_faults_total', "Failures of the arena, which were no team's fault.", faults),
    by('state', 'matchyard_workers', 'Workers that take the work, and that refuse it.', Object.entries(states)),
    single('matchyard_worker_jobs', 'How many matches the ready workers can play at once.', sum('jobs')),
    single('matchyard_worker_jobs_busy', 'How many they are playing.', sum('busy')),
    ...(redis ? [single('matchyard_redis_connected', '1 while the server can reach Redis.', fleet.connected)] : []),
  ];
}
