import type { Route } from '../route.ts';

export const routes: Route[] = [
  { path: /^\/matches\/([^/]+)$/, load: async () => (await import('./replay-page.tsx')).ReplayPage },
];
