import type { Route } from '../route.ts';

export const routes: Route[] = [
  {
    path: /^\/tournaments\/([^/]+)\/projector$/,
    load: async () => (await import('./projector-page.tsx')).ProjectorPage,
  },
];
