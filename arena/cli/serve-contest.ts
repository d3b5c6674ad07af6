import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { formatClock } from '../../protocol/options.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { Contest } from '../contest/contest.ts';
import { formatInstant } from '../contest/deadline.ts';
import { type ContestPlan, readContestPlan } from '../contest/plan.ts';
import { hostingOf } from '../contest/routes/hosting.ts';
import type { Hosting } from '../server/policy.ts';
import type { Store } from '../store/store.ts';
import { tell } from './terminal.ts';

export { readContestPlan };

export interface ContestFlags {
  contest?: string;
  sandbox: boolean;
  redis?: string;
  jobs?: number;
  allowChanged?: boolean;
  newToken?: boolean;
}

/** A contest, as `serve` runs it. */
export interface Hosted {
  hosting: Hosting;
  /** Gives the organiser's token, if there was none or a new one was asked for. */
  issueToken(): string | undefined;
  /** Says how the contest stands, and begins to play. */
  start(url: string): void;
  close(): Promise<void>;
}

function deadlineOf({ deadline }: ContestPlan): string {
  if (deadline === null) return 'There is no deadline.';
  const minutes = Math.ceil((deadline - Date.now()) / 60_000);
  if (minutes <= 0) return `The deadline passed at ${formatInstant(deadline)}.`;
  return `The deadline is ${formatInstant(deadline)}, in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
}

function describe(contest: Contest, url: string): string[] {
  const { plan, store, grounds, submissions } = contest;
  const [{ crew }, { seats, clock }] = [grounds, plan.terms];
  const terms = `${plan.game.title}, ${seats} seats, clock ${formatClock(clock)}`;
  const teams = plural(store.contest.teams.count(), 'team');
  const jobs = plural(contest.fleet().capacity, 'match', 'matches');
  const lines = [
    `${printableLine(plan.title)}: ${terms}, ${teams}. ${deadlineOf(plan)}`,
    plan.invite === null
      ? `There is no invite code, so sign in at ${url}/contest and add the teams.`
      : `Teams sign up at ${url}/contest, with the invite code. You sign in there too.`,
  ];
  if (crew.problem !== undefined) return [...lines, `warning: ${submissions.closedBecause(true)}`];
  lines.push(crew.remote ? 'Workers play its matches.' : `This machine plays ${jobs} at once.`);
  if (crew.sandboxed) return lines;
  const reach = crew.remote ? 'a worker can, Redis included' : 'you can, the database and the other bots included';
  return [...lines, `warning: with --no-sandbox, uploaded code can read and change all that ${reach}.`];
}

export async function hostContest(
  store: Store,
  plan: ContestPlan,
  flags: ContestFlags,
  logger: Logger,
): Promise<Hosted> {
  // From the environment, a password stays off the command line.
  const { sandbox, jobs, allowChanged, redis = (!jobs && process.env.MATCHYARD_REDIS) || undefined } = flags;
  const hidden = [store.file, resolve(flags.contest ?? '')];
  const contest = await Contest.open(store, plan, { hidden, sandbox, redis, jobs, allowChanged, logger, tell });
  const { tokens } = store.contest;
  return {
    hosting: hostingOf(contest),
    issueToken: () =>
      store.transact(() => {
        if (flags.newToken) for (const { id } of tokens.of(null)) tokens.revoke(null, id);
        return tokens.of(null).length === 0 ? tokens.issue(null).token : undefined;
      }),
    start(url): void {
      for (const line of describe(contest, url)) tell(line);
      contest.start();
    },
    close: () => contest.close(),
  };
}
