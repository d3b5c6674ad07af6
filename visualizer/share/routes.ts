import type { Route } from '../route.ts';

export const routes: Route[] = [{ path: /^\/open$/, load: async () => (await import('./open-page.tsx')).OpenPage }];
