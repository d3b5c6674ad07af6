import type { Route } from '../route.ts';

export const routes: Route[] = [{ path: /^\/play$/, load: async () => (await import('./play-page.tsx')).PlayPage }];
