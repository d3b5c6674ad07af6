import type { Route } from '../route.ts';

export const routes: Route[] = [{ path: /^\/live$/, load: async () => (await import('./live-page.tsx')).LivePage }];
