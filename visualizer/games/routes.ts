import type { Route } from '../route.ts';

export const routes: Route[] = [
  { path: /^\/games$/, load: async () => (await import('./games-page.tsx')).GamesPage },
  { path: /^\/games\/([^/]+)$/, load: async () => (await import('./rule-book/rule-book-page.tsx')).RuleBookPage },
  { path: /^\/games\/([^/]+)\/api$/, load: async () => (await import('./reference/reference-page.tsx')).ReferencePage },
  {
    path: /^\/games\/([^/]+)\/openings$/,
    load: async () => (await import('./openings/openings-page.tsx')).OpeningsPage,
  },
];
