import type { Route } from '../route.ts';

export const routes: Route[] = [{ path: /^\/$/, load: async () => (await import('./list-page.tsx')).ListPage }];
