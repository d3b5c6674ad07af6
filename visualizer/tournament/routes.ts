import type { Route } from '../route.ts';

export const routes: Route[] = [
  { path: /^\/tournaments$/, load: async () => (await import('./tournaments-page.tsx')).TournamentsPage },
  { path: /^\/tournaments\/([^/]+)$/, load: async () => (await import('./tournament-page.tsx')).TournamentPage },
];
