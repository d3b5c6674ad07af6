import type { Route } from '../route.ts';

export const routes: Route[] = [
  { path: /^\/bots$/, load: async () => (await import('./bots-page.tsx')).BotsPage },
  { path: /^\/bot$/, load: async () => (await import('./bot-page.tsx')).BotPage },
];
