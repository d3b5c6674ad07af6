export { ContestPage } from './contest-page.tsx';
export { SignInPage } from './entry/sign-in.tsx';
export { SignUpPage } from './entry/sign-up.tsx';
export { OrganiserPage } from './organiser/organiser-page.tsx';
export { QueuePage } from './organiser/queue-page.tsx';
export { TeamsPage } from './organiser/teams-page.tsx';
export { TeamPage } from './team/team-page.tsx';
