// What a contest tells of itself: to anyone, to its organiser, and to Prometheus.
import { type Caller, type Contest as ContestInfo, type ContestQueue, workKinds } from '../../protocol/contest.ts';
import { limits } from '../../protocol/limits.ts';
import type { ContestFigures } from '../metrics/metrics.ts';
import type { Contest } from './contest.ts';

/** Why nobody can sign up with an invite code now. */
export function signUpClosed({ plan, store }: Contest): string | undefined {
  if (plan.invite === null) return 'this contest has no invite code; its organiser adds the teams';
  const late = plan.deadline !== null && Date.now() > plan.deadline;
  return late || store.contest.state.get()?.frozen ? 'sign-up has closed, along with submissions' : undefined;
}

export function infoOf(contest: Contest, you: Caller): ContestInfo {
  const { store, plan, grounds, submissions, finalList } = contest;
  const { frozen = false, ladderPaused = false } = store.contest.state.get() ?? {};
  return {
    title: plan.title,
    ...plan.terms,
    deadline: plan.deadline === null ? null : new Date(plan.deadline).toISOString(),
    now: new Date().toISOString(),
    signUp: signUpClosed(contest) === undefined,
    frozen,
    closed: submissions.closedBecause() ?? null,
    ladderPaused,
    sandboxed: grounds.crew.sandboxed,
    limits: plan.limits,
    teams: store.contest.teams.count(),
    finals: finalList.for(you.role === 'organiser'),
    you,
  };
}

export function queueOf(contest: Contest): ContestQueue {
  const [{ playing, waiting }, { crew, faults }, { connected, workers }] = [
    contest.queue,
    contest.grounds,
    contest.fleet(),
  ];
  const listed = [...playing, ...waiting].slice(0, limits.pageSize);
  return {
    redis: crew.remote ? (connected ? 'connected' : 'disconnected') : null,
    workers,
    playing: playing.length,
    waiting: waiting.length,
    work: listed.map(({ kind, teams, state, since }) => ({ kind, teams, state, since })),
    faults,
  };
}

export function figuresOf(contest: Contest): ContestFigures {
  const [{ playing, waiting, done }, { store, grounds }, now] = [contest.queue, contest, Date.now()];
  return {
    teams: store.contest.teams.count(),
    submissions: store.contest.submissions.countByStatus(),
    work: workKinds.map((kind) => ({
      kind,
      waiting: waiting.filter((work) => work.kind === kind).length,
      playing: playing.filter((work) => work.kind === kind).length,
      done: done[kind],
    })),
    oldestWaitSeconds: waiting.reduce((most, { since }) => Math.max(most, now - Date.parse(since)), 0) / 1000,
    faults: grounds.faultCount,
    fleet: contest.fleet(),
    redis: grounds.crew.remote,
  };
}
