import { join } from 'node:path';
import type { LoadedGame } from '../game-folders/source.ts';
import { fingerprint } from '../runner/fingerprint.ts';
import { type Abilities, type Edition, jobFormat, type Terms } from './jobs.ts';

export function editionOf({ id, version, folder }: LoadedGame): Edition {
  return { id, version, rules: folder === undefined ? undefined : fingerprint(join(folder, 'game.ts')) };
}

export function formatRefusal({ worker = jobFormat, coordinator = jobFormat }): string {
  if (worker === coordinator) return 'it and the coordinator cannot read each other; run the same Matchyard on both';
  return `it reads jobs of format ${worker}, and these have format ${coordinator}; run the same Matchyard on both`;
}

/** Why a worker takes no job on these terms. It and the coordinator each work this out, so no job goes to and fro. */
export function refusalOf(
  { games, house, sandboxProblem, sandboxedOnly }: Abilities,
  terms: Terms,
): string | undefined {
  const { id, version, rules } = terms.game;
  const own = games.find((game) => game.id === id);
  if (!own) return `it does not have the game ${id}${rules ? '; give it the folder with --game' : ''}`;
  if (own.version !== version) return `it has version ${own.version} of ${id}, and the jobs are of version ${version}`;
  if (own.rules !== rules) return `the rules in its folder of ${id} differ from the coordinator's`;
  if (terms.house && terms.house !== house) return 'its house bots are those of another Matchyard';
  if (terms.sandbox && sandboxProblem) return `the jobs need a sandbox, and it has none: ${sandboxProblem}`;
  if (!terms.sandbox && sandboxedOnly)
    return 'it takes only sandboxed jobs; give a tournament --sandbox, and a contest no --no-sandbox';
  return undefined;
}
