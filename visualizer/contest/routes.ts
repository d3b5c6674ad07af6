import type { Route } from '../route.ts';

// One download for them all, so that the first page of any server carries one list of files and not seven.
const page =
  (name: keyof typeof import('./pages.ts')): Route['load'] =>
  async () =>
    (await import('./pages.ts'))[name];

export const routes: Route[] = [
  { path: /^\/contest\/?$/, load: page('ContestPage') },
  { path: /^\/contest\/sign-in$/, load: page('SignInPage') },
  { path: /^\/contest\/sign-up$/, load: page('SignUpPage') },
  { path: /^\/contest\/team(?:s\/([^/]+))?$/, load: page('TeamPage') },
  { path: /^\/contest\/organiser$/, load: page('OrganiserPage') },
  { path: /^\/contest\/teams$/, load: page('TeamsPage') },
  { path: /^\/contest\/queue$/, load: page('QueuePage') },
];
