import { bundledPresentation } from '../games/boards.ts';
import type { Drawing, Presentation } from '../games/kit/board.ts';
import { messageOf } from '../protocol/refusal.ts';

/** What the arena serves for a game that it has from a folder. */
interface GameModule {
  rules?: Presentation['rules'];
  drawing?: Drawing;
  default?: { css?: string; problem?: string };
}

const added = new Map<string, Presentation>();
const asked = new Map<string, Promise<void>>();

function onServer(id: string): string {
  return `/api/games/${encodeURIComponent(id)}/page.js`;
}

async function load(id: string, addressOf: (id: string) => string): Promise<void> {
  const fetchModule = async (): Promise<GameModule> => import(/* @vite-ignore */ addressOf(id));
  const module = await fetchModule().catch((error): GameModule => ({ default: { problem: messageOf(error) } }));
  const { rules = { id, title: id }, drawing, default: { css, problem } = {} } = module;
  if (css) document.head.appendChild(document.createElement('style')).textContent = css;
  if (drawing) added.set(id, { rules, loadDrawing: async () => drawing });
  else added.set(id, { rules, loadDrawing: problem ? () => Promise.reject(new Error(problem)) : undefined });
}

/** Fetches what the page lacks of these games, once. It never rejects. */
export async function meetGames(ids: readonly string[], addressOf = onServer): Promise<void> {
  for (const id of ids) if (!bundledPresentation(id) && !asked.has(id)) asked.set(id, load(id, addressOf));
  await Promise.all(ids.map((id) => asked.get(id)));
}

/** A game that is not known goes by its id, and has no board. */
export function presentationOf(id: string): Presentation {
  return bundledPresentation(id) ?? added.get(id) ?? { rules: { id, title: id } };
}
