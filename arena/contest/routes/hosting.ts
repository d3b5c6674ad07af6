import type { Hosting } from '../../server/policy.ts';
import { Callers } from '../callers.ts';
import type { Contest } from '../contest.ts';
import { contestPolicy } from '../policy.ts';
import { figuresOf } from '../report.ts';
import { guardRoutes } from './guard.ts';
import { addOrganiserRoutes } from './organiser.ts';
import { addPublicRoutes } from './public.ts';
import { addSubmissionRoutes } from './submissions.ts';
import { addTeamRoutes } from './teams.ts';

/** All that a server needs to host a contest. */
export function hostingOf(contest: Contest): Hosting {
  const callers = new Callers(contest.store.contest);
  const policy = contestPolicy(contest, callers);
  return {
    policy,
    figures: () => figuresOf(contest),
    async addRoutes(app): Promise<void> {
      guardRoutes(app, callers);
      addPublicRoutes(app, contest, callers, policy);
      await addTeamRoutes(app, contest);
      await addSubmissionRoutes(app, contest);
      addOrganiserRoutes(app, contest);
    },
  };
}
